import type { AstroIntegration, MiddlewareHandler } from 'astro';

const CODE_STYLES = /<link rel="stylesheet" href="[^"]*\/ec\.\w+\.css"\/?>/g;

/**
 * Expressive Code links its styles from the first listing, where their arrival has the browser style
 * the whole page a second time. This moves the link to the head.
 */
export const onRequest: MiddlewareHandler = async (_, next) => {
  const response = await next();
  if (!response.headers.get('Content-Type')?.startsWith('text/html')) return response;
  const html = await response.text();
  const [link = ''] = html.match(CODE_STYLES) ?? [];
  return new Response(html.replace(CODE_STYLES, '').replace('</head>', `${link}</head>`), response);
};

export const codeStylesFirst = (): AstroIntegration => ({
  name: 'code-styles-first',
  hooks: {
    'astro:config:setup': ({ addMiddleware }) =>
      addMiddleware({ entrypoint: new URL(import.meta.url), order: 'pre' }),
  },
});
