import type { Struct } from '../runtime/layout.js';
/** @import { Vector } from '../runtime/checks.js' */
/** @import { Struct } from '../runtime/layout.js' */
export declare const MAX_COORDINATE = 100000000;
export declare const MAX_NODES = 16000000;
export declare const MAX_STRUTS = 4096;
export declare const MAX_BLAST_RADIUS = 128;
export declare const MAX_PENETRATION = 4096;
export declare const MAX_SOLVE_ITERATIONS = 10000;
export declare const MAX_FLOW_WORK = 40000000;
export declare const REGION_SIZE = 16;
export declare const MAX_QUANTITY = 1000000000000;
export declare const MIN_TOLERANCE = 0.00001;
export declare const MAX_SIDEWAYS_LOAD = 100;
export declare const MIN_HEAT = 0.000001;
export type StructureModel = 'flow' | 'elastic';
/** @typedef {'flow' | 'elastic'} StructureModel */
export declare const STRUCTURE_MODEL: import("../runtime/layout.js").Layout<"elastic" | "flow"> & {
    choices: readonly ("elastic" | "flow")[];
};
export type StructureDef = {
    /**
     * How load is found: by a fast heuristic, or by true statics. The default is
     * 'flow'.
     */
    model: StructureModel;
    /**
     * Every cell at or below this height is ground, and holds no node. At least -1e8,
     * and at most 1e8. The default is null.
     */
    groundY: number | null;
    /**
     * Scales every moment of the flow model. At least 0, and at most 1e12. The
     * default is 1.
     */
    momentMultiplier: number;
    /**
     * The share of its moment that an arm with two supports is spared, in the
     * flow model. At least 0, and at most 1. The default is 1.
     */
    beamMomentReduction: number;
    /**
     * Whether an arm of the flow model is one layer, stiffened by the layers
     * above it. The default is false.
     */
    bendingDepthEnabled: boolean;
    /**
     * The blocks that one break, impact or settle may fell. At least 1, and at most
     * 2147483647. The default is 50.
     */
    maxCascadeSteps: number;
    /**
     * Damage by a falling block, per mass, cell of drop and unit of capacity. At
     * least 0, and at most 1e12. The default is 0.
     */
    debrisImpactScale: number;
    /**
     * The least drop, in cells, that does such damage. At least 0, and at most 1e12.
     * The default is 2.
     */
    minImpactDrop: number;
    /**
     * In cells. At least 0, and at most 1e12. The default is 1.5.
     */
    blastRadiusPerPower: number;
    /**
     * The intensity of blast that destroys a block. Above 0, and at most 1e12.
     * The default is 2.
     */
    destructionThreshold: number;
    /**
     * Damage per unit of a lesser intensity. At least 0, and at most 1e12. The default is
     * 0.5.
     */
    damageScale: number;
    /**
     * The share of a blast that each metre of nodes in the way stops. At least
     * 0, and at most 1e12. The default is 0.25.
     */
    occlusionAttenuation: number;
    /**
     * The energy that a block of blast resistance 1 can absorb. Above 0, and at
     * most 1e12. The default is 4.
     */
    impactPenetrationCost: number;
    /**
     * The damage from absorbing that much. At least 0, and at most 1e12. The
     * default is 1.
     */
    impactDamageScale: number;
    /**
     * The blocks that one impact may hit. At least 1, and at most 4096. The
     * default is 6.
     */
    impactMaxPenetration: number;
    /**
     * The damage or stress from which a block shows a hairline crack. At least
     * 0, and at most 1e12. The default is 0.6.
     */
    crackHairlineThreshold: number;
    /**
     * The same, for showing as cracked. At least 0, and at most 1e12. The
     * default is 0.78.
     */
    crackCrackedThreshold: number;
    /**
     * The same, for showing as crumbling. At least 0, and at most 1e12. The
     * default is 0.9.
     */
    crackCrumblingThreshold: number;
    /**
     * To a burning block of fire resistance 1. At least 0, and at most 1e12. The
     * default is 0.0006.
     */
    fireDamagePerTick: number;
    /**
     * The share of that damage which a nearby flame does. At least 0, and at most
     * 1e12. The default is 0.25.
     */
    fireRadiantFactor: number;
    /**
     * Whether a fallen block has any chance to survive as rubble. The default is
     * false.
     */
    rubbleEnabled: boolean;
    /**
     * That chance, with no drop. At least 0, and at most 1. The default is 1.
     */
    rubbleBaseChance: number;
    /**
     * The least to which a drop lowers it. At least 0, and at most 1. The default is
     * 0.1.
     */
    rubbleMinChance: number;
    /**
     * How much each cell of drop counts against it. At least 0, and at most
     * 1e12. The default is 0.5.
     */
    rubbleFallDamageFactor: number;
    /**
     * The sudden cooling, in degrees Celsius, at which damage begins. At least 0,
     * and at most 1e12. The default is 150.
     */
    thermalShockOnsetC: number;
    /**
     * The further cooling over which that damage grows to its most. With 0 there is
     * no shock. At least 0, and at most 1e12. The default is 500.
     */
    thermalShockSpanC: number;
    /**
     * The elastic model's error in stress, as a share of a structure's peak. At least
     * 1e-5, and at most 0.1. The default is 0.01.
     */
    solveTolerance: number;
    /**
     * After so many, a solve of the elastic model gives up and says so. At least
     * 1, and at most 10000. The default is 500.
     */
    maxSolveIterations: number;
    /**
     * About the blocks times the iterations that one event may solve before it returns
     * as `truncated`. At least 1, and at most 1e12. The default is 2e7.
     */
    workPerEvent: number;
    /**
     * The same in a siege, for each tick and each event. There the flow model may solve
     * twice as many blocks. At least 1, and at most 1e12. The default is 20000.
     */
    workPerTick: number;
    /**
     * The elastic model's level force on every block, as a share of its weight. At
     * least -100, and at most 100. The default is 0.
     */
    sidewaysLoadX: number;
    /**
     * The elastic model's level force on every block, as a share of its weight. At
     * least -100, and at most 100. The default is 0.
     */
    sidewaysLoadZ: number;
    /**
     * In metres. Materials are given for blocks of 1 m. Strength goes with area and weight
     * with volume, so a block of half the size bears twice as many of its kind, and shields half as much from a blast.
     * At least 0.01, and at most 100. The default is 1.
     */
    blockSize: number;
    /**
     * In cells. A piece is bonded to what it comes this near to, and so is a block to uneven
     * ground. At least 1e-6, and at most 0.5. The default is 0.02.
     */
    bondGap: number;
};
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
export declare const STRUCTURE_DEF: Struct<StructureDef>;
export type ThermalClass = 'inert' | 'steel' | 'masonry' | 'wood';
/** @typedef {'inert' | 'steel' | 'masonry' | 'wood'} ThermalClass */
export declare const THERMAL_CLASS: import("../runtime/layout.js").Layout<"inert" | "masonry" | "steel" | "wood"> & {
    choices: readonly ("inert" | "masonry" | "steel" | "wood")[];
};
export type Material = {
    /**
     * At least 0, and at most 1e12.
     */
    mass: number;
    /**
     * The load at which a block as new is at capacity. Above 0.
     */
    maxLoad: number;
    /**
     * Against impacts too. Above 0. The default is 1.
     */
    blastResistance: number;
    /**
     * Above 0. The default is 1.
     */
    fireResistance: number;
    /**
     * How heat weakens it. The default is 'inert'.
     */
    thermalClass: ThermalClass;
    /**
     * It carries load, but is never overloaded, damaged or destroyed. It still falls when
     * nothing holds it. The default is false.
     */
    exempt: boolean;
    /**
     * Its strength in tension, in the elastic model and in rubble; without it, `maxLoad`.
     * For masonry, about ten times `mass`. In a siege it also holds a part that is out of balance, and without it
     * nothing does. Above 0.
     */
    tensile?: number;
    /**
     * Its strength in shear, to which friction adds; without it, half of `maxLoad`. Above 0.
     */
    shear?: number;
    /**
     * Of blocks that share a load in the elastic model, the stiffer takes more; without
     * it, `maxLoad`. Above 0.
     */
    stiffness?: number;
    /**
     * Coulomb's coefficient, once it is rubble in a siege; without it, 0.7. Above 0, and
     * at most 100.
     */
    friction?: number;
};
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
export declare const MATERIAL: Struct<Material>;
export type Condition = {
    /**
     * 0 when new. At least 0, and at most 1.
     */
    damage: number;
    /**
     * At least 1, and at most 1e12.
     */
    reinforcement: number;
    /**
     * 1 when cold. At least 1e-6, and at most 1.
     */
    heat: number;
    /**
     * The strength that the block was given so that its level stands. At least 1.
     */
    fitting: number;
    /**
     * A bit for each face whose joint the elastic model has cracked. From bit 0: -x, +x, -z,
     * +z, -y, +y. At least 0, and at most 63.
     */
    cracks?: number;
};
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
export declare const CONDITION: Struct<Condition>;
export type NodeKind = 'none' | 'block' | 'ground';
/** @typedef {'none' | 'block' | 'ground'} NodeKind */
export declare const NODE_KIND: import("../runtime/layout.js").Layout<"block" | "ground" | "none"> & {
    choices: readonly ("block" | "ground" | "none")[];
};
export declare const NODE_STATE: Struct<{
    kind: "block" | "ground" | "none";
    onGrid: boolean;
    tag: number;
    material: Material;
    condition: Condition;
}>;
export type Placement = 'onGrid' | 'offGrid' | 'over';
/** @typedef {'onGrid' | 'offGrid' | 'over'} Placement */
export declare const PLACEMENT: import("../runtime/layout.js").Layout<"offGrid" | "onGrid" | "over"> & {
    choices: readonly ("offGrid" | "onGrid" | "over")[];
};
export type ChangeKind = 'node' | 'join' | 'part';
/** @typedef {'node' | 'join' | 'part'} ChangeKind */
export declare const CHANGE_KIND: import("../runtime/layout.js").Layout<"join" | "node" | "part"> & {
    choices: readonly ("join" | "node" | "part")[];
};
export declare const CHANGE: Struct<{
    kind: "join" | "node" | "part";
    cell: {
        x: number;
        y: number;
        z: number;
    };
    other: {
        x: number;
        y: number;
        z: number;
    };
    before: {
        kind: "block" | "ground" | "none";
        onGrid: boolean;
        tag: number;
        material: Material;
        condition: Condition;
    };
    after: {
        kind: "block" | "ground" | "none";
        onGrid: boolean;
        tag: number;
        material: Material;
        condition: Condition;
    };
    cracked: boolean;
}>;
export type StressMode = 'compression' | 'tension' | 'shear';
/** @typedef {'compression' | 'tension' | 'shear'} StressMode */
export declare const STRESS_MODE: import("../runtime/layout.js").Layout<"compression" | "shear" | "tension"> & {
    choices: readonly ("compression" | "shear" | "tension")[];
};
export declare const NODE_LIST: Struct<{
    count: number;
    cells: number;
    tags: number;
    damage: number;
    stress: number;
    ground: number;
    governs: number;
}>;
export declare const NODE_REPORT: Struct<{
    state: {
        kind: "block" | "ground" | "none";
        onGrid: boolean;
        tag: number;
        material: Material;
        condition: Condition;
    };
    vertical: number;
    moment: number;
    capacity: number;
    stress: number;
    floating: boolean;
    overloaded: boolean;
    unconverged: boolean;
    governs: number;
}>;
export declare const BOUNDS: Struct<{
    min: {
        x: number;
        y: number;
        z: number;
    };
    max: {
        x: number;
        y: number;
        z: number;
    };
    empty: boolean;
}>;
export declare const JOINT_REPORT: Struct<{
    other: {
        x: number;
        y: number;
        z: number;
    };
    cracked: boolean;
    openCorners: number;
    force: {
        x: number;
        y: number;
        z: number;
    };
    moment: {
        x: number;
        y: number;
        z: number;
    };
    normal: number;
    shear: number;
    torsion: number;
    bending: number;
    stress: {
        compression: number;
        tension: number;
        shear: number;
    };
}>;
export declare const REGION_DIGEST: Struct<{
    region: {
        x: number;
        y: number;
        z: number;
    };
    digest: number;
}>;
export declare const STRUT: Struct<{
    from: {
        x: number;
        y: number;
        z: number;
    };
    to: {
        x: number;
        y: number;
        z: number;
    };
}>;
export declare const EXPLICIT_EDGE: Struct<{
    from: {
        x: number;
        y: number;
        z: number;
    };
    to: {
        x: number;
        y: number;
        z: number;
    };
    joined: boolean;
}>;
export declare const DESIGN: Struct<{
    count: number;
    cells: number;
    tags: number;
    materials: number;
    reinforcement: number;
    ground: number;
    offGrid: number;
    edges: number;
    edgeCount: number;
}>;
export type Cause = 'floating' | 'overloaded' | 'shattered' | 'blast' | 'impact' | 'break' | 'edit' | 'toppled' | 'burnt';
/** @typedef {'floating' | 'overloaded' | 'shattered' | 'blast' | 'impact' | 'break' | 'edit' | 'toppled' | 'burnt'} Cause */
export declare const CAUSE: import("../runtime/layout.js").Layout<"blast" | "break" | "burnt" | "edit" | "floating" | "impact" | "overloaded" | "shattered" | "toppled"> & {
    choices: readonly ("blast" | "break" | "burnt" | "edit" | "floating" | "impact" | "overloaded" | "shattered" | "toppled")[];
};
export declare const LOST_BLOCK: Struct<{
    cell: {
        x: number;
        y: number;
        z: number;
    };
    tag: number;
    material: number;
    cause: "blast" | "break" | "burnt" | "edit" | "floating" | "impact" | "overloaded" | "shattered" | "toppled";
}>;
export declare const DAMAGED_BLOCK: Struct<{
    x: number;
    y: number;
    z: number;
    tag: number;
    damage: number;
}>;
export declare const OUTCOME: Struct<{
    lost: number;
    destroyedCount: number;
    collapsedCount: number;
    damaged: number;
    damagedCount: number;
    truncated: boolean;
    unconverged: boolean;
    standing: {
        count: number;
        cells: number;
        tags: number;
        damage: number;
        stress: number;
        ground: number;
        governs: number;
    };
}>;
export type Falloff = 'quadratic' | 'linear' | 'flat';
/** @typedef {'quadratic' | 'linear' | 'flat'} Falloff */
export declare const FALLOFF: import("../runtime/layout.js").Layout<"flat" | "linear" | "quadratic"> & {
    choices: readonly ("flat" | "linear" | "quadratic")[];
};
export type Occlusion = 'raycast' | 'none';
/** @typedef {'raycast' | 'none'} Occlusion */
export declare const OCCLUSION: import("../runtime/layout.js").Layout<"none" | "raycast"> & {
    choices: readonly ("none" | "raycast")[];
};
export declare const BLAST: Struct<{
    center: {
        x: number;
        y: number;
        z: number;
    };
    power: number;
    falloff: "flat" | "linear" | "quadratic";
    occlusion: "none" | "raycast";
    radius: number;
    offset: {
        x: number;
        y: number;
        z: number;
    };
}>;
export declare const IMPACT: Struct<{
    origin: {
        x: number;
        y: number;
        z: number;
    };
    direction: {
        x: number;
        y: number;
        z: number;
    };
    energy: number;
}>;
export type Grade = 'S' | 'A' | 'B' | 'C' | 'F';
/** @typedef {'S' | 'A' | 'B' | 'C' | 'F'} Grade */
export declare const GRADE: import("../runtime/layout.js").Layout<"A" | "B" | "C" | "F" | "S"> & {
    choices: readonly ("A" | "B" | "C" | "F" | "S")[];
};
export declare const ASSESSMENT: Struct<{
    grade: "A" | "B" | "C" | "F" | "S";
    peakPercent: number;
    avgPercent: number;
    overloadedCount: number;
    unconverged: boolean;
}>;
export declare const BALANCE: Struct<{
    mass: number;
    center: {
        x: number;
        y: number;
        z: number;
    };
    polygon: number;
    cornerCount: number;
    tips: boolean;
    hasPivot: boolean;
    pivot: {
        x: number;
        y: number;
        z: number;
    };
    dirX: number;
    dirZ: number;
}>;
export declare const WEAK_POINT: Struct<{
    x: number;
    y: number;
    z: number;
    count: number;
}>;
export type CrackLevel = 'none' | 'hairline' | 'cracked' | 'crumbling';
/** @typedef {'none' | 'hairline' | 'cracked' | 'crumbling'} CrackLevel */
export declare const CRACK_LEVEL: import("../runtime/layout.js").Layout<"cracked" | "crumbling" | "hairline" | "none"> & {
    choices: readonly ("cracked" | "crumbling" | "hairline" | "none")[];
};
export declare const CRACK: Struct<{
    level: "cracked" | "crumbling" | "hairline" | "none";
    distress: number;
    overlay: number;
}>;
export declare const PIECE_Y = 134217728;
export declare const GROUND_SERIAL = -1;
export declare const MAX_PIECES = 100000;
export declare const MAX_PIECE_COLLIDERS = 64;
export declare const MAX_PIECE_SIZE = 10000;
export declare const STRUCTURE_PIECE: Struct<{
    position: {
        x: number;
        y: number;
        z: number;
    };
    rotation: {
        x: number;
        y: number;
        z: number;
        w: number;
    };
    material: Material;
    reinforcement: number;
    tag: number;
    mesh: number;
    colliderCount: number;
}>;
export declare const PIECE_REPORT: Struct<{
    piece: {
        position: {
            x: number;
            y: number;
            z: number;
        };
        rotation: {
            x: number;
            y: number;
            z: number;
            w: number;
        };
        material: Material;
        reinforcement: number;
        tag: number;
        mesh: number;
        colliderCount: number;
    };
    center: {
        x: number;
        y: number;
        z: number;
    };
    volume: number;
    colliders: number;
    points: number;
    pointCount: number;
}>;
export declare const BOND_REPORT: Struct<{
    other: {
        x: number;
        y: number;
        z: number;
    };
    cracked: boolean;
    area: number;
    center: {
        x: number;
        y: number;
        z: number;
    };
    normal: {
        x: number;
        y: number;
        z: number;
    };
}>;
export declare const GROUND_DEF: Struct<{
    position: {
        x: number;
        y: number;
        z: number;
    };
    columnSpacing: number;
    rowSpacing: number;
    columns: number;
    rows: number;
}>;
