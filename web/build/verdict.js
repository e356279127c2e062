// Whether a build will stand. The engine's grade weighs only stress, so it may praise one that hangs in the air.

/**
 * @typedef {object} Survey
 * @property {number} blocks With the pieces.
 * @property {number} [pieces]
 * @property {ReturnType<import('mangonel').StructureEngine['assess']>} assessment
 * @property {number} unsupported Blocks and pieces.
 * @property {number} tipping Parts.
 */

/** @type {(count: number, one: string, many: string) => string[]} */
const clause = (count, one, many) => (count === 0 ? [] : [`${count.toLocaleString('en')} ${count === 1 ? one : many}`]);

/** @type {(nodes: number, pieces: number) => [one: string, many: string]} What a build is made of. */
export function nounsOf(nodes, pieces) {
  if (pieces === 0) return ['block', 'blocks'];
  return pieces === nodes ? ['piece', 'pieces'] : ['block or piece', 'blocks and pieces'];
}

/**
 * The grade to show, which is F for a build that will not stand, and then a sentence that says why.
 * @type {(survey: Survey) => { grade: string, warning?: string }}
 */
export function verdictOf({ blocks, pieces = 0, assessment, unsupported, tipping }) {
  if (blocks === 0) return { grade: '–' };
  const { grade, overloadedCount, unconverged } = assessment;
  const [one, many] = nounsOf(blocks, pieces);
  const reasons = [
    ...clause(unsupported, `${one} has no support`, `${many} have no support`),
    ...clause(unconverged ? 0 : overloadedCount, `${one} is overloaded`, `${many} are overloaded`),
    ...clause(tipping, 'part tips over', 'parts tip over'),
  ];
  if (reasons.length > 0)
    return { grade: 'F', warning: `It will not stand: ${new Intl.ListFormat('en-GB').format(reasons)}.` };
  return unconverged ? { grade, warning: 'It may not stand: its loads could not be worked out.' } : { grade };
}
