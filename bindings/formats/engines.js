// Between levels and structure engines.
/** @import { StructureOptions } from '../structure/config.js' */
/** @import { Vector } from '../runtime/checks.js' */
/** @import { BondEnd, LevelInput } from '../structure/level.js' */
/** @import { PieceOptions } from '../structure/pieces.js' */
/** @import { Level } from './level.js' */
import { LIST } from '../runtime/abi.js';
import { checkBoolean, checkOptions } from '../runtime/checks.js';
import { readAll } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { BlockMaterials } from '../siege/block-materials.js';
import { DESIGN, EXPLICIT_EDGE, MATERIAL, STRUCTURE_DEF, STRUT } from '../structure/abi.js';
import { GROUND_NAME } from '../structure/cells.js';
import { StructureEngine, structureNative } from '../structure/engine.js';
import { checkLevel, inconsistentLevel, splitLevel } from '../structure/level.js';
import { copy, copyCells } from '../structure/lists.js';
import { addPieces } from '../structure/pieces.js';
import { joinInPlace, markWeakJoins } from '../structure/weak-joins.js';
import { bondGapOf, startAtZero, USUAL_BOND_GAP } from './level.js';
import { checkLimit, LIMITS } from './limits.js';

/**
 * An engine's design as a level, to write to a file: its nodes, materials, tags, ground, reinforcement, explicit
 * edges, weak joins, model, pieces, bonds and `bondGap`. Damage, heat, uneven ground and the engine's other options
 * are not part of a level.
 * @param {StructureEngine} engine Left unchanged.
 * @returns {Level}
 */
export function levelFrom(engine) {
  const native = structureNative('engine', engine);
  const { count, edgeCount, ...at } = DESIGN.read(native.query('mg_structure_design'));
  const xyz = copyCells(at.cells, count);
  const tags = new Uint32Array(copy(at.tags, 4 * count));
  const materialIds = new Int32Array(copy(at.materials, 4 * count));
  const reinforcement = new Float64Array(copy(at.reinforcement, 8 * count));
  const [ground, offGrid] = [at.ground, at.offGrid].map((flags) => new Uint8Array(copy(flags, count)));
  const edges = readAll(EXPLICIT_EDGE, { items: at.edges, count: edgeCount });

  const ids = [...new Set(materialIds.filter((_, i) => !ground[i]))];
  checkLimit(LIMITS.kinds, ids.length);
  const places = new Map(ids.map((id, place) => [id, place]));
  const materials = ids.map((id) => MATERIAL.read(native.query('mg_structure_material', id)));
  return placedLevel({
    xyz,
    tags,
    groundY: engine.config.groundY,
    model: engine.config.model,
    bondGap: engine.config.bondGap,
    materials,
    materialIndices: Uint16Array.from(materialIds, (id) => places.get(id) ?? 0),
    ground,
    offGrid,
    reinforcement,
    edges,
    weakJoins: readAll(STRUT, LIST.read(native.query('mg_structure_weak_joins'))),
    ...piecesIn(engine),
  });
}

/** @param {StructureEngine} engine */
function piecesIn(engine) {
  const pieces = engine.getPieces();
  const places = new Map(pieces.map(({ x }, place) => [x, place]));
  /** @type {(node: Vector) => BondEnd} */
  const endOf = (node) => (node.y !== GROUND_NAME.y ? node : (places.get(node.x) ?? 'ground'));
  const bonds = readAll(
    EXPLICIT_EDGE,
    LIST.read(structureNative('engine', engine).query('mg_structure_explicit_bonds')),
  );
  return {
    pieces: pieces.map(({ x, y, z, center, volume, ...piece }) => piece),
    bonds: bonds.map(({ from, to, joined }) => ({ from: endOf(from), to: endOf(to), joined })),
  };
}

/**
 * A level with pieces keeps its engine's cells, since moving a piece and moving it back would round its position. Only
 * if it has no `groundY` is its lowest block brought to the height of a siege's ground.
 * @type {(xyz: Int32Array, groundY: number | null) => ReturnType<typeof startAtZero>}
 */
function keepInPlace(xyz, groundY) {
  const { origin: least, size } = startAtZero(xyz.slice());
  const y = groundY === null ? least.y : 0;
  for (let at = 1; at < xyz.length; at += 3) xyz[at] -= y;
  return { origin: { x: 0, y, z: 0 }, size };
}

/**
 * Makes a level of a design in an engine's own cells, without the fields that would say nothing.
 * @param {Required<Pick<Level, 'xyz' | 'tags' | 'groundY' | 'model' | 'materials' | 'materialIndices' | 'ground'
 *   | 'offGrid' | 'reinforcement' | 'edges' | 'weakJoins' | 'bonds' | 'bondGap'>>
 *   & { pieces: (PieceOptions & { position: Vector })[] }} design Consumed.
 * @returns {Level}
 */
export function placedLevel(design) {
  const { xyz, tags, groundY, model, materials, materialIndices, ground, offGrid, reinforcement, edges } = design;
  const { pieces, bonds, bondGap } = design;
  const { origin, size } = pieces.length > 0 ? keepInPlace(xyz, groundY) : startAtZero(xyz);
  const inLevel = (/** @type {typeof origin} */ { x, y, z }) => ({ x: x - origin.x, y: y - origin.y, z: z - origin.z });
  const endInLevel = (/** @type {BondEnd} */ end) => (typeof end === 'object' ? inLevel(end) : end);
  return {
    size,
    blockCount: tags.length,
    xyz,
    tags,
    origin,
    groundY: groundY === null ? null : groundY - origin.y,
    ...(model !== 'flow' && { model }),
    ...(materials.length > 0 && { materials, materialIndices }),
    ...(ground.includes(1) && { ground }),
    ...(offGrid.includes(1) && { offGrid }),
    ...(reinforcement.some((factor) => factor !== 1) && { reinforcement }),
    ...(edges.length > 0 && {
      edges: edges.map(({ from, to, joined }) => ({ from: inLevel(from), to: inLevel(to), joined })),
    }),
    ...(design.weakJoins.length > 0 && {
      weakJoins: design.weakJoins.map(({ from, to }) => ({ from: inLevel(from), to: inLevel(to) })),
    }),
    ...(pieces.length > 0 && { pieces: pieces.map((piece) => ({ ...piece, position: inLevel(piece.position) })) }),
    ...(pieces.length > 0 && bondGap !== USUAL_BOND_GAP && { bondGap }),
    ...(bonds.length > 0 && {
      bonds: bonds.map(({ from, to, joined }) => ({ from: endInLevel(from), to: endInLevel(to), joined })),
    }),
  };
}

/**
 * A new engine that holds a level just as it is, to edit: nothing is dropped or strengthened. Needs `init()`.
 * @param {LevelInput & Pick<Level, 'bondGap'>} level
 * @param {StructureOptions & { joinLoose?: boolean }} [options] The engine's, whose `groundY`, `model` and `bondGap`
 *   are the level's unless given. `joinLoose`: whether blocks that would hang in the air are held by weak joins, where
 *   they touch along an edge, at a corner or through what was left out; false.
 * @returns {StructureEngine}
 */
export function engineFrom(level, options) {
  const checked = checkLevel(level, BlockMaterials.STONE);
  const { groundY, model, origin, materials } = checked;
  const { joinLoose = false, ...config } = checkOptions('engineFrom', options, [...STRUCTURE_DEF.names, 'joinLoose']);
  checkBoolean('joinLoose', joinLoose);
  const engine = new StructureEngine({
    ...config,
    bondGap: config.bondGap === undefined ? bondGapOf(level) : config.bondGap,
  });
  try {
    if (config.groundY === undefined && groundY !== null) engine.configure({ groundY: groundY + origin.y });
    if (config.model === undefined) engine.configure({ model });
    const plane = engine.groundY === undefined ? null : engine.groundY - origin.y;
    const design = joinLoose ? joinInPlace(checked, plane) : checked;
    const { xyz, materialIndices, tags, patch, weakJoins, pieces, bonds } = splitLevel(design, origin);
    engine.setBlocks(xyz, materialIndices, materials, tags);
    explained(() => engine.apply(patch), { CONFLICT: inconsistentLevel });
    markWeakJoins(structureNative('engine', engine), weakJoins);
    addPieces(structureNative('engine', engine), pieces);
    for (const { from, to, joined } of bonds) {
      const [node, other] = from === GROUND_NAME ? [to, from] : [from, to];
      explained(() => engine.graph[joined ? 'connect' : 'disconnect'](node, other), { NOT_FOUND: inconsistentLevel });
    }
    return engine;
  } catch (error) {
    engine.dispose();
    throw error;
  }
}
