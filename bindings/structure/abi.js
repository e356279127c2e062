// Generated from structure.h and pieces.h by `make abi`. Do not edit.
import { BOOL, definition, enumeration, F64, I32, nullable, struct, U32 } from '../runtime/layout.js';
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
export const STRUCTURE_MODEL = /* @__PURE__ */ enumeration(['flow', 'elastic']);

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
export const STRUCTURE_DEF = /* @__PURE__ */ definition({
  model: { layout: STRUCTURE_MODEL, byDefault: 'flow' },
  groundY: { layout: /* @__PURE__ */ nullable(/* @__PURE__ */ struct({ present: BOOL, y: I32 })), byDefault: null, range: { min: -1e8, max: 1e8, integer: true } },
  momentMultiplier: { layout: F64, byDefault: 1, range: { min: 0, max: 1e12 } },
  beamMomentReduction: { layout: F64, byDefault: 1, range: { min: 0, max: 1 } },
  bendingDepthEnabled: { layout: BOOL, byDefault: false },
  maxCascadeSteps: { layout: I32, byDefault: 50, range: { min: 1, max: 2147483647, integer: true } },
  debrisImpactScale: { layout: F64, byDefault: 0, range: { min: 0, max: 1e12 } },
  minImpactDrop: { layout: F64, byDefault: 2, range: { min: 0, max: 1e12 } },
  blastRadiusPerPower: { layout: F64, byDefault: 1.5, range: { min: 0, max: 1e12 } },
  destructionThreshold: { layout: F64, byDefault: 2, range: { above: 0, max: 1e12 } },
  damageScale: { layout: F64, byDefault: 0.5, range: { min: 0, max: 1e12 } },
  occlusionAttenuation: { layout: F64, byDefault: 0.25, range: { min: 0, max: 1e12 } },
  impactPenetrationCost: { layout: F64, byDefault: 4, range: { above: 0, max: 1e12 } },
  impactDamageScale: { layout: F64, byDefault: 1, range: { min: 0, max: 1e12 } },
  impactMaxPenetration: { layout: I32, byDefault: 6, range: { min: 1, max: 4096, integer: true } },
  crackHairlineThreshold: { layout: F64, byDefault: 0.6, range: { min: 0, max: 1e12 } },
  crackCrackedThreshold: { layout: F64, byDefault: 0.78, range: { min: 0, max: 1e12 } },
  crackCrumblingThreshold: { layout: F64, byDefault: 0.9, range: { min: 0, max: 1e12 } },
  fireDamagePerTick: { layout: F64, byDefault: 0.0006, range: { min: 0, max: 1e12 } },
  fireRadiantFactor: { layout: F64, byDefault: 0.25, range: { min: 0, max: 1e12 } },
  rubbleEnabled: { layout: BOOL, byDefault: false },
  rubbleBaseChance: { layout: F64, byDefault: 1, range: { min: 0, max: 1 } },
  rubbleMinChance: { layout: F64, byDefault: 0.1, range: { min: 0, max: 1 } },
  rubbleFallDamageFactor: { layout: F64, byDefault: 0.5, range: { min: 0, max: 1e12 } },
  thermalShockOnsetC: { layout: F64, byDefault: 150, range: { min: 0, max: 1e12 } },
  thermalShockSpanC: { layout: F64, byDefault: 500, range: { min: 0, max: 1e12 } },
  solveTolerance: { layout: F64, byDefault: 0.01, range: { min: 1e-5, max: 0.1 } },
  maxSolveIterations: { layout: I32, byDefault: 500, range: { min: 1, max: 10000, integer: true } },
  workPerEvent: { layout: F64, byDefault: 2e7, range: { min: 1, max: 1e12 } },
  workPerTick: { layout: F64, byDefault: 20000, range: { min: 1, max: 1e12 } },
  sidewaysLoadX: { layout: F64, byDefault: 0, range: { min: -100, max: 100 } },
  sidewaysLoadZ: { layout: F64, byDefault: 0, range: { min: -100, max: 100 } },
  blockSize: { layout: F64, byDefault: 1, range: { min: 0.01, max: 100 }, ifMissing: 1 },
  bondGap: { layout: F64, byDefault: 0.02, range: { min: 1e-6, max: 0.5 }, ifMissing: 0.02 },
});
/** @typedef {'inert' | 'steel' | 'masonry' | 'wood'} ThermalClass */
export const THERMAL_CLASS = /* @__PURE__ */ enumeration(['inert', 'steel', 'masonry', 'wood']);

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
export const MATERIAL = /* @__PURE__ */ definition({
  mass: { layout: F64, range: { min: 0, max: 1e12 } },
  maxLoad: { layout: F64, range: { above: 0 } },
  blastResistance: { layout: F64, byDefault: 1, range: { above: 0 } },
  fireResistance: { layout: F64, byDefault: 1, range: { above: 0 } },
  thermalClass: { layout: THERMAL_CLASS, byDefault: 'inert' },
  exempt: { layout: BOOL, byDefault: false },
  tensile: { layout: F64, range: { above: 0 }, isOptional: true },
  shear: { layout: F64, range: { above: 0 }, isOptional: true },
  stiffness: { layout: F64, range: { above: 0 }, isOptional: true },
  friction: { layout: F64, range: { above: 0, max: 100 }, isOptional: true, ifMissing: 0 },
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
export const CONDITION = /* @__PURE__ */ definition({
  damage: { layout: F64, range: { min: 0, max: 1 } },
  reinforcement: { layout: F64, range: { min: 1, max: 1e12 } },
  heat: { layout: F64, range: { min: 1e-6, max: 1 } },
  fitting: { layout: F64, range: { min: 1 } },
  cracks: { layout: U32, range: { min: 0, max: 63, integer: true }, isOptional: true },
});
/** @typedef {'none' | 'block' | 'ground'} NodeKind */
export const NODE_KIND = /* @__PURE__ */ enumeration(['none', 'block', 'ground']);
export const NODE_STATE = /* @__PURE__ */ struct({
  kind: NODE_KIND,
  onGrid: BOOL,
  tag: U32,
  material: MATERIAL,
  condition: CONDITION,
});
/** @typedef {'onGrid' | 'offGrid' | 'over'} Placement */
export const PLACEMENT = /* @__PURE__ */ enumeration(['onGrid', 'offGrid', 'over']);
/** @typedef {'node' | 'join' | 'part'} ChangeKind */
export const CHANGE_KIND = /* @__PURE__ */ enumeration(['node', 'join', 'part']);
export const CHANGE = /* @__PURE__ */ struct({
  kind: CHANGE_KIND,
  cell: CELL,
  other: CELL,
  before: NODE_STATE,
  after: NODE_STATE,
  cracked: { layout: BOOL, ifMissing: 0 },
});
/** @typedef {'compression' | 'tension' | 'shear'} StressMode */
export const STRESS_MODE = /* @__PURE__ */ enumeration(['compression', 'tension', 'shear']);
export const NODE_LIST = /* @__PURE__ */ struct({
  count: I32,
  cells: U32,
  tags: U32,
  damage: U32,
  stress: U32,
  ground: U32,
  governs: U32,
});
export const NODE_REPORT = /* @__PURE__ */ struct({
  state: NODE_STATE,
  vertical: F64,
  moment: F64,
  capacity: F64,
  stress: F64,
  floating: BOOL,
  overloaded: BOOL,
  unconverged: BOOL,
  governs: I32,
});
export const BOUNDS = /* @__PURE__ */ struct({
  min: CELL,
  max: CELL,
  empty: BOOL,
});
export const JOINT_REPORT = /* @__PURE__ */ struct({
  other: CELL,
  cracked: BOOL,
  openCorners: I32,
  force: VEC3,
  moment: VEC3,
  normal: F64,
  shear: F64,
  torsion: F64,
  bending: F64,
  stress: /* @__PURE__ */ struct({ compression: F64, tension: F64, shear: F64 }),
});
export const REGION_DIGEST = /* @__PURE__ */ struct({
  region: CELL,
  digest: F64,
});
export const STRUT = /* @__PURE__ */ struct({
  from: CELL,
  to: CELL,
});
export const EXPLICIT_EDGE = /* @__PURE__ */ struct({
  from: CELL,
  to: CELL,
  joined: BOOL,
});
export const DESIGN = /* @__PURE__ */ struct({
  count: I32,
  cells: U32,
  tags: U32,
  materials: U32,
  reinforcement: U32,
  ground: U32,
  offGrid: U32,
  edges: U32,
  edgeCount: I32,
});
/** @typedef {'floating' | 'overloaded' | 'shattered' | 'blast' | 'impact' | 'break' | 'edit' | 'toppled' | 'burnt'} Cause */
export const CAUSE = /* @__PURE__ */ enumeration(['floating', 'overloaded', 'shattered', 'blast', 'impact', 'break', 'edit', 'toppled', 'burnt']);
export const LOST_BLOCK = /* @__PURE__ */ struct({
  cell: CELL,
  tag: U32,
  material: I32,
  cause: CAUSE,
});
export const DAMAGED_BLOCK = /* @__PURE__ */ struct({
  x: I32,
  y: I32,
  z: I32,
  tag: U32,
  damage: F64,
});
export const OUTCOME = /* @__PURE__ */ struct({
  lost: U32,
  destroyedCount: I32,
  collapsedCount: I32,
  damaged: U32,
  damagedCount: I32,
  truncated: BOOL,
  unconverged: BOOL,
  standing: NODE_LIST,
});
/** @typedef {'quadratic' | 'linear' | 'flat'} Falloff */
export const FALLOFF = /* @__PURE__ */ enumeration(['quadratic', 'linear', 'flat']);
/** @typedef {'raycast' | 'none'} Occlusion */
export const OCCLUSION = /* @__PURE__ */ enumeration(['raycast', 'none']);
export const BLAST = /* @__PURE__ */ struct({
  center: CELL,
  power: F64,
  falloff: FALLOFF,
  occlusion: OCCLUSION,
  radius: { layout: F64, ifMissing: 0 },
  offset: { layout: VEC3, ifMissing: 0 },
});
export const IMPACT = /* @__PURE__ */ struct({
  origin: CELL,
  direction: VEC3,
  energy: F64,
});
/** @typedef {'S' | 'A' | 'B' | 'C' | 'F'} Grade */
export const GRADE = /* @__PURE__ */ enumeration(['S', 'A', 'B', 'C', 'F']);
export const ASSESSMENT = /* @__PURE__ */ struct({
  grade: GRADE,
  peakPercent: F64,
  avgPercent: F64,
  overloadedCount: I32,
  unconverged: { layout: BOOL, isOptional: true },
});
export const BALANCE = /* @__PURE__ */ struct({
  mass: F64,
  center: VEC3,
  polygon: U32,
  cornerCount: I32,
  tips: BOOL,
  hasPivot: BOOL,
  pivot: CELL,
  dirX: F64,
  dirZ: F64,
});
export const WEAK_POINT = /* @__PURE__ */ struct({
  x: I32,
  y: I32,
  z: I32,
  count: I32,
});
/** @typedef {'none' | 'hairline' | 'cracked' | 'crumbling'} CrackLevel */
export const CRACK_LEVEL = /* @__PURE__ */ enumeration(['none', 'hairline', 'cracked', 'crumbling']);
export const CRACK = /* @__PURE__ */ struct({
  level: CRACK_LEVEL,
  distress: F64,
  overlay: F64,
});
export const PIECE_Y = 134217728;
export const GROUND_SERIAL = -1;
export const MAX_PIECES = 1e5;
export const MAX_PIECE_COLLIDERS = 64;
export const MAX_PIECE_SIZE = 10000;
export const STRUCTURE_PIECE = /* @__PURE__ */ struct({
  position: VEC3,
  rotation: QUAT,
  material: MATERIAL,
  reinforcement: F64,
  tag: U32,
  mesh: U32,
  colliderCount: I32,
});
export const PIECE_REPORT = /* @__PURE__ */ struct({
  piece: STRUCTURE_PIECE,
  center: VEC3,
  volume: F64,
  colliders: U32,
  points: U32,
  pointCount: I32,
});
export const BOND_REPORT = /* @__PURE__ */ struct({
  other: CELL,
  cracked: BOOL,
  area: F64,
  center: VEC3,
  normal: VEC3,
});
export const GROUND_DEF = /* @__PURE__ */ struct({
  position: VEC3,
  columnSpacing: F64,
  rowSpacing: F64,
  columns: I32,
  rows: I32,
});
