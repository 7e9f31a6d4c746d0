import { parse } from 'node-html-parser';
import { describe, expect, test } from 'vitest';
import { katexPlugin } from '../../src/site/plugins/katex.ts';
import { builtPages } from '../support/built-site.ts';

describe.each(['math', 'inlineMath'])('the plugin, given %s', (type) => {
  const render = (value: string) => JSON.stringify(katexPlugin[type]({ type, value }));

  test('typesets it and keeps its copies out of search', () => {
    expect(render('a \\oplus b')).toContain('<mo>⊕</mo>');
    expect(render('a \\oplus b')).toContain('data-pagefind-ignore');
  });

  test.each([
    ['\\opluss', 'Undefined control sequence: \\opluss'],
    ['\\frac{1}{2', "expected '}'"],
    ['2^a^b', 'Double superscript'],
  ])('throws on %s, which fails the build', (tex, cause) => {
    expect(() => render(tex)).toThrow(cause);
  });
});

test('a short inline formula stays on one line, and a long one may break', () => {
  const render = (value: string) =>
    JSON.stringify(katexPlugin.inlineMath({ type: 'inlineMath', value }));
  expect(render('g(G) \\oplus g(H) = 0')).toContain('white-space:nowrap');
  expect(render('z_{k+1} = F(k+1) + F(k) = F(k+2)')).not.toContain('white-space:nowrap');
});

/** TeX that reached the reader as text, as it does when a dollar sign is missing. */
function rawTex(html: string): string[] {
  const dom = parse(html, { blockTextElements: { script: false, style: false, pre: false } });
  for (const element of dom.querySelectorAll('.katex, code, textarea')) element.remove();
  return dom.textContent.match(/.{0,20}(\$|\\[a-z]{2,}).{0,20}/g) ?? [];
}

test('no page shows raw TeX', () => {
  const found = [...builtPages()].flatMap(([path, html]) => rawTex(html).map((tex) => [path, tex]));
  expect(found).toEqual([]);
});

test('raw TeX is noticed', () => {
  const html = '<p>so $x is</p>\n<p>a \\oplus b</p>\n<code>$ ls</code><script>$</script>';
  expect(rawTex(html)).toEqual(['so $x is', 'a \\oplus b']);
});
