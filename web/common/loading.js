const NAMES_SHOWN = 3;
const LONGEST_NAME = 40;

/**
 * What became of a file's blocks, as plain text.
 * @param {Partial<import('mangonel/formats').Level>} level
 * @param {{ blocks: number } & Partial<ReturnType<import('mangonel').SiegeWorld['loadLevel']>>} report
 * @param {[one: string, many: string]} [outcome] What is said of the blocks that were kept.
 */
export function describeLoad(
  { leftOut = [], unknown = [], skippedLayers = [], pieces },
  { blocks, dropped = 0, strengthened = 0, unbalanced = 0, weakJoins = 0 },
  outcome = pieces ? ['block or piece stands', 'blocks and pieces stand'] : ['block stands', 'blocks stand'],
) {
  const total = (/** @type {typeof unknown} */ tallies) => tallies.reduce((sum, { count }) => sum + count, 0);
  const names = unknown.slice(0, NAMES_SHOWN).map(({ name }) => name.slice(0, LONGEST_NAME));
  if (unknown.length > NAMES_SHOWN) names.push('and more');
  /** @type {[count: number, one: string, many: string][]} */
  const counts = [
    [total(leftOut), 'was fluid or decoration, and was left out', 'were fluids or decoration, and were left out'],
    [
      total(unknown),
      `of an unknown kind became stone (${names[0]})`,
      `of unknown kinds became stone (${names.join(', ')})`,
    ],
    [
      skippedLayers.length,
      'of its layers is a shape or a clone, which the file does not store',
      'of its layers are shapes or clones, which the file does not store',
    ],
    [weakJoins, 'only touched the rest, and is joined weakly', 'only touched the rest, and are joined weakly'],
    [dropped, 'hung in the air and was left out', 'hung in the air and were left out'],
    [strengthened, 'was strengthened to bear its load', 'were strengthened to bear their load'],
    [unbalanced, 'is out of balance, and will topple once hit', 'are out of balance, and will topple once hit'],
  ];
  return [[blocks, ...outcome], ...counts.filter(([count]) => count > 0)]
    .map(([count, one, many]) => `${count.toLocaleString('en')} ${count === 1 ? one : many}.`)
    .join(' ');
}
