import katex from 'katex';
import type { MdastPlugin } from './plugin.ts';

/** Throws on a bad formula, which fails the build. */
function renderFormula(tex: string, displayMode: boolean): string {
  const html = katex.renderToString(tex, { displayMode, throwOnError: true, strict: 'error' });
  // KaTeX writes each formula three times over. Search keeps only the MathML.
  return html.replace(/<(annotation|span class="katex-html")/g, '$& data-pagefind-ignore');
}

const attributes = (
  values: Record<string, string>,
): { type: 'mdxJsxAttribute'; name: string; value: string }[] =>
  Object.entries(values).map(([name, value]) => ({ type: 'mdxJsxAttribute', name, value }));

/** A phone's line holds about 35 characters. */
const LONGEST_UNBROKEN = 18;

/** KaTeX lets a line break at any operator, which strands the "9" of "12 → 9". */
const isShort = (tex: string): boolean =>
  tex.replace(/\\operatorname|[\s{}^_]/g, '').replace(/\\[a-z]+/gi, 'x').length <= LONGEST_UNBROKEN;

/** The HTML goes in `set:html` because raw HTML would be parsed as Markdown again. */
export const katexPlugin: MdastPlugin = {
  name: 'katex',
  math: (node) => ({
    type: 'mdxJsxFlowElement',
    name: 'div',
    attributes: attributes({
      class: 'formula',
      // A long formula scrolls in its own frame, which a keyboard must be able to reach.
      tabindex: '0',
      'set:html': renderFormula(node.value, true),
    }),
    children: [],
  }),
  inlineMath: (node) => ({
    type: 'mdxJsxTextElement',
    name: 'span',
    attributes: attributes({
      ...(isShort(node.value) && { style: 'white-space:nowrap' }),
      'set:html': renderFormula(node.value, false),
    }),
    children: [],
  }),
};
