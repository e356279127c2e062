// Generated from structure.h and pieces.h by `make abi`. Do not edit.
import { at, BOOL, definition, enumeration, F64, I32, nullable, struct, U32 } from '../runtime/layout.js';
import { VEC3, QUAT, CELL } from '../runtime/abi.js';

/** @import { Vector } from '../runtime/checks.js' */
/** @import { Struct } from '../runtime/layout.js' */

export const MAX_COORDINATE = 1e8;
export const MAX_NODES = 1.6e7;
export const MAX_STRUTS = 4096;
export const MAX_BLAST_RADIUS = 128;
export const MAX_PENETRATION = 4096;
export const MAX_SOLVE_ITERATIONS = 10000;
export const MAX_FLOW_WORK = 4e7;
export const REGION_SIZE = 16;
export const MAX_QUANTITY = 1e12;
export const MIN_TOLERANCE = 1e-5;
export const MAX_SIDEWAYS_LOAD = 100;
export const MIN_HEAT = 1e-6;
/** @typedef {'flow' | 'elastic'} StructureModel */
export const STRUCTURE_MODEL = enumeration(['flow', 'elastic']);

/**
 * @typedef {object} StructureDef
 * @property {StructureModel} model How load is found: by a fast heuristic, or by true statics. The default is
 *   'flow'.
 * @property {number | null} groundY Every cell at or below this height is ground, and holds no node. At least -1e8,
 *   and at most 1e8. The default is null.
 * @property {number} momentMultiplier Scales every moment of the flow model. At least 0, and at most 1e12. The
 *   default is 1.
 * @property {number} beamMomentReduction The share of its moment that an arm with two supports is spared, in the
 *   flow model. At least 0, and at most 1. The default is 1.
 * @property {boolean} bendingDepthEnabled Whether an arm of the flow model is one layer, stiffened by the layers
 *   above it. The default is false.
 * @property {number} maxCascadeSteps The blocks that one break, impact or settle may fell. At least 1, and at most
 *   2147483647. The default is 50.
 * @property {number} debrisImpactScale Damage by a falling block, per mass, cell of drop and unit of capacity. At
 *   least 0, and at most 1e12. The default is 0.
 * @property {number} minImpactDrop The least drop, in cells, that does such damage. At least 0, and at most 1e12.
 *   The default is 2.
 * @property {number} blastRadiusPerPower In cells. At least 0, and at most 1e12. The default is 1.5.
 * @property {number} destructionThreshold The intensity of blast that destroys a block. Above 0, and at most 1e12.
 *   The default is 2.
 * @property {number} damageScale Damage per unit of a lesser intensity. At least 0, and at most 1e12. The default is
 *   0.5.
 * @property {number} occlusionAttenuation The share of a blast that each metre of nodes in the way stops. At least
 *   0, and at most 1e12. The default is 0.25.
 * @property {number} impactPenetrationCost The energy that a block of blast resistance 1 can absorb. Above 0, and at
 *   most 1e12. The default is 4.
 * @property {number} impactDamageScale The damage from absorbing that much. At least 0, and at most 1e12. The
 *   default is 1.
 * @property {number} impactMaxPenetration The blocks that one impact may hit. At least 1, and at most 4096. The
 *   default is 6.
 * @property {number} crackHairlineThreshold The damage or stress from which a block shows a hairline crack. At least
 *   0, and at most 1e12. The default is 0.6.
 * @property {number} crackCrackedThreshold The same, for showing as cracked. At least 0, and at most 1e12. The
 *   default is 0.78.
 * @property {number} crackCrumblingThreshold The same, for showing as crumbling. At least 0, and at most 1e12. The
 *   default is 0.9.
 * @property {number} fireDamagePerTick To a burning block of fire resistance 1. At least 0, and at most 1e12. The
 *   default is 0.0006.
 * @property {number} fireRadiantFactor The share of that damage which a nearby flame does. At least 0, and at most
 *   1e12. The default is 0.25.
 * @property {boolean} rubbleEnabled Whether a fallen block has any chance to survive as rubble. The default is
 *   false.
 * @property {number} rubbleBaseChance That chance, with no drop. At least 0, and at most 1. The default is 1.
 * @property {number} rubbleMinChance The least to which a drop lowers it. At least 0, and at most 1. The default is
 *   0.1.
 * @property {number} rubbleFallDamageFactor How much each cell of drop counts against it. At least 0, and at most
 *   1e12. The default is 0.5.
 * @property {number} thermalShockOnsetC The sudden cooling, in degrees Celsius, at which damage begins. At least 0,
 *   and at most 1e12. The default is 150.
 * @property {number} thermalShockSpanC The further cooling over which that damage grows to its most. With 0 there is
 *   no shock. At least 0, and at most 1e12. The default is 500.
 * @property {number} solveTolerance The elastic model's error in stress, as a share of a structure's peak. At least
 *   1e-5, and at most 0.1. The default is 0.01.
 * @property {number} maxSolveIterations After so many, a solve of the elastic model gives up and says so. At least
 *   1, and at most 10000. The default is 500.
 * @property {number} workPerEvent About the blocks times the iterations that one event may solve before it returns
 *   as `truncated`. At least 1, and at most 1e12. The default is 2e7.
 * @property {number} workPerTick The same in a siege, for each tick and each event. There the flow model may solve
 *   twice as many blocks. At least 1, and at most 1e12. The default is 20000.
 * @property {number} sidewaysLoadX The elastic model's level force on every block, as a share of its weight. At
 *   least -100, and at most 100. The default is 0.
 * @property {number} sidewaysLoadZ The elastic model's level force on every block, as a share of its weight. At
 *   least -100, and at most 100. The default is 0.
 * @property {number} blockSize In metres. Materials are given for blocks of 1 m. Strength goes with area and weight
 *   with volume, so a block of half the size bears twice as many of its kind, and shields half as much from a blast.
 *   At least 0.01, and at most 100. The default is 1.
 * @property {number} bondGap In cells. A piece is bonded to what it comes this near to, and so is a block to uneven
 *   ground. At least 1e-6, and at most 0.5. The default is 0.02.
 */
/** @type {Struct<StructureDef>} */
export const STRUCTURE_DEF = definition(264, {
  model: at(0, STRUCTURE_MODEL, { byDefault: 'flow' }),
  groundY: at(4, nullable(struct(8, { present: at(0, BOOL), y: at(4, I32) })), { byDefault: null, range: { min: -1e8, max: 1e8, integer: true } }),
  momentMultiplier: at(16, F64, { byDefault: 1, range: { min: 0, max: 1e12 } }),
  beamMomentReduction: at(24, F64, { byDefault: 1, range: { min: 0, max: 1 } }),
  bendingDepthEnabled: at(32, BOOL, { byDefault: false }),
  maxCascadeSteps: at(36, I32, { byDefault: 50, range: { min: 1, max: 2147483647, integer: true } }),
  debrisImpactScale: at(40, F64, { byDefault: 0, range: { min: 0, max: 1e12 } }),
  minImpactDrop: at(48, F64, { byDefault: 2, range: { min: 0, max: 1e12 } }),
  blastRadiusPerPower: at(56, F64, { byDefault: 1.5, range: { min: 0, max: 1e12 } }),
  destructionThreshold: at(64, F64, { byDefault: 2, range: { above: 0, max: 1e12 } }),
  damageScale: at(72, F64, { byDefault: 0.5, range: { min: 0, max: 1e12 } }),
  occlusionAttenuation: at(80, F64, { byDefault: 0.25, range: { min: 0, max: 1e12 } }),
  impactPenetrationCost: at(88, F64, { byDefault: 4, range: { above: 0, max: 1e12 } }),
  impactDamageScale: at(96, F64, { byDefault: 1, range: { min: 0, max: 1e12 } }),
  impactMaxPenetration: at(104, I32, { byDefault: 6, range: { min: 1, max: 4096, integer: true } }),
  crackHairlineThreshold: at(112, F64, { byDefault: 0.6, range: { min: 0, max: 1e12 } }),
  crackCrackedThreshold: at(120, F64, { byDefault: 0.78, range: { min: 0, max: 1e12 } }),
  crackCrumblingThreshold: at(128, F64, { byDefault: 0.9, range: { min: 0, max: 1e12 } }),
  fireDamagePerTick: at(136, F64, { byDefault: 0.0006, range: { min: 0, max: 1e12 } }),
  fireRadiantFactor: at(144, F64, { byDefault: 0.25, range: { min: 0, max: 1e12 } }),
  rubbleEnabled: at(152, BOOL, { byDefault: false }),
  rubbleBaseChance: at(160, F64, { byDefault: 1, range: { min: 0, max: 1 } }),
  rubbleMinChance: at(168, F64, { byDefault: 0.1, range: { min: 0, max: 1 } }),
  rubbleFallDamageFactor: at(176, F64, { byDefault: 0.5, range: { min: 0, max: 1e12 } }),
  thermalShockOnsetC: at(184, F64, { byDefault: 150, range: { min: 0, max: 1e12 } }),
  thermalShockSpanC: at(192, F64, { byDefault: 500, range: { min: 0, max: 1e12 } }),
  solveTolerance: at(200, F64, { byDefault: 0.01, range: { min: 1e-5, max: 0.1 } }),
  maxSolveIterations: at(208, I32, { byDefault: 500, range: { min: 1, max: 10000, integer: true } }),
  workPerEvent: at(216, F64, { byDefault: 2e7, range: { min: 1, max: 1e12 } }),
  workPerTick: at(224, F64, { byDefault: 20000, range: { min: 1, max: 1e12 } }),
  sidewaysLoadX: at(232, F64, { byDefault: 0, range: { min: -100, max: 100 } }),
  sidewaysLoadZ: at(240, F64, { byDefault: 0, range: { min: -100, max: 100 } }),
  blockSize: at(248, F64, { byDefault: 1, range: { min: 0.01, max: 100 }, ifMissing: 1 }),
  bondGap: at(256, F64, { byDefault: 0.02, range: { min: 1e-6, max: 0.5 }, ifMissing: 0.02 }),
});
/** @typedef {'inert' | 'steel' | 'masonry' | 'wood'} ThermalClass */
export const THERMAL_CLASS = enumeration(['inert', 'steel', 'masonry', 'wood']);

/**
 * @typedef {object} Material Masses and loads are in one unit, of the host's choosing.
 * @property {number} mass At least 0, and at most 1e12.
 * @property {number} maxLoad The load at which a block as new is at capacity. Above 0.
 * @property {number} blastResistance Against impacts too. Above 0. The default is 1.
 * @property {number} fireResistance Above 0. The default is 1.
 * @property {ThermalClass} thermalClass How heat weakens it. The default is 'inert'.
 * @property {boolean} exempt It carries load, but is never overloaded, damaged or destroyed. It still falls when
 *   nothing holds it. The default is false.
 * @property {number} [tensile] Its strength in tension, in the elastic model and in rubble; without it, `maxLoad`.
 *   For masonry, about ten times `mass`. In a siege it also holds a part that is out of balance, and without it
 *   nothing does. Above 0.
 * @property {number} [shear] Its strength in shear, to which friction adds; without it, half of `maxLoad`. Above 0.
 * @property {number} [stiffness] Of blocks that share a load in the elastic model, the stiffer takes more; without
 *   it, `maxLoad`. Above 0.
 * @property {number} [friction] Coulomb's coefficient, once it is rubble in a siege; without it, 0.7. Above 0, and
 *   at most 100.
 */
/** @type {Struct<Material>} */
export const MATERIAL = definition(72, {
  mass: at(0, F64, { range: { min: 0, max: 1e12 } }),
  maxLoad: at(8, F64, { range: { above: 0 } }),
  blastResistance: at(16, F64, { byDefault: 1, range: { above: 0 } }),
  fireResistance: at(24, F64, { byDefault: 1, range: { above: 0 } }),
  thermalClass: at(32, THERMAL_CLASS, { byDefault: 'inert' }),
  exempt: at(36, BOOL, { byDefault: false }),
  tensile: at(40, F64, { range: { above: 0 }, isOptional: true }),
  shear: at(48, F64, { range: { above: 0 }, isOptional: true }),
  stiffness: at(56, F64, { range: { above: 0 }, isOptional: true }),
  friction: at(64, F64, { range: { above: 0, max: 100 }, isOptional: true, ifMissing: 0 }),
});

/**
 * @typedef {object} Condition What has happened to a block. Its capacity is max_load * reinforcement * heat * (1 -
 *   damage) * fitting, over block_size.
 * @property {number} damage 0 when new. At least 0, and at most 1.
 * @property {number} reinforcement At least 1, and at most 1e12.
 * @property {number} heat 1 when cold. At least 1e-6, and at most 1.
 * @property {number} fitting The strength that the block was given so that its level stands. At least 1.
 * @property {number} [cracks] A bit for each face whose joint the elastic model has cracked. From bit 0: -x, +x, -z,
 *   +z, -y, +y. At least 0, and at most 63.
 */
/** @type {Struct<Condition>} */
export const CONDITION = definition(40, {
  damage: at(0, F64, { range: { min: 0, max: 1 } }),
  reinforcement: at(8, F64, { range: { min: 1, max: 1e12 } }),
  heat: at(16, F64, { range: { min: 1e-6, max: 1 } }),
  fitting: at(24, F64, { range: { min: 1 } }),
  cracks: at(32, U32, { range: { min: 0, max: 63, integer: true }, isOptional: true }),
});
/** @typedef {'none' | 'block' | 'ground'} NodeKind */
export const NODE_KIND = enumeration(['none', 'block', 'ground']);
export const NODE_STATE = struct(128, {
  kind: at(0, NODE_KIND),
  onGrid: at(4, BOOL),
  tag: at(8, U32),
  material: at(16, MATERIAL),
  condition: at(88, CONDITION),
});
/** @typedef {'onGrid' | 'offGrid' | 'over'} Placement */
export const PLACEMENT = enumeration(['onGrid', 'offGrid', 'over']);
/** @typedef {'node' | 'join' | 'part'} ChangeKind */
export const CHANGE_KIND = enumeration(['node', 'join', 'part']);
export const CHANGE = struct(296, {
  kind: at(0, CHANGE_KIND),
  cell: at(4, CELL),
  other: at(16, CELL),
  before: at(32, NODE_STATE),
  after: at(160, NODE_STATE),
  cracked: at(288, BOOL, { ifMissing: 0 }),
});
/** @typedef {'compression' | 'tension' | 'shear'} StressMode */
export const STRESS_MODE = enumeration(['compression', 'tension', 'shear']);
export const NODE_LIST = struct(28, {
  count: at(0, I32),
  cells: at(4, U32),
  tags: at(8, U32),
  damage: at(12, U32),
  stress: at(16, U32),
  ground: at(20, U32),
  governs: at(24, U32),
});
export const NODE_REPORT = struct(168, {
  state: at(0, NODE_STATE),
  vertical: at(128, F64),
  moment: at(136, F64),
  capacity: at(144, F64),
  stress: at(152, F64),
  floating: at(160, BOOL),
  overloaded: at(161, BOOL),
  unconverged: at(162, BOOL),
  governs: at(164, I32),
});
export const BOUNDS = struct(28, {
  min: at(0, CELL),
  max: at(12, CELL),
  empty: at(24, BOOL),
});
export const JOINT_REPORT = struct(128, {
  other: at(0, CELL),
  cracked: at(12, BOOL),
  openCorners: at(16, I32),
  force: at(24, VEC3),
  moment: at(48, VEC3),
  normal: at(72, F64),
  shear: at(80, F64),
  torsion: at(88, F64),
  bending: at(96, F64),
  stress: at(104, struct(24, { compression: at(0, F64), tension: at(8, F64), shear: at(16, F64) })),
});
export const REGION_DIGEST = struct(24, {
  region: at(0, CELL),
  digest: at(16, F64),
});
export const STRUT = struct(24, {
  from: at(0, CELL),
  to: at(12, CELL),
});
export const EXPLICIT_EDGE = struct(28, {
  from: at(0, CELL),
  to: at(12, CELL),
  joined: at(24, BOOL),
});
export const DESIGN = struct(36, {
  count: at(0, I32),
  cells: at(4, U32),
  tags: at(8, U32),
  materials: at(12, U32),
  reinforcement: at(16, U32),
  ground: at(20, U32),
  offGrid: at(24, U32),
  edges: at(28, U32),
  edgeCount: at(32, I32),
});
/** @typedef {'floating' | 'overloaded' | 'shattered' | 'blast' | 'impact' | 'break' | 'edit' | 'toppled' | 'burnt'} Cause */
export const CAUSE = enumeration(['floating', 'overloaded', 'shattered', 'blast', 'impact', 'break', 'edit', 'toppled', 'burnt']);
export const LOST_BLOCK = struct(24, {
  cell: at(0, CELL),
  tag: at(12, U32),
  material: at(16, I32),
  cause: at(20, CAUSE),
});
export const DAMAGED_BLOCK = struct(24, {
  x: at(0, I32),
  y: at(4, I32),
  z: at(8, I32),
  tag: at(12, U32),
  damage: at(16, F64),
});
export const OUTCOME = struct(52, {
  lost: at(0, U32),
  destroyedCount: at(4, I32),
  collapsedCount: at(8, I32),
  damaged: at(12, U32),
  damagedCount: at(16, I32),
  truncated: at(20, BOOL),
  unconverged: at(21, BOOL),
  standing: at(24, NODE_LIST),
});
/** @typedef {'quadratic' | 'linear' | 'flat'} Falloff */
export const FALLOFF = enumeration(['quadratic', 'linear', 'flat']);
/** @typedef {'raycast' | 'none'} Occlusion */
export const OCCLUSION = enumeration(['raycast', 'none']);
export const BLAST = struct(64, {
  center: at(0, CELL),
  power: at(16, F64),
  falloff: at(24, FALLOFF),
  occlusion: at(28, OCCLUSION),
  radius: at(32, F64, { ifMissing: 0 }),
  offset: at(40, VEC3, { ifMissing: 0 }),
});
export const IMPACT = struct(48, {
  origin: at(0, CELL),
  direction: at(16, VEC3),
  energy: at(40, F64),
});
/** @typedef {'S' | 'A' | 'B' | 'C' | 'F'} Grade */
export const GRADE = enumeration(['S', 'A', 'B', 'C', 'F']);
export const ASSESSMENT = struct(32, {
  grade: at(0, GRADE),
  peakPercent: at(8, F64),
  avgPercent: at(16, F64),
  overloadedCount: at(24, I32),
  unconverged: at(28, BOOL, { isOptional: true }),
});
export const BALANCE = struct(72, {
  mass: at(0, F64),
  center: at(8, VEC3),
  polygon: at(32, U32),
  cornerCount: at(36, I32),
  tips: at(40, BOOL),
  hasPivot: at(41, BOOL),
  pivot: at(44, CELL),
  dirX: at(56, F64),
  dirZ: at(64, F64),
});
export const WEAK_POINT = struct(16, {
  x: at(0, I32),
  y: at(4, I32),
  z: at(8, I32),
  count: at(12, I32),
});
/** @typedef {'none' | 'hairline' | 'cracked' | 'crumbling'} CrackLevel */
export const CRACK_LEVEL = enumeration(['none', 'hairline', 'cracked', 'crumbling']);
export const CRACK = struct(24, {
  level: at(0, CRACK_LEVEL),
  distress: at(8, F64),
  overlay: at(16, F64),
});
export const PIECE_Y = 134217728;
export const GROUND_SERIAL = -1;
export const MAX_PIECES = 1e5;
export const MAX_PIECE_COLLIDERS = 64;
export const MAX_PIECE_SIZE = 10000;
export const STRUCTURE_PIECE = struct(152, {
  position: at(0, VEC3),
  rotation: at(24, QUAT),
  material: at(56, MATERIAL),
  reinforcement: at(128, F64),
  tag: at(136, U32),
  mesh: at(140, U32),
  colliderCount: at(144, I32),
});
export const PIECE_REPORT = struct(200, {
  piece: at(0, STRUCTURE_PIECE),
  center: at(152, VEC3),
  volume: at(176, F64),
  colliders: at(184, U32),
  points: at(188, U32),
  pointCount: at(192, I32),
});
export const BOND_REPORT = struct(72, {
  other: at(0, CELL),
  cracked: at(12, BOOL),
  area: at(16, F64),
  center: at(24, VEC3),
  normal: at(48, VEC3),
});
export const GROUND_DEF = struct(48, {
  position: at(0, VEC3),
  columnSpacing: at(24, F64),
  rowSpacing: at(32, F64),
  columns: at(40, I32),
  rows: at(44, I32),
});
