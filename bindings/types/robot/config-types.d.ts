import type { Vector, VectorLike } from '../runtime/checks.js';
export type MotorCurve = {
    stallTorque: number;
    stallCurrent: number;
    freeCurrent: number;
    freeSpeed: number;
};
export type Gearbox = {
    motor: MotorCurve;
    motorCount: number;
    /**
     * The motors' turns for one of the shaft.
     */
    gearing: number;
    /**
     * A for each motor, or Infinity.
     */
    statorLimit: number;
    /**
     * A from the battery for each motor, or Infinity.
     */
    supplyLimit: number;
    /**
     * At zero volts, and in a brownout.
     */
    neutral: 'brake' | 'coast';
    /**
     * V for a unit of error.
     */
    positionGain: number;
    /**
     * V for a unit a second. It also damps the position loop.
     */
    velocityGain: number;
    /**
     * kg m² of what turns with the shaft, beyond any body that it moves.
     */
    inertia: number;
};
export type IntakeConfig = {
    mount: 'chassis' | 'arm' | 'elevator';
    /**
     * In the frame of its mount.
     */
    position: Vector;
    halfExtents: Vector;
    capacity: number;
    /**
     * Seconds between pieces, at the least.
     */
    interval: number;
};
export type Muzzle = {
    position: Vector;
    /**
     * Up from level.
     */
    pitch: number;
    /**
     * Left from forward.
     */
    yaw: number;
    wheelRadius: number;
    /**
     * A piece's speed, over that of the flywheel's rim.
     */
    efficiency: number;
    /**
     * The speed of a piece's surface about its centre, over the speed of that centre.
     */
    backspin: number;
    /**
     * Seconds between shots, at the least.
     */
    interval: number;
};
export type Linkage = {
    /**
     * Of its frame at zero travel, in the frame of what carries it.
     */
    position: Vector;
    mass: number;
    /**
     * The arm's length, or the cube's side.
     */
    size: number;
    lower: number;
    upper: number;
};
export type Chassis = {
    drivetrain: 'swerve' | 'tank';
    /**
     * Without its arm, its elevator and its pieces.
     */
    mass: number;
    yawInertia: number;
    centerOfMass: Vector;
    /**
     * Over the bumpers.
     */
    length: number;
    width: number;
    height: number;
    /**
     * Under the bumpers.
     */
    clearance: number;
    /**
     * Forward.
     */
    bumperOffset: number;
    bumperFriction: number;
    wheelsPerSide: number;
    wheelbase: number;
    track: number;
    /**
     * Forward.
     */
    wheelOffset: number;
    wheelRadius: number;
    /**
     * By which a tank's inner wheels are lower than its end ones.
     */
    centerDrop: number;
    /**
     * The tread's, on any surface whose own is 0.5 or more.
     */
    friction: number;
    /**
     * Of what `drive`, `follow` and `play` ask of a wheel, or Infinity.
     */
    maxSpeed: number;
    /**
     * Of what they ask of the chassis, or Infinity.
     */
    maxAcceleration: number;
    battery: {
        voltage: number;
        resistance: number;
        brownout: number;
    };
    noise: {
        seed: number;
        encoder: number;
        gyro: number;
        gyroDrift: number;
    };
    steer?: Gearbox;
    intake?: IntakeConfig;
    shooter?: Gearbox & Muzzle;
    /**
     * With an elevator, it rides on that.
     */
    arm?: Gearbox & Linkage;
    elevator?: Gearbox & Linkage & {
        drumRadius: number;
    };
};
export type RobotConfig = Chassis & Gearbox;
export type Changes<T> = T extends Vector ? VectorLike | Partial<Vector> : T extends object ? {
    [Key in keyof T]?: Changes<T[Key]>;
} : T;
export type Placement = {
    x: number;
    y: number;
    heading?: number;
    elevation?: number;
};
export type Arrival = {
    /**
     * Without an elevation, it stands on the lowest open static surface there.
     */
    pose?: Placement;
    /**
     * Of its chassis.
     */
    name?: string;
    robotId?: import('../rigid/robot-id.js').RobotStation | string;
};
/** @import { Vector, VectorLike } from '../runtime/checks.js' */
/**
 * A DC motor's published curve at 12 V, in N m, A and rad/s.
 * @typedef {{ stallTorque: number, stallCurrent: number, freeCurrent: number, freeSpeed: number }} MotorCurve
 */
/**
 * Like motors on one shaft, and their controller. Gains are in the travel of what they drive: metres or radians.
 * @typedef {object} Gearbox
 * @property {MotorCurve} motor
 * @property {number} motorCount
 * @property {number} gearing The motors' turns for one of the shaft.
 * @property {number} statorLimit A for each motor, or Infinity.
 * @property {number} supplyLimit A from the battery for each motor, or Infinity.
 * @property {'brake' | 'coast'} neutral At zero volts, and in a brownout.
 * @property {number} positionGain V for a unit of error.
 * @property {number} velocityGain V for a unit a second. It also damps the position loop.
 * @property {number} inertia kg m² of what turns with the shaft, beyond any body that it moves.
 */
/**
 * @typedef {object} IntakeConfig It takes any loose piece whose centre is in its box.
 * @property {'chassis' | 'arm' | 'elevator'} mount
 * @property {Vector} position In the frame of its mount.
 * @property {Vector} halfExtents
 * @property {number} capacity
 * @property {number} interval Seconds between pieces, at the least.
 */
/**
 * @typedef {object} Muzzle
 * @property {Vector} position
 * @property {number} pitch Up from level.
 * @property {number} yaw Left from forward.
 * @property {number} wheelRadius
 * @property {number} efficiency A piece's speed, over that of the flywheel's rim.
 * @property {number} backspin The speed of a piece's surface about its centre, over the speed of that centre.
 * @property {number} interval Seconds between shots, at the least.
 */
/**
 * @typedef {object} Linkage An arm is a bar that rises from forward, and an elevator a cube that slides up.
 * @property {Vector} position Of its frame at zero travel, in the frame of what carries it.
 * @property {number} mass
 * @property {number} size The arm's length, or the cube's side.
 * @property {number} lower
 * @property {number} upper
 */
/**
 * @typedef {object} Chassis
 * @property {'swerve' | 'tank'} drivetrain
 * @property {number} mass Without its arm, its elevator and its pieces.
 * @property {number} yawInertia
 * @property {Vector} centerOfMass
 * @property {number} length Over the bumpers.
 * @property {number} width
 * @property {number} height
 * @property {number} clearance Under the bumpers.
 * @property {number} bumperOffset Forward.
 * @property {number} bumperFriction
 * @property {number} wheelsPerSide
 * @property {number} wheelbase
 * @property {number} track
 * @property {number} wheelOffset Forward.
 * @property {number} wheelRadius
 * @property {number} centerDrop By which a tank's inner wheels are lower than its end ones.
 * @property {number} friction The tread's, on any surface whose own is 0.5 or more.
 * @property {number} maxSpeed Of what `drive`, `follow` and `play` ask of a wheel, or Infinity.
 * @property {number} maxAcceleration Of what they ask of the chassis, or Infinity.
 * @property {{ voltage: number, resistance: number, brownout: number }} battery
 * @property {{ seed: number, encoder: number, gyro: number, gyroDrift: number }} noise
 * @property {Gearbox} [steer]
 * @property {IntakeConfig} [intake]
 * @property {Gearbox & Muzzle} [shooter]
 * @property {Gearbox & Linkage} [arm] With an elevator, it rides on that.
 * @property {Gearbox & Linkage & { drumRadius: number }} [elevator]
 */
/** @typedef {Chassis & Gearbox} RobotConfig The gearbox is that of each drive. */
/**
 * @template T
 * @typedef {T extends Vector ? VectorLike | Partial<Vector>
 *   : T extends object ? { [Key in keyof T]?: Changes<T[Key]> } : T} Changes
 */
/** @typedef {{ x: number, y: number, heading?: number, elevation?: number }} Placement */
/**
 * @typedef {object} Arrival How a robot enters a world.
 * @property {Placement} [pose] Without an elevation, it stands on the lowest open static surface there.
 * @property {string} [name] Of its chassis.
 * @property {import('../rigid/robot-id.js').RobotStation | string} [robotId]
 */
export {};
