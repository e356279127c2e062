import type { Vector } from '../runtime/checks.js';
import type { Struct } from '../runtime/layout.js';
/** @import { Vector } from '../runtime/checks.js' */
/** @import { Struct } from '../runtime/layout.js' */
export declare const MAX_ROBOTS = 256;
export declare const MAX_WHEELS = 8;
export declare const MAX_GOALS = 256;
export declare const MAX_CAPACITY = 1000;
export declare const MAX_SAMPLES = 100000;
export declare const MAX_WAYPOINTS = 8;
export declare const POSE2: Struct<{
    x: number;
    y: number;
    heading: number;
}>;
export declare const SPEEDS: Struct<{
    vx: number;
    vy: number;
    omega: number;
}>;
export type MotorDef = {
    /**
     * In N m. At least 0.0001, and at most 1e6.
     */
    stallTorque: number;
    /**
     * In A. At least 0.01, and at most 1e6.
     */
    stallCurrent: number;
    /**
     * In A, and no more than half of `stallCurrent`. At least 0, and at most 1e6.
     */
    freeCurrent: number;
    /**
     * In rad/s. At least 0.1, and at most 1e5.
     */
    freeSpeed: number;
};
/**
 * @typedef {object} MotorDef A DC motor's published curve, at 12 V.
 * @property {number} stallTorque In N m. At least 0.0001, and at most 1e6.
 * @property {number} stallCurrent In A. At least 0.01, and at most 1e6.
 * @property {number} freeCurrent In A, and no more than half of `stallCurrent`. At least 0, and at most 1e6.
 * @property {number} freeSpeed In rad/s. At least 0.1, and at most 1e5.
 */
/** @type {Struct<MotorDef>} */
export declare const MOTOR_DEF: Struct<MotorDef>;
export type Neutral = 'brake' | 'coast';
/** @typedef {'brake' | 'coast'} Neutral */
export declare const NEUTRAL: import("../runtime/layout.js").Layout<"brake" | "coast"> & {
    choices: readonly ("brake" | "coast")[];
};
export type GearboxDef = {
    motor: MotorDef;
    /**
     * The motors' turns for one of the shaft. At least 0.01, and at most 10000.
     */
    gearing: number;
    /**
     * Amperes for each motor. At least 0.001, or Infinity.
     */
    statorLimit: number;
    /**
     * Amperes from the battery for each motor. At least 0.001, or Infinity.
     */
    supplyLimit: number;
    /**
     * Volts for a unit of error. At least 0, and at most 1e6.
     */
    positionGain: number;
    /**
     * Volts for a unit a second. It also damps the position loop. At least 0, and at
     * most 1e6.
     */
    velocityGain: number;
    /**
     * In kg m^2, of what turns with the shaft, beyond any body that it moves. At least 0, and
     * at most 1e6.
     */
    inertia: number;
    /**
     * At least 1, and at most 16.
     */
    motorCount: number;
    /**
     * At zero volts, and in a brownout.
     */
    neutral: Neutral;
};
/**
 * @typedef {object} GearboxDef Like motors on one shaft, and their controller. Gains are in the travel of what they
 *   drive: metres or radians.
 * @property {MotorDef} motor
 * @property {number} gearing The motors' turns for one of the shaft. At least 0.01, and at most 10000.
 * @property {number} statorLimit Amperes for each motor. At least 0.001, or Infinity.
 * @property {number} supplyLimit Amperes from the battery for each motor. At least 0.001, or Infinity.
 * @property {number} positionGain Volts for a unit of error. At least 0, and at most 1e6.
 * @property {number} velocityGain Volts for a unit a second. It also damps the position loop. At least 0, and at
 *   most 1e6.
 * @property {number} inertia In kg m^2, of what turns with the shaft, beyond any body that it moves. At least 0, and
 *   at most 1e6.
 * @property {number} motorCount At least 1, and at most 16.
 * @property {Neutral} neutral At zero volts, and in a brownout.
 */
/** @type {Struct<GearboxDef>} */
export declare const GEARBOX_DEF: Struct<GearboxDef>;
export type BatteryDef = {
    /**
     * With no load. At least 1, and at most 1000.
     */
    voltage: number;
    /**
     * In ohms. At least 0, and at most 100.
     */
    resistance: number;
    /**
     * Below this voltage the motors are cut, until it is 0.75 V higher. At least 0, and at
     * most 1000.
     */
    brownout: number;
};
/**
 * @typedef {object} BatteryDef
 * @property {number} voltage With no load. At least 1, and at most 1000.
 * @property {number} resistance In ohms. At least 0, and at most 100.
 * @property {number} brownout Below this voltage the motors are cut, until it is 0.75 V higher. At least 0, and at
 *   most 1000.
 */
/** @type {Struct<BatteryDef>} */
export declare const BATTERY_DEF: Struct<BatteryDef>;
export type NoiseDef = {
    /**
     * Metres, over a metre of a wheel's travel. It grows with the root of the distance. At
     * least 0, and at most 1.
     */
    encoder: number;
    /**
     * Radians, over a second. It grows with the root of the time. At least 0, and at most 1.
     */
    gyro: number;
    /**
     * In rad/s. At least -1, and at most 1.
     */
    gyroDrift: number;
    seed: number;
};
/**
 * @typedef {object} NoiseDef Standard deviations, but for the drift.
 * @property {number} encoder Metres, over a metre of a wheel's travel. It grows with the root of the distance. At
 *   least 0, and at most 1.
 * @property {number} gyro Radians, over a second. It grows with the root of the time. At least 0, and at most 1.
 * @property {number} gyroDrift In rad/s. At least -1, and at most 1.
 * @property {number} seed
 */
/** @type {Struct<NoiseDef>} */
export declare const NOISE_DEF: Struct<NoiseDef>;
export type Mount = 'chassis' | 'arm' | 'elevator';
/** @typedef {'chassis' | 'arm' | 'elevator'} Mount */
export declare const MOUNT: import("../runtime/layout.js").Layout<"arm" | "chassis" | "elevator"> & {
    choices: readonly ("arm" | "chassis" | "elevator")[];
};
export type IntakeDef = {
    /**
     * In the frame of its mount. At least -100, and at most 100.
     */
    position: Vector;
    /**
     * At least 0.001, and at most 100.
     */
    halfExtents: Vector;
    /**
     * The least seconds between pieces. At least 0, and at most 3600.
     */
    interval: number;
    /**
     * At least 1, and at most 1000.
     */
    capacity: number;
    mount: Mount;
};
/**
 * @typedef {object} IntakeDef It takes any loose piece whose centre is in its box.
 * @property {Vector} position In the frame of its mount. At least -100, and at most 100.
 * @property {Vector} halfExtents At least 0.001, and at most 100.
 * @property {number} interval The least seconds between pieces. At least 0, and at most 3600.
 * @property {number} capacity At least 1, and at most 1000.
 * @property {Mount} mount
 */
/** @type {Struct<IntakeDef>} */
export declare const INTAKE_DEF: Struct<IntakeDef>;
export type ShooterDef = {
    motor: MotorDef;
    /**
     * The motors' turns for one of the shaft. At least 0.01, and at most 10000.
     */
    gearing: number;
    /**
     * Amperes for each motor. At least 0.001, or Infinity.
     */
    statorLimit: number;
    /**
     * Amperes from the battery for each motor. At least 0.001, or Infinity.
     */
    supplyLimit: number;
    /**
     * Volts for a unit of error. At least 0, and at most 1e6.
     */
    positionGain: number;
    /**
     * Volts for a unit a second. It also damps the position loop. At least 0, and at
     * most 1e6.
     */
    velocityGain: number;
    /**
     * In kg m^2, of what turns with the shaft, beyond any body that it moves. At least 0, and
     * at most 1e6.
     */
    inertia: number;
    /**
     * At least 1, and at most 16.
     */
    motorCount: number;
    /**
     * At zero volts, and in a brownout.
     */
    neutral: Neutral;
    /**
     * Of the muzzle, on the chassis. At least -100, and at most 100.
     */
    position: Vector;
    /**
     * Up from level. At least -1.5708, and at most 1.5708.
     */
    pitch: number;
    /**
     * Left from forward. At least -6.2832, and at most 6.2832.
     */
    yaw: number;
    /**
     * At least 0.001, and at most 100.
     */
    wheelRadius: number;
    /**
     * A piece's speed, over that of the flywheel's rim. At least 0.01, and at most 1.
     */
    efficiency: number;
    /**
     * The speed of a piece's surface about its centre, over that of the centre. At least -2,
     * and at most 2.
     */
    backspin: number;
    /**
     * The least seconds between shots. At least 0, and at most 3600.
     */
    interval: number;
};
/**
 * @typedef {object} ShooterDef A flywheel, whose `inertia` is at least 1e-6. Its travel is that of a piece leaving
 *   the muzzle.
 * @property {MotorDef} motor
 * @property {number} gearing The motors' turns for one of the shaft. At least 0.01, and at most 10000.
 * @property {number} statorLimit Amperes for each motor. At least 0.001, or Infinity.
 * @property {number} supplyLimit Amperes from the battery for each motor. At least 0.001, or Infinity.
 * @property {number} positionGain Volts for a unit of error. At least 0, and at most 1e6.
 * @property {number} velocityGain Volts for a unit a second. It also damps the position loop. At least 0, and at
 *   most 1e6.
 * @property {number} inertia In kg m^2, of what turns with the shaft, beyond any body that it moves. At least 0, and
 *   at most 1e6.
 * @property {number} motorCount At least 1, and at most 16.
 * @property {Neutral} neutral At zero volts, and in a brownout.
 * @property {Vector} position Of the muzzle, on the chassis. At least -100, and at most 100.
 * @property {number} pitch Up from level. At least -1.5708, and at most 1.5708.
 * @property {number} yaw Left from forward. At least -6.2832, and at most 6.2832.
 * @property {number} wheelRadius At least 0.001, and at most 100.
 * @property {number} efficiency A piece's speed, over that of the flywheel's rim. At least 0.01, and at most 1.
 * @property {number} backspin The speed of a piece's surface about its centre, over that of the centre. At least -2,
 *   and at most 2.
 * @property {number} interval The least seconds between shots. At least 0, and at most 3600.
 */
/** @type {Struct<ShooterDef>} */
export declare const SHOOTER_DEF: Struct<ShooterDef>;
export type MechanismDef = {
    motor: MotorDef;
    /**
     * The motors' turns for one of the shaft. At least 0.01, and at most 10000.
     */
    gearing: number;
    /**
     * Amperes for each motor. At least 0.001, or Infinity.
     */
    statorLimit: number;
    /**
     * Amperes from the battery for each motor. At least 0.001, or Infinity.
     */
    supplyLimit: number;
    /**
     * Volts for a unit of error. At least 0, and at most 1e6.
     */
    positionGain: number;
    /**
     * Volts for a unit a second. It also damps the position loop. At least 0, and at
     * most 1e6.
     */
    velocityGain: number;
    /**
     * In kg m^2, of what turns with the shaft, beyond any body that it moves. At least 0, and
     * at most 1e6.
     */
    inertia: number;
    /**
     * At least 1, and at most 16.
     */
    motorCount: number;
    /**
     * At zero volts, and in a brownout.
     */
    neutral: Neutral;
    /**
     * Of its frame at zero travel, in the frame of what carries it. At least -100, and at
     * most 100.
     */
    position: Vector;
    /**
     * At least 0.001, and at most 1e6.
     */
    mass: number;
    /**
     * The arm's length, the cube's side, or the hook's opening. At least 0.01, and at most 100.
     */
    size: number;
    /**
     * A limit of its travel. At least -100, and at most 100.
     */
    lower: number;
    /**
     * A limit of its travel. At least -100, and at most 100.
     */
    upper: number;
    /**
     * An elevator's or a climber's. At least 0.001, and at most 100.
     */
    drumRadius?: number;
};
/**
 * @typedef {object} MechanismDef An arm is a bar along its own x, which rises from forward about a hinge. An
 *   elevator is a cube that slides up. With both, the arm rides on the elevator. A climber is a hook that slides up,
 *   shaped as an upturned U, for a rung that runs from left to right. Each starts at zero, or at the nearer of its
 *   limits.
 * @property {MotorDef} motor
 * @property {number} gearing The motors' turns for one of the shaft. At least 0.01, and at most 10000.
 * @property {number} statorLimit Amperes for each motor. At least 0.001, or Infinity.
 * @property {number} supplyLimit Amperes from the battery for each motor. At least 0.001, or Infinity.
 * @property {number} positionGain Volts for a unit of error. At least 0, and at most 1e6.
 * @property {number} velocityGain Volts for a unit a second. It also damps the position loop. At least 0, and at
 *   most 1e6.
 * @property {number} inertia In kg m^2, of what turns with the shaft, beyond any body that it moves. At least 0, and
 *   at most 1e6.
 * @property {number} motorCount At least 1, and at most 16.
 * @property {Neutral} neutral At zero volts, and in a brownout.
 * @property {Vector} position Of its frame at zero travel, in the frame of what carries it. At least -100, and at
 *   most 100.
 * @property {number} mass At least 0.001, and at most 1e6.
 * @property {number} size The arm's length, the cube's side, or the hook's opening. At least 0.01, and at most 100.
 * @property {number} lower A limit of its travel. At least -100, and at most 100.
 * @property {number} upper A limit of its travel. At least -100, and at most 100.
 * @property {number} [drumRadius] An elevator's or a climber's. At least 0.001, and at most 100.
 */
/** @type {Struct<MechanismDef>} */
export declare const MECHANISM_DEF: Struct<MechanismDef>;
export type PivotDef = {
    motor: MotorDef;
    /**
     * The motors' turns for one of the shaft. At least 0.01, and at most 10000.
     */
    gearing: number;
    /**
     * Amperes for each motor. At least 0.001, or Infinity.
     */
    statorLimit: number;
    /**
     * Amperes from the battery for each motor. At least 0.001, or Infinity.
     */
    supplyLimit: number;
    /**
     * Volts for a unit of error. At least 0, and at most 1e6.
     */
    positionGain: number;
    /**
     * Volts for a unit a second. It also damps the position loop. At least 0, and at
     * most 1e6.
     */
    velocityGain: number;
    /**
     * In kg m^2, of what turns with the shaft, beyond any body that it moves. At least 0, and
     * at most 1e6.
     */
    inertia: number;
    /**
     * At least 1, and at most 16.
     */
    motorCount: number;
    /**
     * At zero volts, and in a brownout.
     */
    neutral: Neutral;
    /**
     * A limit of its travel. At least -100, and at most 100.
     */
    lower: number;
    /**
     * A limit of its travel. At least -100, and at most 100.
     */
    upper: number;
};
/**
 * @typedef {object} PivotDef A turret, which adds its angle to the shooter's `yaw`, or a hood, which adds to its
 *   `pitch`. It has no body, and works against its own `inertia`, between hard stops. It starts at zero, or at the
 *   nearer of them.
 * @property {MotorDef} motor
 * @property {number} gearing The motors' turns for one of the shaft. At least 0.01, and at most 10000.
 * @property {number} statorLimit Amperes for each motor. At least 0.001, or Infinity.
 * @property {number} supplyLimit Amperes from the battery for each motor. At least 0.001, or Infinity.
 * @property {number} positionGain Volts for a unit of error. At least 0, and at most 1e6.
 * @property {number} velocityGain Volts for a unit a second. It also damps the position loop. At least 0, and at
 *   most 1e6.
 * @property {number} inertia In kg m^2, of what turns with the shaft, beyond any body that it moves. At least 0, and
 *   at most 1e6.
 * @property {number} motorCount At least 1, and at most 16.
 * @property {Neutral} neutral At zero volts, and in a brownout.
 * @property {number} lower A limit of its travel. At least -100, and at most 100.
 * @property {number} upper A limit of its travel. At least -100, and at most 100.
 */
/** @type {Struct<PivotDef>} */
export declare const PIVOT_DEF: Struct<PivotDef>;
export type Drivetrain = 'swerve' | 'tank';
/** @typedef {'swerve' | 'tank'} Drivetrain */
export declare const DRIVETRAIN: import("../runtime/layout.js").Layout<"swerve" | "tank"> & {
    choices: readonly ("swerve" | "tank")[];
};
export type RobotDef = {
    motor: MotorDef;
    /**
     * The motors' turns for one of the shaft. At least 0.01, and at most 10000.
     */
    gearing: number;
    /**
     * Amperes for each motor. At least 0.001, or Infinity.
     */
    statorLimit: number;
    /**
     * Amperes from the battery for each motor. At least 0.001, or Infinity.
     */
    supplyLimit: number;
    /**
     * Volts for a unit of error. At least 0, and at most 1e6.
     */
    positionGain: number;
    /**
     * Volts for a unit a second. It also damps the position loop. At least 0, and at
     * most 1e6.
     */
    velocityGain: number;
    /**
     * In kg m^2, of what turns with the shaft, beyond any body that it moves. At least 0, and
     * at most 1e6.
     */
    inertia: number;
    /**
     * At least 1, and at most 16.
     */
    motorCount: number;
    /**
     * At zero volts, and in a brownout.
     */
    neutral: Neutral;
    /**
     * A swerve's.
     */
    steer?: GearboxDef;
    /**
     * Without its arm, elevator, climber and pieces. At least 0.001, and at most 1e6.
     */
    mass: number;
    /**
     * At least 1e-6, and at most 1e9.
     */
    yawInertia: number;
    /**
     * At least -100, and at most 100.
     */
    centerOfMass: Vector;
    /**
     * Over the bumpers. At least 0.001, and at most 100.
     */
    length: number;
    /**
     * Over the bumpers. At least 0.001, and at most 100.
     */
    width: number;
    /**
     * The chassis is a box, from its clearance up to this. At least 0.001, and at most 100.
     */
    height: number;
    /**
     * Under the bumpers. At least 0.001, and at most 100.
     */
    clearance: number;
    /**
     * Forward. At least -100, and at most 100.
     */
    bumperOffset: number;
    /**
     * At least 0, and at most 100.
     */
    bumperFriction: number;
    /**
     * At least 0.001, and at most 100.
     */
    wheelbase: number;
    /**
     * At least 0.001, and at most 100.
     */
    track: number;
    /**
     * Forward. At least -100, and at most 100.
     */
    wheelOffset: number;
    /**
     * At least 0.001, and at most 100.
     */
    wheelRadius: number;
    /**
     * By which a tank's inner wheels are lower than its end ones. At least 0, and at most
     * 100.
     */
    centerDrop: number;
    /**
     * The tread's, on any surface whose own is 0.5 or more. Below that, it is in proportion.
     * At least 0, and at most 100.
     */
    friction: number;
    /**
     * That driving, following and playing ask of a wheel. At least 0.001, or Infinity.
     */
    maxSpeed: number;
    /**
     * That they ask of the chassis. At least 0.001, or Infinity.
     */
    maxAcceleration: number;
    battery: BatteryDef;
    noise: NoiseDef;
    intake?: IntakeDef;
    shooter?: ShooterDef;
    arm?: MechanismDef;
    elevator?: MechanismDef;
    drivetrain: Drivetrain;
    /**
     * A swerve has 2. At least 2, and at most 4.
     */
    wheelsPerSide: number;
    /**
     * The angle by which a rolling tread creeps sideways, under a side force as great as
     * its load. At least 0, and at most 1.
     */
    slipAngle?: number;
    climber?: MechanismDef;
    turret?: PivotDef;
    hood?: PivotDef;
};
/**
 * @typedef {object} RobotDef
 * @property {MotorDef} motor
 * @property {number} gearing The motors' turns for one of the shaft. At least 0.01, and at most 10000.
 * @property {number} statorLimit Amperes for each motor. At least 0.001, or Infinity.
 * @property {number} supplyLimit Amperes from the battery for each motor. At least 0.001, or Infinity.
 * @property {number} positionGain Volts for a unit of error. At least 0, and at most 1e6.
 * @property {number} velocityGain Volts for a unit a second. It also damps the position loop. At least 0, and at
 *   most 1e6.
 * @property {number} inertia In kg m^2, of what turns with the shaft, beyond any body that it moves. At least 0, and
 *   at most 1e6.
 * @property {number} motorCount At least 1, and at most 16.
 * @property {Neutral} neutral At zero volts, and in a brownout.
 * @property {GearboxDef} [steer] A swerve's.
 * @property {number} mass Without its arm, elevator, climber and pieces. At least 0.001, and at most 1e6.
 * @property {number} yawInertia At least 1e-6, and at most 1e9.
 * @property {Vector} centerOfMass At least -100, and at most 100.
 * @property {number} length Over the bumpers. At least 0.001, and at most 100.
 * @property {number} width Over the bumpers. At least 0.001, and at most 100.
 * @property {number} height The chassis is a box, from its clearance up to this. At least 0.001, and at most 100.
 * @property {number} clearance Under the bumpers. At least 0.001, and at most 100.
 * @property {number} bumperOffset Forward. At least -100, and at most 100.
 * @property {number} bumperFriction At least 0, and at most 100.
 * @property {number} wheelbase At least 0.001, and at most 100.
 * @property {number} track At least 0.001, and at most 100.
 * @property {number} wheelOffset Forward. At least -100, and at most 100.
 * @property {number} wheelRadius At least 0.001, and at most 100.
 * @property {number} centerDrop By which a tank's inner wheels are lower than its end ones. At least 0, and at most
 *   100.
 * @property {number} friction The tread's, on any surface whose own is 0.5 or more. Below that, it is in proportion.
 *   At least 0, and at most 100.
 * @property {number} maxSpeed That driving, following and playing ask of a wheel. At least 0.001, or Infinity.
 * @property {number} maxAcceleration That they ask of the chassis. At least 0.001, or Infinity.
 * @property {BatteryDef} battery
 * @property {NoiseDef} noise
 * @property {IntakeDef} [intake]
 * @property {ShooterDef} [shooter]
 * @property {MechanismDef} [arm]
 * @property {MechanismDef} [elevator]
 * @property {Drivetrain} drivetrain
 * @property {number} wheelsPerSide A swerve has 2. At least 2, and at most 4.
 * @property {number} [slipAngle] The angle by which a rolling tread creeps sideways, under a side force as great as
 *   its load. At least 0, and at most 1.
 * @property {MechanismDef} [climber]
 * @property {PivotDef} [turret]
 * @property {PivotDef} [hood]
 */
/** @type {Struct<RobotDef>} */
export declare const ROBOT_DEF: Struct<RobotDef>;
export declare const FLOOR_SPOT: Struct<{
    pose: {
        x: number;
        y: number;
        heading: number;
    };
    elevation: number;
    hasElevation: boolean;
}>;
export type Control = 'motors' | 'speeds' | 'trajectory' | 'routine';
/** @typedef {'motors' | 'speeds' | 'trajectory' | 'routine'} Control */
export declare const CONTROL: import("../runtime/layout.js").Layout<"motors" | "routine" | "speeds" | "trajectory"> & {
    choices: readonly ("motors" | "routine" | "speeds" | "trajectory")[];
};
export declare const ROBOT_STATE: Struct<{
    pose: {
        x: number;
        y: number;
        heading: number;
    };
    odometry: {
        x: number;
        y: number;
        heading: number;
    };
    speeds: {
        vx: number;
        vy: number;
        omega: number;
    };
    tilt: {
        pitch: number;
        roll: number;
    };
    gyro: {
        heading: number;
        rate: number;
    };
    voltage: number;
    current: number;
    lowestVoltage: number;
    arm: number;
    elevator: number;
    wheelCount: number;
    held: number;
    shotsPending: number;
    shotsFired: number;
    control: "motors" | "routine" | "speeds" | "trajectory";
    brownedOut: boolean;
    intakeRunning: boolean;
    climber: number;
}>;
export declare const WHEEL_STATE: Struct<{
    position: {
        x: number;
        y: number;
        z: number;
    };
    steer: number;
    turn: number;
    load: number;
    slip: number;
    drive: number;
    touching: boolean;
}>;
export declare const MOTOR_DRIVE = 0;
export declare const MOTOR_STEER = 4;
export declare const MOTOR_SHOOTER = 8;
export declare const MOTOR_ARM = 9;
export declare const MOTOR_ELEVATOR = 10;
export declare const MOTOR_CLIMBER = 11;
export declare const MOTOR_TURRET = 12;
export declare const MOTOR_HOOD = 13;
export declare const MOTOR_COUNT = 14;
export type MotorMode = 'voltage' | 'velocity' | 'position';
/** @typedef {'voltage' | 'velocity' | 'position'} MotorMode */
export declare const MOTOR_MODE: import("../runtime/layout.js").Layout<"position" | "velocity" | "voltage"> & {
    choices: readonly ("position" | "velocity" | "voltage")[];
};
export declare const MOTOR_STATE: Struct<{
    position: number;
    velocity: number;
    rotorPosition: number;
    rotorVelocity: number;
    voltage: number;
    statorCurrent: number;
    supplyCurrent: number;
    target: number;
    mode: "position" | "velocity" | "voltage";
}>;
export declare const SAMPLE: Struct<{
    time: number;
    x: number;
    y: number;
    heading: number;
    vx: number;
    vy: number;
    omega: number;
    ax: number;
    ay: number;
    alpha: number;
}>;
export declare const FOLLOW_FLAG: {
    differential: number;
    truePose: number;
};
export declare const TRACKING: Struct<{
    target: {
        x: number;
        y: number;
        heading: number;
    };
    time: number;
    error: number;
    worstError: number;
    headingError: number;
    finished: boolean;
}>;
export type RoutineDef = {
    /**
     * Of its shots, in the world. At least -1e6, and at most 1e6.
     */
    target: Vector;
    /**
     * A corner of the box in which it gathers, in the world. At least -1e6, and at most 1e6.
     */
    low: Vector;
    /**
     * A corner of the box in which it gathers, in the world. At least -1e6, and at most 1e6.
     */
    high: Vector;
    /**
     * In m/s. At least 0.001, and at most 100. The default is 3.
     */
    speed: number;
    /**
     * Seconds for which it gathers, unless it is full sooner. At least 0, and at most 3600.
     * The default is 6.
     */
    patience: number;
};
/**
 * @typedef {object} RoutineDef A robot that plays by itself goes out along a route, gathers pieces, comes back, and
 *   shoots from the route's start.
 * @property {Vector} target Of its shots, in the world. At least -1e6, and at most 1e6.
 * @property {Vector} low A corner of the box in which it gathers, in the world. At least -1e6, and at most 1e6.
 * @property {Vector} high A corner of the box in which it gathers, in the world. At least -1e6, and at most 1e6.
 * @property {number} speed In m/s. At least 0.001, and at most 100. The default is 3.
 * @property {number} patience Seconds for which it gathers, unless it is full sooner. At least 0, and at most 3600.
 *   The default is 6.
 */
/** @type {Struct<RoutineDef>} */
export declare const ROUTINE_DEF: Struct<RoutineDef>;
export declare const PIECE_STATE: Struct<{
    position: {
        x: number;
        y: number;
        z: number;
    };
    body: number;
    robot: number;
    goal: number;
}>;
export declare const AIM: Struct<{
    heading: number;
    speed: number;
    found: boolean;
}>;
export type GoalDef = {
    /**
     * A corner of the box, in the world's axes. At least -1e6, and at most 1e6.
     */
    low: Vector;
    /**
     * A corner of the box, in the world's axes. At least -1e6, and at most 1e6.
     */
    high: Vector;
    /**
     * A corner of where it stacks what it keeps. At least -1e6, and at most 1e6.
     */
    storeLow: Vector;
    /**
     * A corner of where it stacks what it keeps. At least -1e6, and at most 1e6.
     */
    storeHigh: Vector;
    /**
     * Where pieces come back. At least -1e6, and at most 1e6.
     */
    exit: Vector;
    /**
     * They may come anywhere clear within this of the exit. At least 0, and at most 1e6.
     */
    exitSpread: Vector;
    /**
     * At least -10000, and at most 10000.
     */
    exitVelocity: Vector;
    /**
     * Seconds for which it keeps a piece; if infinite, until it is asked. At least 0, or
     * Infinity.
     */
    delay: number;
    /**
     * The least seconds between pieces coming back. At least 0, and at most 3600.
     */
    interval: number;
    /**
     * It takes what is outside its box, as those who tend a field do.
     */
    inverted: boolean;
};
/**
 * @typedef {object} GoalDef
 * @property {Vector} low A corner of the box, in the world's axes. At least -1e6, and at most 1e6.
 * @property {Vector} high A corner of the box, in the world's axes. At least -1e6, and at most 1e6.
 * @property {Vector} storeLow A corner of where it stacks what it keeps. At least -1e6, and at most 1e6.
 * @property {Vector} storeHigh A corner of where it stacks what it keeps. At least -1e6, and at most 1e6.
 * @property {Vector} exit Where pieces come back. At least -1e6, and at most 1e6.
 * @property {Vector} exitSpread They may come anywhere clear within this of the exit. At least 0, and at most 1e6.
 * @property {Vector} exitVelocity At least -10000, and at most 10000.
 * @property {number} delay Seconds for which it keeps a piece; if infinite, until it is asked. At least 0, or
 *   Infinity.
 * @property {number} interval The least seconds between pieces coming back. At least 0, and at most 3600.
 * @property {boolean} inverted It takes what is outside its box, as those who tend a field do.
 */
/** @type {Struct<GoalDef>} */
export declare const GOAL_DEF: Struct<GoalDef>;
export declare const GOAL_STATE: Struct<{
    def: GoalDef;
    score: number;
    held: number;
}>;
