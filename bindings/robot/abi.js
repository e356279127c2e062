// Generated from robot.h by `make abi`. Do not edit.
import { BOOL, definition, enumeration, F64, I32, part, struct, U32 } from '../runtime/layout.js';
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
export const POSE2 = /* @__PURE__ */ struct({
  x: F64,
  y: F64,
  heading: F64,
});
export const SPEEDS = /* @__PURE__ */ struct({
  vx: F64,
  vy: F64,
  omega: F64,
});

/**
 * @typedef {object} MotorDef A DC motor's published curve, at 12 V.
 * @property {number} stallTorque In N m. At least 0.0001, and at most 1e6.
 * @property {number} stallCurrent In A. At least 0.01, and at most 1e6.
 * @property {number} freeCurrent In A, and no more than half of `stallCurrent`. At least 0, and at most 1e6.
 * @property {number} freeSpeed In rad/s. At least 0.1, and at most 1e5.
 */
/** @type {Struct<MotorDef>} */
export const MOTOR_DEF = /* @__PURE__ */ definition({
  stallTorque: { layout: F64, range: { min: 0.0001, max: 1e6 } },
  stallCurrent: { layout: F64, range: { min: 0.01, max: 1e6 } },
  freeCurrent: { layout: F64, range: { min: 0, max: 1e6 } },
  freeSpeed: { layout: F64, range: { min: 0.1, max: 1e5 } },
});
/** @typedef {'brake' | 'coast'} Neutral */
export const NEUTRAL = /* @__PURE__ */ enumeration(['brake', 'coast']);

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
export const GEARBOX_DEF = /* @__PURE__ */ definition({
  motor: MOTOR_DEF,
  gearing: { layout: F64, range: { min: 0.01, max: 10000 } },
  statorLimit: { layout: F64, range: { min: 0.001, max: Infinity } },
  supplyLimit: { layout: F64, range: { min: 0.001, max: Infinity } },
  positionGain: { layout: F64, range: { min: 0, max: 1e6 } },
  velocityGain: { layout: F64, range: { min: 0, max: 1e6 } },
  inertia: { layout: F64, range: { min: 0, max: 1e6 } },
  motorCount: { layout: I32, range: { min: 1, max: 16, integer: true } },
  neutral: NEUTRAL,
});

/**
 * @typedef {object} BatteryDef
 * @property {number} voltage With no load. At least 1, and at most 1000.
 * @property {number} resistance In ohms. At least 0, and at most 100.
 * @property {number} brownout Below this voltage the motors are cut, until it is 0.75 V higher. At least 0, and at
 *   most 1000.
 */
/** @type {Struct<BatteryDef>} */
export const BATTERY_DEF = /* @__PURE__ */ definition({
  voltage: { layout: F64, range: { min: 1, max: 1000 } },
  resistance: { layout: F64, range: { min: 0, max: 100 } },
  brownout: { layout: F64, range: { min: 0, max: 1000 } },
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
export const NOISE_DEF = /* @__PURE__ */ definition({
  encoder: { layout: F64, range: { min: 0, max: 1 } },
  gyro: { layout: F64, range: { min: 0, max: 1 } },
  gyroDrift: { layout: F64, range: { min: -1, max: 1 } },
  seed: { layout: U32, range: { min: 0, max: 4294967295, integer: true } },
});
/** @typedef {'chassis' | 'arm' | 'elevator'} Mount */
export const MOUNT = /* @__PURE__ */ enumeration(['chassis', 'arm', 'elevator']);

/**
 * @typedef {object} IntakeDef It takes any loose piece whose centre is in its box.
 * @property {Vector} position In the frame of its mount. At least -100, and at most 100.
 * @property {Vector} halfExtents At least 0.001, and at most 100.
 * @property {number} interval The least seconds between pieces. At least 0, and at most 3600.
 * @property {number} capacity At least 1, and at most 1000.
 * @property {Mount} mount
 */
/** @type {Struct<IntakeDef>} */
export const INTAKE_DEF = /* @__PURE__ */ part('fitted', /* @__PURE__ */ definition({
  position: { layout: VEC3, range: { min: -100, max: 100 } },
  halfExtents: { layout: VEC3, range: { min: 0.001, max: 100 } },
  interval: { layout: F64, range: { min: 0, max: 3600 } },
  capacity: { layout: I32, range: { min: 1, max: 1000, integer: true } },
  mount: MOUNT,
  fitted: BOOL,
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
export const SHOOTER_DEF = /* @__PURE__ */ part('fitted', /* @__PURE__ */ definition({
  motor: MOTOR_DEF,
  gearing: { layout: F64, range: { min: 0.01, max: 10000 } },
  statorLimit: { layout: F64, range: { min: 0.001, max: Infinity } },
  supplyLimit: { layout: F64, range: { min: 0.001, max: Infinity } },
  positionGain: { layout: F64, range: { min: 0, max: 1e6 } },
  velocityGain: { layout: F64, range: { min: 0, max: 1e6 } },
  inertia: { layout: F64, range: { min: 0, max: 1e6 } },
  motorCount: { layout: I32, range: { min: 1, max: 16, integer: true } },
  neutral: NEUTRAL,
  position: { layout: VEC3, range: { min: -100, max: 100 } },
  pitch: { layout: F64, range: { min: -1.5707963267948966, max: 1.5707963267948966 } },
  yaw: { layout: F64, range: { min: -6.283185307179586, max: 6.283185307179586 } },
  wheelRadius: { layout: F64, range: { min: 0.001, max: 100 } },
  efficiency: { layout: F64, range: { min: 0.01, max: 1 } },
  backspin: { layout: F64, range: { min: -2, max: 2 } },
  interval: { layout: F64, range: { min: 0, max: 3600 } },
  fitted: BOOL,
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
export const MECHANISM_DEF = /* @__PURE__ */ part('fitted', /* @__PURE__ */ definition({
  motor: MOTOR_DEF,
  gearing: { layout: F64, range: { min: 0.01, max: 10000 } },
  statorLimit: { layout: F64, range: { min: 0.001, max: Infinity } },
  supplyLimit: { layout: F64, range: { min: 0.001, max: Infinity } },
  positionGain: { layout: F64, range: { min: 0, max: 1e6 } },
  velocityGain: { layout: F64, range: { min: 0, max: 1e6 } },
  inertia: { layout: F64, range: { min: 0, max: 1e6 } },
  motorCount: { layout: I32, range: { min: 1, max: 16, integer: true } },
  neutral: NEUTRAL,
  position: { layout: VEC3, range: { min: -100, max: 100 } },
  mass: { layout: F64, range: { min: 0.001, max: 1e6 } },
  size: { layout: F64, range: { min: 0.01, max: 100 } },
  lower: { layout: F64, range: { min: -100, max: 100 } },
  upper: { layout: F64, range: { min: -100, max: 100 } },
  drumRadius: { layout: F64, range: { min: 0.001, max: 100 }, isOptional: true },
  fitted: BOOL,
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
export const PIVOT_DEF = /* @__PURE__ */ part('fitted', /* @__PURE__ */ definition({
  motor: MOTOR_DEF,
  gearing: { layout: F64, range: { min: 0.01, max: 10000 } },
  statorLimit: { layout: F64, range: { min: 0.001, max: Infinity } },
  supplyLimit: { layout: F64, range: { min: 0.001, max: Infinity } },
  positionGain: { layout: F64, range: { min: 0, max: 1e6 } },
  velocityGain: { layout: F64, range: { min: 0, max: 1e6 } },
  inertia: { layout: F64, range: { min: 0, max: 1e6 } },
  motorCount: { layout: I32, range: { min: 1, max: 16, integer: true } },
  neutral: NEUTRAL,
  lower: { layout: F64, range: { min: -100, max: 100 } },
  upper: { layout: F64, range: { min: -100, max: 100 } },
  fitted: BOOL,
}));
/** @typedef {'swerve' | 'tank'} Drivetrain */
export const DRIVETRAIN = /* @__PURE__ */ enumeration(['swerve', 'tank']);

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
export const ROBOT_DEF = /* @__PURE__ */ definition({
  motor: MOTOR_DEF,
  gearing: { layout: F64, range: { min: 0.01, max: 10000 } },
  statorLimit: { layout: F64, range: { min: 0.001, max: Infinity } },
  supplyLimit: { layout: F64, range: { min: 0.001, max: Infinity } },
  positionGain: { layout: F64, range: { min: 0, max: 1e6 } },
  velocityGain: { layout: F64, range: { min: 0, max: 1e6 } },
  inertia: { layout: F64, range: { min: 0, max: 1e6 } },
  motorCount: { layout: I32, range: { min: 1, max: 16, integer: true } },
  neutral: NEUTRAL,
  steer: { layout: GEARBOX_DEF, isOptional: true },
  mass: { layout: F64, range: { min: 0.001, max: 1e6 } },
  yawInertia: { layout: F64, range: { min: 1e-6, max: 1e9 } },
  centerOfMass: { layout: VEC3, range: { min: -100, max: 100 } },
  length: { layout: F64, range: { min: 0.001, max: 100 } },
  width: { layout: F64, range: { min: 0.001, max: 100 } },
  height: { layout: F64, range: { min: 0.001, max: 100 } },
  clearance: { layout: F64, range: { min: 0.001, max: 100 } },
  bumperOffset: { layout: F64, range: { min: -100, max: 100 } },
  bumperFriction: { layout: F64, range: { min: 0, max: 100 } },
  wheelbase: { layout: F64, range: { min: 0.001, max: 100 } },
  track: { layout: F64, range: { min: 0.001, max: 100 } },
  wheelOffset: { layout: F64, range: { min: -100, max: 100 } },
  wheelRadius: { layout: F64, range: { min: 0.001, max: 100 } },
  centerDrop: { layout: F64, range: { min: 0, max: 100 } },
  friction: { layout: F64, range: { min: 0, max: 100 } },
  maxSpeed: { layout: F64, range: { min: 0.001, max: Infinity } },
  maxAcceleration: { layout: F64, range: { min: 0.001, max: Infinity } },
  battery: BATTERY_DEF,
  noise: NOISE_DEF,
  intake: { layout: INTAKE_DEF, isOptional: true },
  shooter: { layout: SHOOTER_DEF, isOptional: true },
  arm: { layout: MECHANISM_DEF, isOptional: true },
  elevator: { layout: MECHANISM_DEF, isOptional: true },
  drivetrain: DRIVETRAIN,
  wheelsPerSide: { layout: I32, range: { min: 2, max: 4, integer: true } },
  slipAngle: { layout: F64, range: { min: 0, max: 1 }, isOptional: true, ifMissing: 0 },
  climber: { layout: MECHANISM_DEF, isOptional: true, ifMissing: 0 },
  turret: { layout: PIVOT_DEF, isOptional: true, ifMissing: 0 },
  hood: { layout: PIVOT_DEF, isOptional: true, ifMissing: 0 },
});
export const FLOOR_SPOT = /* @__PURE__ */ struct({
  pose: POSE2,
  elevation: F64,
  hasElevation: BOOL,
});
/** @typedef {'motors' | 'speeds' | 'trajectory' | 'routine'} Control */
export const CONTROL = /* @__PURE__ */ enumeration(['motors', 'speeds', 'trajectory', 'routine']);
export const ROBOT_STATE = /* @__PURE__ */ struct({
  pose: POSE2,
  odometry: POSE2,
  speeds: SPEEDS,
  tilt: /* @__PURE__ */ struct({ pitch: F64, roll: F64 }),
  gyro: /* @__PURE__ */ struct({ heading: F64, rate: F64 }),
  voltage: F64,
  current: F64,
  lowestVoltage: F64,
  arm: BODY_ID,
  elevator: BODY_ID,
  wheelCount: I32,
  held: I32,
  shotsPending: I32,
  shotsFired: I32,
  control: CONTROL,
  brownedOut: BOOL,
  intakeRunning: BOOL,
  climber: BODY_ID,
});
export const WHEEL_STATE = /* @__PURE__ */ struct({
  position: VEC3,
  steer: F64,
  turn: F64,
  load: F64,
  slip: F64,
  drive: I32,
  touching: BOOL,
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
export const MOTOR_MODE = /* @__PURE__ */ enumeration(['voltage', 'velocity', 'position']);
export const MOTOR_STATE = /* @__PURE__ */ struct({
  position: F64,
  velocity: F64,
  rotorPosition: F64,
  rotorVelocity: F64,
  voltage: F64,
  statorCurrent: F64,
  supplyCurrent: F64,
  target: F64,
  mode: MOTOR_MODE,
});
export const SAMPLE = /* @__PURE__ */ struct({
  time: F64,
  x: F64,
  y: F64,
  heading: F64,
  vx: F64,
  vy: F64,
  omega: F64,
  ax: F64,
  ay: F64,
  alpha: F64,
});
export const FOLLOW_FLAG = { differential: 1, truePose: 2 };
export const TRACKING = /* @__PURE__ */ struct({
  target: POSE2,
  time: F64,
  error: F64,
  worstError: F64,
  headingError: F64,
  finished: BOOL,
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
export const ROUTINE_DEF = /* @__PURE__ */ definition({
  target: { layout: VEC3, range: { min: -1e6, max: 1e6 } },
  low: { layout: VEC3, range: { min: -1e6, max: 1e6 } },
  high: { layout: VEC3, range: { min: -1e6, max: 1e6 } },
  speed: { layout: F64, byDefault: 3, range: { min: 0.001, max: 100 } },
  patience: { layout: F64, byDefault: 6, range: { min: 0, max: 3600 } },
});
export const PIECE_STATE = /* @__PURE__ */ struct({
  position: VEC3,
  body: BODY_ID,
  robot: BODY_ID,
  goal: I32,
});
export const AIM = /* @__PURE__ */ struct({
  heading: F64,
  speed: F64,
  found: BOOL,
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
export const GOAL_DEF = /* @__PURE__ */ definition({
  low: { layout: VEC3, range: { min: -1e6, max: 1e6 } },
  high: { layout: VEC3, range: { min: -1e6, max: 1e6 } },
  storeLow: { layout: VEC3, range: { min: -1e6, max: 1e6 } },
  storeHigh: { layout: VEC3, range: { min: -1e6, max: 1e6 } },
  exit: { layout: VEC3, range: { min: -1e6, max: 1e6 } },
  exitSpread: { layout: VEC3, range: { min: 0, max: 1e6 } },
  exitVelocity: { layout: VEC3, range: { min: -10000, max: 10000 } },
  delay: { layout: F64, range: { min: 0, max: Infinity } },
  interval: { layout: F64, range: { min: 0, max: 3600 } },
  inverted: BOOL,
});
export const GOAL_STATE = /* @__PURE__ */ struct({
  def: GOAL_DEF,
  score: I32,
  held: I32,
});
