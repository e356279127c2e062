import type { Vector } from '../runtime/checks.js';
import type { Struct } from '../runtime/layout.js';
/** @import { Vector } from '../runtime/checks.js' */
/** @import { Struct } from '../runtime/layout.js' */
export declare const MAX_POSITION = 1000000000;
export declare const MIN_SIZE = 0.0001;
export declare const MAX_SIZE = 1000000;
export declare const MAX_HULL_POINTS = 8192;
export declare const MAX_HULL_CORNERS = 128;
export declare const MAX_MESH_TRIANGLES = 4194304;
export declare const MAX_MESH_VERTICES = 4194304;
export declare const MAX_FIELD_SIDE = 4097;
export declare const MAX_MESH_MATERIALS = 255;
export declare const HOLE = 255;
export declare const MESH_ID: import("../runtime/layout.js").Layout<number>;
export type Surface = {
    /**
     * Coulomb's coefficient. At least 0, and at most 100. The default is 0.5.
     */
    friction: number;
    /**
     * 0 is no bounce. At least 0, and at most 1. The default is 0.3.
     */
    restitution: number;
    /**
     * The torque against a rolling sphere, capsule, cylinder or cone, divided by
     * its radius and its load. Of two surfaces, the greater value applies. At least 0, and at most 1. The default is 0.
     */
    rollingResistance: number;
};
/**
 * @typedef {object} Surface
 * @property {number} friction Coulomb's coefficient. At least 0, and at most 100. The default is 0.5.
 * @property {number} restitution 0 is no bounce. At least 0, and at most 1. The default is 0.3.
 * @property {number} rollingResistance The torque against a rolling sphere, capsule, cylinder or cone, divided by
 *   its radius and its load. Of two surfaces, the greater value applies. At least 0, and at most 1. The default is 0.
 */
/** @type {Struct<Surface>} */
export declare const SURFACE: Struct<Surface>;
export type ShapeType = 'sphere' | 'capsule' | 'box' | 'hull' | 'plane' | 'grid' | 'cylinder' | 'cone' | 'mesh' | 'heightField';
/** @typedef {'sphere' | 'capsule' | 'box' | 'hull' | 'plane' | 'grid' | 'cylinder' | 'cone' | 'mesh' | 'heightField'} ShapeType */
export declare const SHAPE_TYPE: import("../runtime/layout.js").Layout<"box" | "capsule" | "cone" | "cylinder" | "grid" | "heightField" | "hull" | "mesh" | "plane" | "sphere"> & {
    choices: readonly ("box" | "capsule" | "cone" | "cylinder" | "grid" | "heightField" | "hull" | "mesh" | "plane" | "sphere")[];
};
export declare const COLLIDER_DEF: Struct<{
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
    halfExtents: {
        x: number;
        y: number;
        z: number;
    };
    radius: number;
    halfHeight: number;
    normal: {
        x: number;
        y: number;
        z: number;
    };
    offset: number;
    material: Surface;
    type: "box" | "capsule" | "cone" | "cylinder" | "grid" | "heightField" | "hull" | "mesh" | "plane" | "sphere";
    pointCount: number;
    sensor: boolean;
    maxCorners: number;
    mesh: number;
    group: number;
    mask: number;
    hasFilter: boolean;
}>;
export declare const HEIGHT_FIELD_DEF: Struct<{
    columns: number;
    rows: number;
    columnSpacing: number;
    rowSpacing: number;
    isYUp: boolean;
}>;
export declare const FIELD_REGION: Struct<{
    column: number;
    row: number;
    columns: number;
    rows: number;
}>;
export declare const MESH_DATA: Struct<{
    type: "box" | "capsule" | "cone" | "cylinder" | "grid" | "heightField" | "hull" | "mesh" | "plane" | "sphere";
    field: {
        columns: number;
        rows: number;
        columnSpacing: number;
        rowSpacing: number;
        isYUp: boolean;
    };
    numbers: number;
    indices: number;
    materials: number;
    materialIndices: number;
    numberCount: number;
    indexCount: number;
    materialCount: number;
    materialIndexCount: number;
}>;
export declare const MAX_SPEED = 10000;
export declare const MIN_MASS = 0.000001;
export declare const MAX_MASS = 1000000000000;
export declare const MAX_FORCE = 1000000000000000000;
export declare const MAX_COLLIDERS = 1024;
export declare const MAX_SUBSTEPS = 64;
export declare const MAX_ITERATIONS = 1024;
export declare const MAX_NAME_BYTES = 4096;
export declare const MAX_NEW_PAIRS = 2097152;
export declare const MAX_CONTACTS = 131072;
export declare const CROWDING = 32;
export declare const BODY_ID: import("../runtime/layout.js").Layout<number>;
export declare const FORCE_ID: import("../runtime/layout.js").Layout<number>;
export declare const JOINT_ID: import("../runtime/layout.js").Layout<number>;
export type Combine = 'geometricMean' | 'average' | 'min' | 'max' | 'multiply';
/** @typedef {'geometricMean' | 'average' | 'min' | 'max' | 'multiply'} Combine */
export declare const COMBINE: import("../runtime/layout.js").Layout<"average" | "geometricMean" | "max" | "min" | "multiply"> & {
    choices: readonly ("average" | "geometricMean" | "max" | "min" | "multiply")[];
};
export type WorldDef = {
    /**
     * Seconds in a tick. At least 1e-5, and at most 1. The default is 0.02.
     */
    timestep: number;
    /**
     * In m/s^2. At least -10000, and at most 10000. The default is { x: 0, y: 0, z: -9.80665
     * }.
     */
    gravity: Vector;
    /**
     * The share of an overlap that is undone in a tick. At least 0, and at most 1. The
     * default is 0.2.
     */
    baumgarte: number;
    /**
     * Metres of overlap that are left alone, in a world that is not adaptive and has one
     * substep. Others need none. At least 0, and at most 1. The default is 0.001.
     */
    slop: number;
    /**
     * In m/s. Slower impacts do not bounce. At least 0, and at most 10000. The
     * default is 1.
     */
    bounceThreshold: number;
    /**
     * The most seconds of one frame that a render loop should simulate, as `advance` does
     * in JavaScript. Above 0, and at most 60. The default is 0.25.
     */
    maxCatchUp: number;
    /**
     * Sweeps of the solver in a tick, which the substeps share. An adaptive world
     * adds more where it adds substeps. At least 1, and at most 1024. The default is 10.
     */
    solverIterations: number;
    /**
     * How many a body in free flight takes in a tick, and the least that any other does. At
     * least 1, and at most 64. The default is 1.
     */
    substeps: number;
    /**
     * How the frictions of two surfaces make one. The default is 'geometricMean'.
     */
    frictionCombine: Combine;
    /**
     * How their restitutions do. The default is 'min'.
     */
    restitutionCombine: Combine;
    /**
     * Whether bodies at rest stop being simulated. The default is true.
     */
    sleeping: boolean;
    /**
     * Whether every body reports its contacts, and not only those that ask. The
     * default is false.
     */
    contactEvents: boolean;
    /**
     * Whether each island of touching or joined bodies takes as many substeps as its sizes,
     * masses and joints need. If not, all take exactly the substeps and sweeps that are asked for. The default is true.
     */
    adaptive: boolean;
};
/**
 * @typedef {object} WorldDef
 * @property {number} timestep Seconds in a tick. At least 1e-5, and at most 1. The default is 0.02.
 * @property {Vector} gravity In m/s^2. At least -10000, and at most 10000. The default is { x: 0, y: 0, z: -9.80665
 *   }.
 * @property {number} baumgarte The share of an overlap that is undone in a tick. At least 0, and at most 1. The
 *   default is 0.2.
 * @property {number} slop Metres of overlap that are left alone, in a world that is not adaptive and has one
 *   substep. Others need none. At least 0, and at most 1. The default is 0.001.
 * @property {number} bounceThreshold In m/s. Slower impacts do not bounce. At least 0, and at most 10000. The
 *   default is 1.
 * @property {number} maxCatchUp The most seconds of one frame that a render loop should simulate, as `advance` does
 *   in JavaScript. Above 0, and at most 60. The default is 0.25.
 * @property {number} solverIterations Sweeps of the solver in a tick, which the substeps share. An adaptive world
 *   adds more where it adds substeps. At least 1, and at most 1024. The default is 10.
 * @property {number} substeps How many a body in free flight takes in a tick, and the least that any other does. At
 *   least 1, and at most 64. The default is 1.
 * @property {Combine} frictionCombine How the frictions of two surfaces make one. The default is 'geometricMean'.
 * @property {Combine} restitutionCombine How their restitutions do. The default is 'min'.
 * @property {boolean} sleeping Whether bodies at rest stop being simulated. The default is true.
 * @property {boolean} contactEvents Whether every body reports its contacts, and not only those that ask. The
 *   default is false.
 * @property {boolean} adaptive Whether each island of touching or joined bodies takes as many substeps as its sizes,
 *   masses and joints need. If not, all take exactly the substeps and sweeps that are asked for. The default is true.
 */
/** @type {Struct<WorldDef>} */
export declare const WORLD_DEF: Struct<WorldDef>;
export declare const WORLD_INFO: Struct<{
    ticks: number;
    gravity: {
        x: number;
        y: number;
        z: number;
    };
    bodies: number;
    awakeBodies: number;
    joints: number;
    roster: number;
    revision: number;
}>;
export type BodyType = 'dynamic' | 'kinematic' | 'static';
/** @typedef {'dynamic' | 'kinematic' | 'static'} BodyType */
export declare const BODY_TYPE: import("../runtime/layout.js").Layout<"dynamic" | "kinematic" | "static"> & {
    choices: readonly ("dynamic" | "kinematic" | "static")[];
};
export declare const BODY_FLAG: {
    noGravity: number;
    noCollision: number;
    fixedRotation: number;
    contactEvents: number;
};
export declare const BODY_STATE: Struct<{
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
    linearVelocity: {
        x: number;
        y: number;
        z: number;
    };
    angularVelocity: {
        x: number;
        y: number;
        z: number;
    };
}>;
export declare const MASS_DEF: Struct<{
    mass: number;
    density: number;
    center: {
        x: number;
        y: number;
        z: number;
    };
    moments: {
        x: number;
        y: number;
        z: number;
    };
    products: {
        x: number;
        y: number;
        z: number;
    };
    hasCenter: boolean;
    hasInertia: boolean;
}>;
export declare const FILTER: Struct<{
    group: number;
    mask: number;
}>;
export declare const LOCK_FLAG: {
    alongX: number;
    alongY: number;
    alongZ: number;
    aboutX: number;
    aboutY: number;
    aboutZ: number;
};
export type Water = {
    /**
     * In kg/m^3. Zero is no water. At least 0, and at most 1e6. The default is 0.
     */
    density: number;
    /**
     * The coefficient of the drag that goes with speed squared, on the area that a body shows to
     * the flow. At least 0, and at most 1000. The default is 1.
     */
    drag: number;
    /**
     * In 1/s. The drag that goes with speed is this times the momentum of the water that a
     * body displaces. At least 0, and at most 1000. The default is 1.
     */
    damping: number;
    /**
     * In m/s, in the world's frame, on top of the velocity of the body that holds it. At
     * least -10000, and at most 10000. The default is { x: 0, y: 0, z: 0 }.
     */
    current: Vector;
};
/**
 * @typedef {object} Water What fills a body's sensor colliders. Its surface is level with the top of each, or is the
 *   plane itself.
 * @property {number} density In kg/m^3. Zero is no water. At least 0, and at most 1e6. The default is 0.
 * @property {number} drag The coefficient of the drag that goes with speed squared, on the area that a body shows to
 *   the flow. At least 0, and at most 1000. The default is 1.
 * @property {number} damping In 1/s. The drag that goes with speed is this times the momentum of the water that a
 *   body displaces. At least 0, and at most 1000. The default is 1.
 * @property {Vector} current In m/s, in the world's frame, on top of the velocity of the body that holds it. At
 *   least -10000, and at most 10000. The default is { x: 0, y: 0, z: 0 }.
 */
/** @type {Struct<Water>} */
export declare const WATER: Struct<Water>;
export type BodySettings = {
    /**
     * Multiplies every gravity that it feels, and its buoyancy. At least -1000, and at
     * most 1000. The default is 1.
     */
    gravityScale: number;
    /**
     * Of mg_lock_flag. They hold while it is dynamic. At least 0, and at most 63. The default
     * is 0.
     */
    locks: number;
    /**
     * A body that is not keeps its state, but does not move, and no contact, joint, force or
     * query acts on it. The default is true.
     */
    enabled: boolean;
    /**
     * In newtons. A contact of its own that presses harder over a tick raises
     * MG_EVENT_CONTACT_FORCE. At least 0, or Infinity. The default is Infinity.
     */
    forceThreshold: number;
    /**
     * The host's own. The default is 0.
     */
    userValue: number;
    water: Water;
};
/**
 * @typedef {object} BodySettings What else can change in a body's life.
 * @property {number} gravityScale Multiplies every gravity that it feels, and its buoyancy. At least -1000, and at
 *   most 1000. The default is 1.
 * @property {number} locks Of mg_lock_flag. They hold while it is dynamic. At least 0, and at most 63. The default
 *   is 0.
 * @property {boolean} enabled A body that is not keeps its state, but does not move, and no contact, joint, force or
 *   query acts on it. The default is true.
 * @property {number} forceThreshold In newtons. A contact of its own that presses harder over a tick raises
 *   MG_EVENT_CONTACT_FORCE. At least 0, or Infinity. The default is Infinity.
 * @property {number} userValue The host's own. The default is 0.
 * @property {Water} water
 */
/** @type {Struct<BodySettings>} */
export declare const BODY_SETTINGS: Struct<BodySettings>;
export declare const BODY_DEF: Struct<{
    state: {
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
        linearVelocity: {
            x: number;
            y: number;
            z: number;
        };
        angularVelocity: {
            x: number;
            y: number;
            z: number;
        };
    };
    mass: {
        mass: number;
        density: number;
        center: {
            x: number;
            y: number;
            z: number;
        };
        moments: {
            x: number;
            y: number;
            z: number;
        };
        products: {
            x: number;
            y: number;
            z: number;
        };
        hasCenter: boolean;
        hasInertia: boolean;
    };
    filter: {
        group: number;
        mask: number;
    };
    type: "dynamic" | "kinematic" | "static";
    flags: number;
    settings: BodySettings;
    hasSettings: boolean;
    material: Surface;
    hasSurface: boolean;
}>;
export declare const BODY_INFO: Struct<{
    mass: {
        mass: number;
        density: number;
        center: {
            x: number;
            y: number;
            z: number;
        };
        moments: {
            x: number;
            y: number;
            z: number;
        };
        products: {
            x: number;
            y: number;
            z: number;
        };
        hasCenter: boolean;
        hasInertia: boolean;
    };
    filter: {
        group: number;
        mask: number;
    };
    type: "dynamic" | "kinematic" | "static";
    flags: number;
    colliderCount: number;
    sleeping: boolean;
    settings: BodySettings;
    revision: number;
}>;
export declare const LABEL: Struct<{
    name: number;
    length: number;
    tag: number;
}>;
export declare const BODY_CONTACT: Struct<{
    point: {
        x: number;
        y: number;
        z: number;
    };
    normal: {
        x: number;
        y: number;
        z: number;
    };
    normalForce: number;
    force: {
        x: number;
        y: number;
        z: number;
    };
    other: number;
    collider: number;
    otherCollider: number;
}>;
export declare const PUSH: Struct<{
    linear: {
        x: number;
        y: number;
        z: number;
    };
    angular: {
        x: number;
        y: number;
        z: number;
    };
    point: {
        x: number;
        y: number;
        z: number;
    };
    atPoint: boolean;
}>;
export type ForceType = 'gravity' | 'actuator' | 'drag' | 'magnus' | 'aerodynamic' | 'callback';
/** @typedef {'gravity' | 'actuator' | 'drag' | 'magnus' | 'aerodynamic' | 'callback'} ForceType */
export declare const FORCE_TYPE: import("../runtime/layout.js").Layout<"actuator" | "aerodynamic" | "callback" | "drag" | "gravity" | "magnus"> & {
    choices: readonly ("actuator" | "aerodynamic" | "callback" | "drag" | "gravity" | "magnus")[];
};
export declare const FORCE_DEF: Struct<{
    linear: {
        x: number;
        y: number;
        z: number;
    };
    angular: {
        x: number;
        y: number;
        z: number;
    };
    point: {
        x: number;
        y: number;
        z: number;
    };
    coefficients: {
        x: number;
        y: number;
        z: number;
    };
    type: "actuator" | "aerodynamic" | "callback" | "drag" | "gravity" | "magnus";
    body: number;
}>;
export declare const MAX_JOINT_ANGLE = 3.141592653589793;
export type JointType = 'hinge' | 'slider' | 'ball' | 'rope' | 'weld' | 'spring' | 'wheel';
/** @typedef {'hinge' | 'slider' | 'ball' | 'rope' | 'weld' | 'spring' | 'wheel'} JointType */
export declare const JOINT_TYPE: import("../runtime/layout.js").Layout<"ball" | "hinge" | "rope" | "slider" | "spring" | "weld" | "wheel"> & {
    choices: readonly ("ball" | "hinge" | "rope" | "slider" | "spring" | "weld" | "wheel")[];
};
export type JointSettings = {
    /**
     * The least travel. At least -Infinity, and at most 1e9. The default is -Infinity.
     */
    lower: number;
    /**
     * The most. At least -1e9, or Infinity. The default is Infinity.
     */
    upper: number;
    /**
     * What the motor seeks. At least -10000, and at most 10000. The default is 0.
     */
    motorSpeed: number;
    /**
     * The most force or torque that it uses. At least 0, and at most 1e18. The default
     * is 0.
     */
    motorStrength: number;
    /**
     * Above 0, or Infinity. The default is Infinity.
     */
    breakForce: number;
    /**
     * Above 0, or Infinity. The default is Infinity.
     */
    breakTorque: number;
    /**
     * If has_motor_target, the motor goes to this travel and holds it, and its speed is
     * only the most that it uses. At least -1e9, and at most 1e9. The default is 0.
     */
    motorTarget: number;
    /**
     * Of its spring, in N/m or N m/rad. At least 0, and at most 1e18. The default is 0.
     */
    stiffness: number;
    /**
     * In N s/m or N m s/rad. At least 0, and at most 1e18. The default is 0.
     */
    damping: number;
    /**
     * Where the spring is slack. At least -1e9, and at most 1e9. The default is 0.
     */
    rest: number;
    /**
     * A force, or for what turns a torque. At least 0, and at most 1e18. The default is 0.
     */
    friction: number;
    /**
     * A wheel's, about its second axis. At least -3.1416, and at most 3.1416. The default is
     * 0.
     */
    steering: number;
    /**
     * The most by which a ball's axis may swing from the middle of its cone. Zero is no limit.
     * At least 0, and at most 3.1416. The default is 0.
     */
    cone: number;
    /**
     * If has_twist_limits, how far a ball may turn about its axis. At least -3.1416, and
     * at most 3.1416. The default is 0.
     */
    twistLower: number;
    /**
     * If has_twist_limits, how far a ball may turn about its axis. At least -3.1416, and
     * at most 3.1416. The default is 0.
     */
    twistUpper: number;
    /**
     * The default is false.
     */
    hasMotorTarget: boolean;
    /**
     * The default is false.
     */
    hasTwistLimits: boolean;
};
/**
 * @typedef {object} JointSettings What can change in a joint's life. Travel is B's against A's, in radians or
 *   metres, from where the joint was made.
 * @property {number} lower The least travel. At least -Infinity, and at most 1e9. The default is -Infinity.
 * @property {number} upper The most. At least -1e9, or Infinity. The default is Infinity.
 * @property {number} motorSpeed What the motor seeks. At least -10000, and at most 10000. The default is 0.
 * @property {number} motorStrength The most force or torque that it uses. At least 0, and at most 1e18. The default
 *   is 0.
 * @property {number} breakForce Above 0, or Infinity. The default is Infinity.
 * @property {number} breakTorque Above 0, or Infinity. The default is Infinity.
 * @property {number} motorTarget If has_motor_target, the motor goes to this travel and holds it, and its speed is
 *   only the most that it uses. At least -1e9, and at most 1e9. The default is 0.
 * @property {number} stiffness Of its spring, in N/m or N m/rad. At least 0, and at most 1e18. The default is 0.
 * @property {number} damping In N s/m or N m s/rad. At least 0, and at most 1e18. The default is 0.
 * @property {number} rest Where the spring is slack. At least -1e9, and at most 1e9. The default is 0.
 * @property {number} friction A force, or for what turns a torque. At least 0, and at most 1e18. The default is 0.
 * @property {number} steering A wheel's, about its second axis. At least -3.1416, and at most 3.1416. The default is
 *   0.
 * @property {number} cone The most by which a ball's axis may swing from the middle of its cone. Zero is no limit.
 *   At least 0, and at most 3.1416. The default is 0.
 * @property {number} twistLower If has_twist_limits, how far a ball may turn about its axis. At least -3.1416, and
 *   at most 3.1416. The default is 0.
 * @property {number} twistUpper If has_twist_limits, how far a ball may turn about its axis. At least -3.1416, and
 *   at most 3.1416. The default is 0.
 * @property {boolean} hasMotorTarget The default is false.
 * @property {boolean} hasTwistLimits The default is false.
 */
/** @type {Struct<JointSettings>} */
export declare const JOINT_SETTINGS: Struct<JointSettings>;
export declare const JOINT_DEF: Struct<{
    anchorA: {
        x: number;
        y: number;
        z: number;
    };
    anchorB: {
        x: number;
        y: number;
        z: number;
    };
    axis: {
        x: number;
        y: number;
        z: number;
    };
    settings: JointSettings;
    type: "ball" | "hinge" | "rope" | "slider" | "spring" | "weld" | "wheel";
    a: number;
    b: number;
    collide: boolean;
    secondAxis: {
        x: number;
        y: number;
        z: number;
    };
}>;
export declare const JOINT_INFO: Struct<{
    settings: JointSettings;
    travel: number;
    speed: number;
    force: {
        x: number;
        y: number;
        z: number;
    };
    torque: {
        x: number;
        y: number;
        z: number;
    };
    type: "ball" | "hinge" | "rope" | "slider" | "spring" | "weld" | "wheel";
    a: number;
    b: number;
    swing: number;
    twist: number;
    compression: number;
    anchorA: {
        x: number;
        y: number;
        z: number;
    };
    anchorB: {
        x: number;
        y: number;
        z: number;
    };
}>;
export type EventType = 'contactBegin' | 'contactEnd' | 'sensorBegin' | 'sensorEnd' | 'jointBreak' | 'contactForce';
/** @typedef {'contactBegin' | 'contactEnd' | 'sensorBegin' | 'sensorEnd' | 'jointBreak' | 'contactForce'} EventType */
export declare const EVENT_TYPE: import("../runtime/layout.js").Layout<"contactBegin" | "contactEnd" | "contactForce" | "jointBreak" | "sensorBegin" | "sensorEnd"> & {
    choices: readonly ("contactBegin" | "contactEnd" | "contactForce" | "jointBreak" | "sensorBegin" | "sensorEnd")[];
};
export declare const EVENT: Struct<{
    point: {
        x: number;
        y: number;
        z: number;
    };
    normal: {
        x: number;
        y: number;
        z: number;
    };
    impulse: number;
    type: "contactBegin" | "contactEnd" | "contactForce" | "jointBreak" | "sensorBegin" | "sensorEnd";
    a: number;
    b: number;
    colliderA: number;
    colliderB: number;
    joint: number;
    force: number;
}>;
export declare const RAY: Struct<{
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
    maxDistance: number;
    mask: number;
    ignore: number;
}>;
export declare const RAY_HIT: Struct<{
    point: {
        x: number;
        y: number;
        z: number;
    };
    normal: {
        x: number;
        y: number;
        z: number;
    };
    distance: number;
    body: number;
    collider: number;
    found: boolean;
    triangle: number;
}>;
export declare const DEBUG_FLAG: {
    colliders: number;
    contacts: number;
    joints: number;
};
export declare const QUERY_FLAG: {
    noDynamic: number;
    noKinematic: number;
    noStatic: number;
    sensors: number;
};
export declare const ALL_COLLIDERS = -1;
export declare const COLLIDER_REF: Struct<{
    body: number;
    collider: number;
}>;
export declare const QUERY: Struct<{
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
    maxDistance: number;
    mask: number;
    flags: number;
    ignored: number;
    ignoredCount: number;
}>;
