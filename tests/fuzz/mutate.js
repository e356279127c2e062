// Small, seeded changes to bytes and to JSON. `draw(n)` gives a whole number below n.
import { seeded } from '../support/rigid.js';

export function drawsFrom(seed) {
  const random = seeded(Math.imul(seed, 0x9e3779b1));
  return (below) => Math.floor((below * (random() + 1)) / 2);
}

export const pick = (draw, items) => items[draw(items.length)];

const ODD_WORDS = [0, 1, 127, 128, 255, 256, 32767, 32768, 65535, 65536, 2 ** 24, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1];
const ODD_VALUES = [
  0,
  -1,
  0.5,
  1,
  2,
  7,
  1e-300,
  999_999,
  -999_999,
  1e8,
  2 ** 31,
  1e300,
  '',
  'x',
  '__proto__',
  null,
  true,
  false,
  [],
  {},
];

function changeBytes(draw, bytes) {
  const at = draw(bytes.length);
  const spliced = (removed, added) => Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
  const word = Buffer.alloc(4);
  word[pick(draw, ['writeUInt32LE', 'writeUInt32BE'])](pick(draw, ODD_WORDS));
  const piece = bytes.subarray(draw(bytes.length)).subarray(0, 1 + draw(40));
  return pick(draw, [
    () => spliced(1, Buffer.of(bytes[at] ^ (1 << draw(8)))),
    () => spliced(1, Buffer.of(bytes[at] + 1 - 2 * draw(2))),
    () => spliced(1, Buffer.of(draw(256))),
    () => spliced(4, word),
    () => spliced(piece.length, piece),
    () => spliced(draw(2) * draw(20), piece.subarray(draw(2) * piece.length)),
  ])();
}

/** It replaces, drops or repeats one value, most often deep inside. */
function changeValue(draw, value) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (typeof value === 'number' && draw(2)) return pick(draw, [value + 1, -value, value * 1000, value / 1000]);
  if (keys.length === 0 || draw(12) === 0) return pick(draw, ODD_VALUES);
  const key = pick(draw, keys);
  const changed = draw(8) ? changeValue(draw, value[key]) : pick(draw, [undefined, value[pick(draw, keys)]]);
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: changed });
}

const oneToThree = (draw, change, start) =>
  Array.from({ length: 1 + draw(3) }).reduce((each) => change(draw, each), start);

export const mutateBytes = (draw, bytes) => oneToThree(draw, changeBytes, Buffer.from(bytes));

export const mutateValue = (draw, value) => oneToThree(draw, changeValue, value);

/** Mostly it stays JSON, so that it gets past the parser. */
export const mutateJson = (draw, text) =>
  draw(5) ? JSON.stringify(mutateValue(draw, JSON.parse(text))) : mutateBytes(draw, text).toString();
