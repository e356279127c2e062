// Splits a function's locals into webs: the writes that reach a common read, with those reads. A web may have any local
// of its type that no rival has. After Muchnick, "Advanced Compiler Design and Implementation" (1997), section 16.3.
/** @import { Instruction } from './wasm-code.js' */
import { isLocalAccess } from './wasm-code.js';

const [UNREACHABLE, BLOCK, LOOP, IF, ELSE, END] = [0x00, 0x02, 0x03, 0x04, 0x05, 0x0b];
const [BR, BR_IF, BR_TABLE, RETURN, LOCAL_GET] = [0x0c, 0x0d, 0x0e, 0x0f, 0x20];

/**
 * @typedef {object} Web
 * @property {number} local That it came from.
 * @property {number[]} places Of its instructions, in order.
 * @property {Set<Web>} rivals Each is written while the other is live, or the other way round.
 * @property {boolean} isLiveAtEntry So it is a parameter, or counts on starting as zero.
 */

/** @type {(instructions: Instruction[]) => number[][]} For each, those that may run just before it. */
function predecessorsOf(instructions) {
  const before = instructions.map(() => /** @type {number[]} */ ([]));
  /** @type {{ loopStart?: number, skipper?: number, leavers: number[] }[]} */
  const open = [{ leavers: [] }];
  for (const [at, { opcode, operands }] of instructions.entries()) {
    const innermost = open[open.length - 1];
    if (opcode === BLOCK || opcode === LOOP || opcode === IF)
      open.push({ loopStart: opcode === LOOP ? at : undefined, skipper: opcode === IF ? at : undefined, leavers: [] });
    if ((opcode === ELSE || opcode === END) && innermost.skipper !== undefined) {
      before[opcode === ELSE ? at + 1 : at].push(innermost.skipper);
      innermost.skipper = undefined;
    }
    if (opcode === ELSE) innermost.leavers.push(at);
    if (opcode === END) before[at].push(...(open.pop()?.leavers ?? []));
    for (const label of [BR, BR_IF, BR_TABLE].includes(opcode) ? operands : []) {
      const { loopStart, leavers } = open[open.length - 1 - label];
      (loopStart === undefined ? leavers : before[loopStart]).push(at);
    }
    if (![UNREACHABLE, ELSE, BR, BR_TABLE, RETURN].includes(opcode)) before[at + 1]?.push(at);
  }
  return before;
}

/**
 * Follows a local back from its reads to its writes.
 * @type {(instructions: Instruction[], before: number[][], places: number[]) => (at: number) => number} Gives, for the
 *   point before an instruction, one read of the web that is live there; or -1.
 */
function traceLives(instructions, before, places) {
  const writes = new Set(places.filter((at) => instructions[at].opcode !== LOCAL_GET));
  const parents = new Int32Array(instructions.length).fill(-1);
  const rootOf = (/** @type {number} */ at) => {
    let root = parents[at];
    while (root >= 0 && parents[root] !== root) root = parents[root];
    return root;
  };
  for (const read of places.filter((at) => !writes.has(at))) {
    if (parents[read] >= 0) continue;
    parents[read] = read;
    for (const queue = [read]; queue.length > 0; ) {
      for (const at of before[queue.pop() ?? 0]) {
        if (writes.has(at)) continue;
        if (parents[at] < 0) queue.push(at);
        parents[parents[at] < 0 ? at : rootOf(at)] = read;
      }
    }
  }
  return rootOf;
}

/** @type {(instructions: Instruction[]) => Web[]} In the order in which they first appear. */
export function websOf(instructions) {
  const before = predecessorsOf(instructions);
  const accesses = [...instructions.keys()].filter((at) => isLocalAccess(instructions[at].opcode));
  /** @type {Map<number, number[]>} */
  const placesOf = new Map();
  for (const at of accesses) {
    const [local] = instructions[at].operands;
    if (!placesOf.get(local)?.push(at)) placesOf.set(local, [at]);
  }
  const lives = new Map([...placesOf].map(([local, places]) => [local, traceLives(instructions, before, places)]));

  /** @type {Map<number, Web>} By a read of each, or by a write that nothing reads. */
  const webs = new Map();
  const owners = accesses.map((at) => {
    const {
      opcode,
      operands: [local],
    } = instructions[at];
    const read = lives.get(local)?.(opcode === LOCAL_GET ? at : at + 1) ?? -1;
    const key = read < 0 ? at : read;
    const web = webs.get(key) ?? {
      local,
      places: /** @type {number[]} */ ([]),
      rivals: new Set(),
      isLiveAtEntry: false,
    };
    webs.set(key, web);
    web.places.push(at);
    return web;
  });
  const liveAt = (/** @type {number} */ at) => [...lives.values()].flatMap((rootOf) => webs.get(rootOf(at)) ?? []);
  /** @type {(web: Web, at: number) => void} */
  function noteWrite(web, at) {
    for (const rival of liveAt(at).filter((other) => other !== web)) {
      web.rivals.add(rival);
      rival.rivals.add(web);
    }
  }
  for (const web of liveAt(0)) {
    web.isLiveAtEntry = true;
    noteWrite(web, 0);
  }
  for (const [i, at] of accesses.entries()) if (instructions[at].opcode !== LOCAL_GET) noteWrite(owners[i], at + 1);
  return [...webs.values()];
}
