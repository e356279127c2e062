/** @import { CheckedLevel, LevelInput, WeakJoin } from '../../structure/level.js' */
/** @import { Group } from './format.js' */
import { BlockMaterials } from '../../siege/block-materials.js';
import { checkLevel } from '../../structure/level.js';
import { bondGapOf, USUAL_BOND_GAP } from '../level.js';
import { checkLimit, LIMITS } from '../limits.js';
import { FORMAT, RUN_LENGTH, VERSION } from './format.js';
import { writePieces } from './pieces.js';
import { checkShape } from './read-json.js';

/**
 * A level as the text of a JSON file, which keeps its materials, tags, ground, reinforcement, edges, weak joins, model,
 * pieces, bonds and `bondGap`, but not the pieces' meshes. `readLevel` reads it back, as text or as bytes.
 * @param {LevelInput & { bondGap?: number }} level As from `levelFrom(engine)` or `readLevel`.
 * @returns {string}
 * @throws {MangonelError} LIMIT_EXCEEDED for a level that `readLevel` would refuse.
 */
export function writeJson(level) {
  const checked = checkLevel(level, BlockMaterials.STONE);
  const { origin, groundY, model = 'flow', edges, weakJoins } = checked;
  const { materials, ...ofPieces } = writePieces(checked);
  checkLimit(LIMITS.blocks, checked.count);
  checkLimit(LIMITS.kinds, materials.length);
  checkLimit(LIMITS.edges, edges.length + weakJoins.length);
  /** @param {WeakJoin[]} some */
  const endsOf = (some) =>
    JSON.stringify(
      some.flatMap(({ from, to }) => [from, to]).flatMap(({ x, y, z }) => [x + origin.x, y + origin.y, z + origin.z]),
    );

  const sinceVersion2 = [
    ...(weakJoins.length > 0 ? [`"weakJoins": ${endsOf(weakJoins)}`] : []),
    ...(model !== 'flow' ? [`"model": "${model}"`] : []),
  ];
  const isVersion1 = sinceVersion2.length === 0 && materials.every(({ friction }) => friction === undefined);
  const sinceVersion3 =
    checked.pieces.length > 0 ? Object.entries(ofPieces).map(([name, items]) => `"${name}": ${onePerLine(items)}`) : [];
  const bondGap = bondGapOf(level);
  if (sinceVersion3.length > 0 && bondGap !== USUAL_BOND_GAP) sinceVersion3.push(`"bondGap": ${bondGap}`);
  const fields = [
    `"format": "${FORMAT}"`,
    `"version": ${sinceVersion3.length > 0 ? VERSION : isVersion1 ? 1 : 2}`,
    `"groundY": ${groundY === null ? null : groundY + origin.y}`,
    `"materials": ${onePerLine(materials)}`,
    `"groups": ${onePerLine(groupsOf(checked))}`,
    `"joined": ${endsOf(edges.filter(({ joined }) => joined))}`,
    `"cut": ${endsOf(edges.filter(({ joined }) => !joined))}`,
    ...sinceVersion2,
    ...sinceVersion3,
  ];
  const text = `{\n  ${fields.join(',\n  ')}\n}\n`;
  checkLimit(LIMITS.fileBytes, text.length);
  checkShape(text);
  return text;
}

/** @param {readonly object[]} items */
const onePerLine = (items) => `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join()}\n  ]`;

/** @param {CheckedLevel} level */
function groupsOf(level) {
  const { xyz, origin } = level;
  const inRows = Uint32Array.from({ length: level.count }, (_, block) => block).sort(
    (a, b) => xyz[3 * a + 1] - xyz[3 * b + 1] || xyz[3 * a + 2] - xyz[3 * b + 2] || xyz[3 * a] - xyz[3 * b],
  );
  /** @type {Map<string, Group>} */
  const groups = new Map();
  for (const block of inRows) {
    const traits = traitsOf(level, block);
    const key = `${traits.material} ${traits.tag} ${traits.reinforcement} ${traits.offGrid}`;
    const group = groups.get(key) ?? { ...traits, runs: [] };
    groups.set(key, group);
    addCell(group.runs, xyz[3 * block] + origin.x, xyz[3 * block + 1] + origin.y, xyz[3 * block + 2] + origin.z);
  }
  return [...groups.values()];
}

/**
 * What has its default is undefined, so that it is not written.
 * @type {(level: CheckedLevel, block: number) => Omit<Group, 'runs'>}
 */
function traitsOf({ ground, materialIndices, tags, reinforcement, offGrid }, block) {
  const isGround = Boolean(ground?.[block]);
  return {
    ground: isGround || undefined,
    material: isGround ? undefined : materialIndices[block],
    tag: tags[block] || undefined,
    reinforcement: isGround || reinforcement?.[block] === 1 ? undefined : reinforcement?.[block],
    offGrid: Boolean(offGrid?.[block]) || undefined,
  };
}

/** @type {(runs: number[], x: number, y: number, z: number) => void} */
function addCell(runs, x, y, z) {
  const last = runs.length - RUN_LENGTH;
  if (last >= 0 && runs[last] + runs[last + 3] === x && runs[last + 1] === y && runs[last + 2] === z) runs[last + 3]++;
  else runs.push(x, y, z, 1);
}
