// Generated from robot.h by `make abi`. Do not edit.
import { at, BOOL, definition, enumeration, F64, I32, part, struct, U32 } from '../runtime/layout.js';
import { VEC3 } from '../runtime/abi.js';
import { BODY_ID } from '../rigid/abi.js';

/** @import { Vector } from '../runtime/checks.js' */
/** @import { Struct } from '../runtime/layout.js' */

export const MAX_ROBOTS = 256;
export const MAX_WHEELS = 8;
export const MAX_GOALS = 256;
export const MAX_CAPACITY = 1000;
export const MAX_SAMPLES = 1e5;
export const MAX_WAYPOINTS = 8;
export const POSE2 = struct(24, {
  x: at(0, F64),
  y: at(8, F64),
  heading: at(16, F64),
});
export const SPEEDS = struct(24, {
  vx: at(0, F64),
  vy: at(8, F64),
  omega: at(16, F64),
});

/**
 * @typedef {object} MotorDef A DC motor's published curve, at 12 V.
 * @property {number} stallTorque In N m. At least 0.0001, and at most 1e6.
 * @property {number} stallCurrent In A. At least 0.01, and at most 1e6.
 * @property {number} freeCurrent In A, and no more than half of `stallCurrent`. At least 0, and at most 1e6.
 * @property {number} freeSpeed In rad/s. At least 0.1, and at most 1e5.
 */
/** @type {Struct<MotorDef>} */
export const MOTOR_DEF = definition(32, {
  stallTorque: at(0, F64, { range: { min: 0.0001, max: 1e6 } }),
  stallCurrent: at(8, F64, { range: { min: 0.01, max: 1e6 } }),
  freeCurrent: at(16, F64, { range: { min: 0, max: 1e6 } }),
  freeSpeed: at(24, F64, { range: { min: 0.1, max: 1e5 } }),
});
/** @typedef {'brake' | 'coast'} Neutral */
export const NEUTRAL = enumeration(['brake', 'coast']);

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
export const GEARBOX_DEF = definition(88, {
  motor: at(0, MOTOR_DEF),
  gearing: at(32, F64, { range: { min: 0.01, max: 10000 } }),
  statorLimit: at(40, F64, { range: { min: 0.001, max: Infinity } }),
  supplyLimit: at(48, F64, { range: { min: 0.001, max: Infinity } }),
  positionGain: at(56, F64, { range: { min: 0, max: 1e6 } }),
  velocityGain: at(64, F64, { range: { min: 0, max: 1e6 } }),
  inertia: at(72, F64, { range: { min: 0, max: 1e6 } }),
  motorCount: at(80, I32, { range: { min: 1, max: 16, integer: true } }),
  neutral: at(84, NEUTRAL),
});

/**
 * @typedef {object} BatteryDef
 * @property {number} voltage With no load. At least 1, and at most 1000.
 * @property {number} resistance In ohms. At least 0, and at most 100.
 * @property {number} brownout Below this voltage the motors are cut, until it is 0.75 V higher. At least 0, and at
 *   most 1000.
 */
/** @type {Struct<BatteryDef>} */
export const BATTERY_DEF = definition(24, {
  voltage: at(0, F64, { range: { min: 1, max: 1000 } }),
  resistance: at(8, F64, { range: { min: 0, max: 100 } }),
  brownout: at(16, F64, { range: { min: 0, max: 1000 } }),
});

/**
 * @typedef {object} NoiseDef Standard deviations, but for the drift.
 * @property {number} encoder Metres, over a metre of a wheel's travel. It grows with the root of the distance. At
 *   least 0, and at most 1.
 * @property {number} gyro Radians, over a second. It grows with the root of the time. At least 0, and at most 1.
 * @property {number} gyroDrift In rad/s. At least -1, and at most 1.
 * @property {number} seed
 */
/** @type {Struct<NoiseDef>} */
export const NOISE_DEF = definition(32, {
  encoder: at(0, F64, { range: { min: 0, max: 1 } }),
  gyro: at(8, F64, { range: { min: 0, max: 1 } }),
  gyroDrift: at(16, F64, { range: { min: -1, max: 1 } }),
  seed: at(24, U32, { range: { min: 0, max: 4294967295, integer: true } }),
});
/** @typedef {'chassis' | 'arm' | 'elevator'} Mount */
export const MOUNT = enumeration(['chassis', 'arm', 'elevator']);

/**
 * @typedef {object} IntakeDef It takes any loose piece whose centre is in its box.
 * @property {Vector} position In the frame of its mount. At least -100, and at most 100.
 * @property {Vector} halfExtents At least 0.001, and at most 100.
 * @property {number} interval The least seconds between pieces. At least 0, and at most 3600.
 * @property {number} capacity At least 1, and at most 1000.
 * @property {Mount} mount
 */
/** @type {Struct<IntakeDef>} */
export const INTAKE_DEF = part('fitted', definition(72, {
  position: at(0, VEC3, { range: { min: -100, max: 100 } }),
  halfExtents: at(24, VEC3, { range: { min: 0.001, max: 100 } }),
  interval: at(48, F64, { range: { min: 0, max: 3600 } }),
  capacity: at(56, I32, { range: { min: 1, max: 1000, integer: true } }),
  mount: at(60, MOUNT),
  fitted: at(64, BOOL),
}));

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
export const SHOOTER_DEF = part('fitted', definition(168, {
  motor: at(0, MOTOR_DEF),
  gearing: at(32, F64, { range: { min: 0.01, max: 10000 } }),
  statorLimit: at(40, F64, { range: { min: 0.001, max: Infinity } }),
  supplyLimit: at(48, F64, { range: { min: 0.001, max: Infinity } }),
  positionGain: at(56, F64, { range: { min: 0, max: 1e6 } }),
  velocityGain: at(64, F64, { range: { min: 0, max: 1e6 } }),
  inertia: at(72, F64, { range: { min: 0, max: 1e6 } }),
  motorCount: at(80, I32, { range: { min: 1, max: 16, integer: true } }),
  neutral: at(84, NEUTRAL),
  position: at(88, VEC3, { range: { min: -100, max: 100 } }),
  pitch: at(112, F64, { range: { min: -1.5707963267948966, max: 1.5707963267948966 } }),
  yaw: at(120, F64, { range: { min: -6.283185307179586, max: 6.283185307179586 } }),
  wheelRadius: at(128, F64, { range: { min: 0.001, max: 100 } }),
  efficiency: at(136, F64, { range: { min: 0.01, max: 1 } }),
  backspin: at(144, F64, { range: { min: -2, max: 2 } }),
  interval: at(152, F64, { range: { min: 0, max: 3600 } }),
  fitted: at(160, BOOL),
}));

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
export const MECHANISM_DEF = part('fitted', definition(160, {
  motor: at(0, MOTOR_DEF),
  gearing: at(32, F64, { range: { min: 0.01, max: 10000 } }),
  statorLimit: at(40, F64, { range: { min: 0.001, max: Infinity } }),
  supplyLimit: at(48, F64, { range: { min: 0.001, max: Infinity } }),
  positionGain: at(56, F64, { range: { min: 0, max: 1e6 } }),
  velocityGain: at(64, F64, { range: { min: 0, max: 1e6 } }),
  inertia: at(72, F64, { range: { min: 0, max: 1e6 } }),
  motorCount: at(80, I32, { range: { min: 1, max: 16, integer: true } }),
  neutral: at(84, NEUTRAL),
  position: at(88, VEC3, { range: { min: -100, max: 100 } }),
  mass: at(112, F64, { range: { min: 0.001, max: 1e6 } }),
  size: at(120, F64, { range: { min: 0.01, max: 100 } }),
  lower: at(128, F64, { range: { min: -100, max: 100 } }),
  upper: at(136, F64, { range: { min: -100, max: 100 } }),
  drumRadius: at(144, F64, { range: { min: 0.001, max: 100 }, isOptional: true }),
  fitted: at(152, BOOL),
}));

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
export const PIVOT_DEF = part('fitted', definition(112, {
  motor: at(0, MOTOR_DEF),
  gearing: at(32, F64, { range: { min: 0.01, max: 10000 } }),
  statorLimit: at(40, F64, { range: { min: 0.001, max: Infinity } }),
  supplyLimit: at(48, F64, { range: { min: 0.001, max: Infinity } }),
  positionGain: at(56, F64, { range: { min: 0, max: 1e6 } }),
  velocityGain: at(64, F64, { range: { min: 0, max: 1e6 } }),
  inertia: at(72, F64, { range: { min: 0, max: 1e6 } }),
  motorCount: at(80, I32, { range: { min: 1, max: 16, integer: true } }),
  neutral: at(84, NEUTRAL),
  lower: at(88, F64, { range: { min: -100, max: 100 } }),
  upper: at(96, F64, { range: { min: -100, max: 100 } }),
  fitted: at(104, BOOL),
}));
/** @typedef {'swerve' | 'tank'} Drivetrain */
export const DRIVETRAIN = enumeration(['swerve', 'tank']);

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
export const ROBOT_DEF = definition(1344, {
  motor: at(0, MOTOR_DEF),
  gearing: at(32, F64, { range: { min: 0.01, max: 10000 } }),
  statorLimit: at(40, F64, { range: { min: 0.001, max: Infinity } }),
  supplyLimit: at(48, F64, { range: { min: 0.001, max: Infinity } }),
  positionGain: at(56, F64, { range: { min: 0, max: 1e6 } }),
  velocityGain: at(64, F64, { range: { min: 0, max: 1e6 } }),
  inertia: at(72, F64, { range: { min: 0, max: 1e6 } }),
  motorCount: at(80, I32, { range: { min: 1, max: 16, integer: true } }),
  neutral: at(84, NEUTRAL),
  steer: at(88, GEARBOX_DEF, { isOptional: true }),
  mass: at(176, F64, { range: { min: 0.001, max: 1e6 } }),
  yawInertia: at(184, F64, { range: { min: 1e-6, max: 1e9 } }),
  centerOfMass: at(192, VEC3, { range: { min: -100, max: 100 } }),
  length: at(216, F64, { range: { min: 0.001, max: 100 } }),
  width: at(224, F64, { range: { min: 0.001, max: 100 } }),
  height: at(232, F64, { range: { min: 0.001, max: 100 } }),
  clearance: at(240, F64, { range: { min: 0.001, max: 100 } }),
  bumperOffset: at(248, F64, { range: { min: -100, max: 100 } }),
  bumperFriction: at(256, F64, { range: { min: 0, max: 100 } }),
  wheelbase: at(264, F64, { range: { min: 0.001, max: 100 } }),
  track: at(272, F64, { range: { min: 0.001, max: 100 } }),
  wheelOffset: at(280, F64, { range: { min: -100, max: 100 } }),
  wheelRadius: at(288, F64, { range: { min: 0.001, max: 100 } }),
  centerDrop: at(296, F64, { range: { min: 0, max: 100 } }),
  friction: at(304, F64, { range: { min: 0, max: 100 } }),
  maxSpeed: at(312, F64, { range: { min: 0.001, max: Infinity } }),
  maxAcceleration: at(320, F64, { range: { min: 0.001, max: Infinity } }),
  battery: at(328, BATTERY_DEF),
  noise: at(352, NOISE_DEF),
  intake: at(384, INTAKE_DEF, { isOptional: true }),
  shooter: at(456, SHOOTER_DEF, { isOptional: true }),
  arm: at(624, MECHANISM_DEF, { isOptional: true }),
  elevator: at(784, MECHANISM_DEF, { isOptional: true }),
  drivetrain: at(944, DRIVETRAIN),
  wheelsPerSide: at(948, I32, { range: { min: 2, max: 4, integer: true } }),
  slipAngle: at(952, F64, { range: { min: 0, max: 1 }, isOptional: true, ifMissing: 0 }),
  climber: at(960, MECHANISM_DEF, { isOptional: true, ifMissing: 0 }),
  turret: at(1120, PIVOT_DEF, { isOptional: true, ifMissing: 0 }),
  hood: at(1232, PIVOT_DEF, { isOptional: true, ifMissing: 0 }),
});
export const FLOOR_SPOT = struct(40, {
  pose: at(0, POSE2),
  elevation: at(24, F64),
  hasElevation: at(32, BOOL),
});
/** @typedef {'motors' | 'speeds' | 'trajectory' | 'routine'} Control */
export const CONTROL = enumeration(['motors', 'speeds', 'trajectory', 'routine']);
export const ROBOT_STATE = struct(168, {
  pose: at(0, POSE2),
  odometry: at(24, POSE2),
  speeds: at(48, SPEEDS),
  tilt: at(72, struct(16, { pitch: at(0, F64), roll: at(8, F64) })),
  gyro: at(88, struct(16, { heading: at(0, F64), rate: at(8, F64) })),
  voltage: at(104, F64),
  current: at(112, F64),
  lowestVoltage: at(120, F64),
  arm: at(128, BODY_ID),
  elevator: at(132, BODY_ID),
  wheelCount: at(136, I32),
  held: at(140, I32),
  shotsPending: at(144, I32),
  shotsFired: at(148, I32),
  control: at(152, CONTROL),
  brownedOut: at(156, BOOL),
  intakeRunning: at(157, BOOL),
  climber: at(160, BODY_ID),
});
export const WHEEL_STATE = struct(64, {
  position: at(0, VEC3),
  steer: at(24, F64),
  turn: at(32, F64),
  load: at(40, F64),
  slip: at(48, F64),
  drive: at(56, I32),
  touching: at(60, BOOL),
});
export const MOTOR_DRIVE = 0;
export const MOTOR_STEER = 4;
export const MOTOR_SHOOTER = 8;
export const MOTOR_ARM = 9;
export const MOTOR_ELEVATOR = 10;
export const MOTOR_CLIMBER = 11;
export const MOTOR_TURRET = 12;
export const MOTOR_HOOD = 13;
export const MOTOR_COUNT = 14;
/** @typedef {'voltage' | 'velocity' | 'position'} MotorMode */
export const MOTOR_MODE = enumeration(['voltage', 'velocity', 'position']);
export const MOTOR_STATE = struct(72, {
  position: at(0, F64),
  velocity: at(8, F64),
  rotorPosition: at(16, F64),
  rotorVelocity: at(24, F64),
  voltage: at(32, F64),
  statorCurrent: at(40, F64),
  supplyCurrent: at(48, F64),
  target: at(56, F64),
  mode: at(64, MOTOR_MODE),
});
export const SAMPLE = struct(80, {
  time: at(0, F64),
  x: at(8, F64),
  y: at(16, F64),
  heading: at(24, F64),
  vx: at(32, F64),
  vy: at(40, F64),
  omega: at(48, F64),
  ax: at(56, F64),
  ay: at(64, F64),
  alpha: at(72, F64),
});
export const FOLLOW_FLAG = { differential: 1, truePose: 2 };
export const TRACKING = struct(64, {
  target: at(0, POSE2),
  time: at(24, F64),
  error: at(32, F64),
  worstError: at(40, F64),
  headingError: at(48, F64),
  finished: at(56, BOOL),
});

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
export const ROUTINE_DEF = definition(88, {
  target: at(0, VEC3, { range: { min: -1e6, max: 1e6 } }),
  low: at(24, VEC3, { range: { min: -1e6, max: 1e6 } }),
  high: at(48, VEC3, { range: { min: -1e6, max: 1e6 } }),
  speed: at(72, F64, { byDefault: 3, range: { min: 0.001, max: 100 } }),
  patience: at(80, F64, { byDefault: 6, range: { min: 0, max: 3600 } }),
});
export const PIECE_STATE = struct(40, {
  position: at(0, VEC3),
  body: at(24, BODY_ID),
  robot: at(28, BODY_ID),
  goal: at(32, I32),
});
export const AIM = struct(24, {
  heading: at(0, F64),
  speed: at(8, F64),
  found: at(16, BOOL),
});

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
export const GOAL_DEF = definition(192, {
  low: at(0, VEC3, { range: { min: -1e6, max: 1e6 } }),
  high: at(24, VEC3, { range: { min: -1e6, max: 1e6 } }),
  storeLow: at(48, VEC3, { range: { min: -1e6, max: 1e6 } }),
  storeHigh: at(72, VEC3, { range: { min: -1e6, max: 1e6 } }),
  exit: at(96, VEC3, { range: { min: -1e6, max: 1e6 } }),
  exitSpread: at(120, VEC3, { range: { min: 0, max: 1e6 } }),
  exitVelocity: at(144, VEC3, { range: { min: -10000, max: 10000 } }),
  delay: at(168, F64, { range: { min: 0, max: Infinity } }),
  interval: at(176, F64, { range: { min: 0, max: 3600 } }),
  inverted: at(184, BOOL),
});
export const GOAL_STATE = struct(200, {
  def: at(0, GOAL_DEF),
  score: at(192, I32),
  held: at(196, I32),
});
