import type { Span } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { grouped, quoted, refuse } from '../text/reader.ts';

export interface Item extends Span {
  readonly value: number;
  /** Written as a word such as W or false, whose value is 1 for a win. */
  readonly isOutcome: boolean;
}

export interface Rows {
  /** Lines of words above the numbers. The last may name the columns. */
  readonly headings: readonly string[];
  readonly rows: readonly (readonly Item[])[];
}

const WIN = /^(w|n|wins?|winning|true|yes|first|alice)$/i;
const LOSS = /^(l|p|loses?|loss|losing|false|no|second|bob)$/i;
const FULL_WIDTH_SHIFT = 0xfee0;

/** Whatever is removed becomes as many spaces, so that a refusal can point into the text as pasted. */
const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

function tidy(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) =>
      String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_SHIFT),
    )
    .replace(/\r\n?/g, (end) => '\n'.padStart(end.length))
    .replace(/(#(?!N\/A|[A-Z/0]+[!?])|\/\/|```).*/g, blank)
    .replace(/["“”‘’']|[-=]>|→|\bdtype=[\w.]+/g, blank)
    .replace(/\bnp\.u?int\d+\((\d+)\)/g, (whole, digits: string) => digits.padStart(whole.length))
    .replace(/^[ \t|+:=-]+$/gm, blank);
}

/** `int g[9] =` or `np.array(` before a list. */
const DECLARATION =
  /^\s*(?:[a-z][^\n={]{0,80}(?:=\s*(?=[[{]|[a-z.]{1,20}\(\s*\[)|(?=\{)))?(?:[a-z.]{1,20}\(\s*(?=\[))?/i;
/** `Grundy values:` before a row. */
const CAPTION = /^\s*[a-z][a-z ()]{0,80}:(?= *\d)/i;
/** The `n =`, `g(` or `heap` that labels a number. */
const LABEL =
  /(?<![\p{L}_])(?:[\p{L}_]+ ?(?=[=:([])|(?:heap|pile|size|is|g|sg|grundy|value|nimber)\b)/giu;
/** Outcomes are often printed with nothing between them, and small values sometimes are. */
const WORD = /[WLNP](?=[WLNP]*(?:\s|$))|[^\s,;:=|()[\]{}]+/g;
const DIGIT = /\d/g;
const RUN_OF_DIGITS = /^\s*(0\d{3,}|[01]{4,})\s*$/;

/** A list of lists, or a dictionary, has a row for each of its members however its lines break. */
function breakIntoRows(text: string): string {
  if (/^\s*[[{(]\s*[[{(]/.test(text)) return text.replace(/\n/g, ' ').replace(/[\]})]/g, '\n');
  if (/^\s*\{[^}]*:/.test(text)) return text.replace(/\n/g, ' ').replace(/(:[^,:]*),/g, '$1\n');
  return /^\s*[[{][^\]}]*[\]}][\s;)]*$/.test(text) ? text.replace(/\n/g, ' ') : text;
}

/** Decimals are as NumPy writes them. `1.000` could be a thousand, and is not accepted. */
const isWhole = (word: string): boolean =>
  /^[-+]?\d+(\.(?!\d{3}$)\d*)?(e\+?\d+)?$/i.test(word) && Number.isSafeInteger(Number(word));

export function readItem(word: string, start: number): Item | undefined {
  const span = { start, end: start + word.length };
  if (isWhole(word)) return { ...span, value: Number(word) + 0, isOutcome: false };
  const wins = WIN.test(word);
  return wins || LOSS.test(word) ? { ...span, value: Number(wins), isOutcome: true } : undefined;
}

/** The numbers in a program's output, row by row. */
export function readRows(pasted: string): Rows {
  const tidied = tidy(pasted);
  const text = breakIntoRows(tidied.replace(DECLARATION, blank).replace(CAPTION, blank));
  const isRun = RUN_OF_DIGITS.test(text);
  const headings: string[] = [];
  const rows: Item[][] = [];
  let count = 0;
  let start = 0;
  for (const line of text.split('\n')) {
    const lineStart = start;
    start += line.length + 1;
    if (line.trim() === '') continue;
    const hasDigits = /\d/.test(line);
    // A row of heap sizes may start with its name, which is not the outcome N.
    const bare = hasDigits ? line.replace(LABEL, blank).replace(/^\s*n\b|\(n\)/i, blank) : line;
    const words = [...bare.matchAll(isRun ? DIGIT : WORD)];
    const items = words.map((word) => readItem(word[0], lineStart + word.index));
    const bad = words[items.indexOf(undefined)];
    // One stray word among numbers is a damaged value, not a title.
    const isTitle = !hasDigits || (!items[0] && items.filter((item) => !item).length > 1);
    if (bad && rows.length === 0 && isTitle) {
      headings.push(line.trim());
    } else if (bad) {
      const at = lineStart + bad.index;
      refuse(`${quoted(bad[0])} is not a whole number, nor W or L. Paste only the table.`, {
        start: at,
        end: at + bad[0].length,
      });
    } else if (items.length > 0) {
      const gap = /[^\s,;][ ]*([,;])[ ]*\1[ ]*[^\s,;]/.exec(line);
      if (gap) {
        const at = lineStart + gap.index;
        refuse('A value is missing here.', { start: at, end: at + gap[0].length });
      }
      rows.push(items as Item[]);
      count += items.length;
    }
    if (count > 2 * LIMITS.statesInPosition + 2) {
      refuse(`That is too long: paste at most ${grouped(2 * LIMITS.statesInPosition)} numbers.`);
    }
  }
  return { headings, rows };
}
