import { parametersOf } from './inputs.js';

/** @import { Input } from './inputs.js' */
/**
 * @typedef {object} InputDifference
 * @property {number} tick How many had run when it was given.
 * @property {string} call Its name in the C library, such as 'mg_siege_launch'.
 * @property {string} field Such as 'shot.velocity.x'; 'given' for an input that only one run had.
 * @property {number | boolean | undefined} a
 * @property {number | boolean | undefined} b
 */

/** @type {(a: Input, b: Input) => Pick<InputDifference, 'field' | 'a' | 'b'> | undefined} */
function compareArguments(a, b) {
  const [argsA, argsB] = [a.args, b.args];
  for (const [index, { kind, name, leaves }] of parametersOf(a.call).entries()) {
    const [ofA = [], ofB = []] = [argsA[index], argsB[index]];
    // What a call made is its outcome, and no part of what it was given.
    if (kind === 'result') continue;
    if (ofA.length !== ofB.length)
      return { field: `${name}.length`, a: ofA.length / leaves.length, b: ofB.length / leaves.length };
    const at = ofA.findIndex((value, i) => !Object.is(value, ofB[i]));
    if (at === -1) continue;
    const { path } = leaves[at % leaves.length];
    const field = kind === 'array' ? path.replace(name, `${name}[${Math.floor(at / leaves.length)}]`) : path;
    return { field, a: ofA[at], b: ofB[at] };
  }
  return undefined;
}

/**
 * The first input in which two runs differ.
 * @type {(inputsA: Input[], inputsB: Input[]) => InputDifference | undefined}
 */
export function compareInputs(inputsA, inputsB) {
  for (let order = 0; order < Math.max(inputsA.length, inputsB.length); order++) {
    const [a, b] = [inputsA[order], inputsB[order]];
    if (a && b && a.tick === b.tick && a.call === b.call) {
      const difference = compareArguments(a, b);
      if (difference) return { tick: a.tick, call: a.call, ...difference };
    } else {
      const isInA = !b || (a !== undefined && a.tick <= b.tick);
      const { tick, call } = isInA ? a : b;
      return { tick, call, field: 'given', a: isInA, b: !isInA };
    }
  }
  return undefined;
}
