// Smooth shapes from arithmetic that is exact on every runtime, so that a land is the same everywhere.

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + share * (to - from);

/** @type {(value: number, low: number, high: number) => number} From 0 at `low` to 1 at `high`. */
export function smoothstep(value, low, high) {
  const share = Math.min(1, Math.max(0, (value - low) / (high - low)));
  return share * share * (3 - 2 * share);
}

/** @type {(x: number, z: number) => number} */
export const lengthOf = (x, z) => Math.sqrt(x * x + z * z);

/** @type {(column: number, row: number) => number} */
function chance(column, row) {
  const mixed = Math.imul(column, 0x27d4eb2d) ^ Math.imul(row, 0x165667b1) ^ 0x5bd1e995;
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return (Math.imul(again ^ (again >>> 13), 0xc2b2ae35) >>> 0) / 0x100000000 - 0.5;
}

/** @type {(x: number, z: number, wavelength: number) => number} From -0.5 to 0.5. */
export function noise(x, z, wavelength) {
  const [u, v] = [x / wavelength, z / wavelength];
  const [column, row] = [Math.floor(u), Math.floor(v)];
  const [s, t] = [smoothstep(u, column, column + 1), smoothstep(v, row, row + 1)];
  return mix(
    mix(chance(column, row), chance(column + 1, row), s),
    mix(chance(column, row + 1), chance(column + 1, row + 1), s),
    t,
  );
}
