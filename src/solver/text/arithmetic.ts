import type { Span } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { bracketed, signStartsItem } from './lists.ts';
import { literalValue, refuseDigits } from './literal.ts';
import { quoted, refuse, type Reader } from './reader.ts';

const TOO_LONG = 10n ** BigInt(LIMITS.digits);

/** Reads a number of 0 or more, which may be written as a little sum: `10^9+7`, `2×10⁵`, `1<<30`. */
export function readNatural(reader: Reader, inList: boolean): bigint {
  const first = reader.peek();
  const value = readShift(reader, inList);
  if (value < 0n) {
    refuse(`${quoted(String(value))} is negative: use 0 or more.`, reader.since(first));
  }
  return value;
}

function readShift(reader: Reader, inList: boolean): bigint {
  const first = reader.peek();
  const value = readSum(reader, inList);
  if (!reader.accept('<<')) return value;
  const places = readSum(reader, inList);
  if (places > 4 * LIMITS.digits) refuseDigits(reader.since(first));
  return bounded(value << places, reader.since(first));
}

function readSum(reader: Reader, inList: boolean): bigint {
  const first = reader.peek();
  let sum = 0n;
  do {
    const sign = reader.accept('+', '-')?.text === '-' ? -1n : 1n;
    sum = bounded(sum + sign * readProduct(reader), reader.since(first));
  } while (reader.sees('+', '-') && !(inList && signStartsItem(reader)));
  return sum;
}

function readProduct(reader: Reader): bigint {
  const first = reader.peek();
  let product = readPower(reader);
  while (reader.accept('*')) product = bounded(product * readPower(reader), reader.since(first));
  if (reader.sees('/')) refuse('This is a fraction: use a whole number.', reader.peek());
  return product;
}

function readPower(reader: Reader): bigint {
  const first = reader.peek();
  const base = readAtom(reader);
  let exponent: bigint;
  if (reader.peek().kind === 'superscript') exponent = literalValue(reader.take());
  else if (!reader.accept('^')) return base;
  else exponent = (reader.accept('-') ? -1n : 1n) * reader.nested(() => readPower(reader));

  const span = reader.since(first);
  if (exponent < 0n) refuse('A negative power is a fraction: use a whole number.', span);
  // Four bits hold any digit, so this refuses only what is surely too long, before working it out.
  const leastBits = (base < 0n ? -base : base).toString(2).length - 1;
  if (BigInt(leastBits) * exponent > 4 * LIMITS.digits) refuseDigits(span);
  return bounded(base ** exponent, span);
}

function readAtom(reader: Reader): bigint {
  const { kind, typed } = reader.peek();
  if (kind === 'number') {
    const value = literalValue(reader.take());
    if (!reader.peek().spaced) reader.accept('ll', 'ull');
    return value;
  }
  if (kind === 'word') {
    refuse(`${quoted(typed)} is not a number: use digits, not letters.`, reader.peek());
  }
  if (!reader.sees('(', '{')) reader.expected('a number');
  return bracketed(reader, () => readShift(reader, false));
}

function bounded(value: bigint, span: Span): bigint {
  return value < TOO_LONG && -value < TOO_LONG ? value : refuseDigits(span);
}
