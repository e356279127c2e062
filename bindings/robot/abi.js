// The types and limits of mangonel/robot.h. A gearbox opens each struct that has one, so its fields are laid inline.
import { BOOL, enumeration, F64, I32, struct, U32, VEC3 } from '../runtime/layout.js';

export const MOST_SAMPLES = 100_000;
export const MOST_WAYPOINTS = 8;
export const MOST_COUNT = 2 ** 31 - 1;
/** For poses on the floor, motors' targets and the places of goals. */
export const REACH = { min: -1e6, max: 1e6 };

export const NEUTRAL_MODES = /** @type {const} */ (['brake', 'coast']);
export const MOUNTS = /** @type {const} */ (['chassis', 'arm', 'elevator']);
export const DRIVETRAINS = /** @type {const} */ (['swerve', 'tank']);
export const MOTOR_MODES = /** @type {const} */ (['voltage', 'velocity', 'position']);
export const MOTORS = { drive: 0, steer: 4, shooter: 8, arm: 9, elevator: 10 };
export const FOLLOW_FLAGS = { differential: 1, truePose: 2 };

export const POSE = struct({ x: F64, y: F64, heading: F64 });
export const SPEEDS = struct({ vx: F64, vy: F64, omega: F64 });
export const PLACEMENT = struct({ pose: POSE, elevation: F64, hasElevation: BOOL });

/**
 * A part that a robot may lack, whose bytes then stay zero.
 * @template T
 * @param {import('../runtime/layout.js').Layout<T>} layout
 * @returns {import('../runtime/layout.js').Layout<T>}
 */
const part = (layout) => ({ ...layout, write: (data, at, value) => value && layout.write(data, at, value) });

const GEARBOX = {
  motor: struct({ stallTorque: F64, stallCurrent: F64, freeCurrent: F64, freeSpeed: F64 }),
  gearing: F64,
  statorLimit: F64,
  supplyLimit: F64,
  positionGain: F64,
  velocityGain: F64,
  inertia: F64,
  motorCount: I32,
  neutral: enumeration(NEUTRAL_MODES),
};
const MECHANISM = struct({
  ...GEARBOX,
  position: VEC3,
  mass: F64,
  size: F64,
  lower: F64,
  upper: F64,
  drumRadius: F64,
  fitted: BOOL,
});
export const ROBOT_DEF = struct({
  ...GEARBOX,
  steer: part(struct(GEARBOX)),
  mass: F64,
  yawInertia: F64,
  centerOfMass: VEC3,
  length: F64,
  width: F64,
  height: F64,
  clearance: F64,
  bumperOffset: F64,
  bumperFriction: F64,
  wheelbase: F64,
  track: F64,
  wheelOffset: F64,
  wheelRadius: F64,
  centerDrop: F64,
  friction: F64,
  maxSpeed: F64,
  maxAcceleration: F64,
  battery: struct({ voltage: F64, resistance: F64, brownout: F64 }),
  noise: struct({ encoder: F64, gyro: F64, gyroDrift: F64, seed: U32 }),
  intake: part(
    struct({
      position: VEC3,
      halfExtents: VEC3,
      interval: F64,
      capacity: I32,
      mount: enumeration(MOUNTS),
      fitted: BOOL,
    }),
  ),
  shooter: part(
    struct({
      ...GEARBOX,
      position: VEC3,
      pitch: F64,
      yaw: F64,
      wheelRadius: F64,
      efficiency: F64,
      backspin: F64,
      interval: F64,
      fitted: BOOL,
    }),
  ),
  arm: part(MECHANISM),
  elevator: part(MECHANISM),
  drivetrain: enumeration(DRIVETRAINS),
  wheelsPerSide: I32,
});

export const ROBOT_STATE = struct({
  pose: POSE,
  odometry: POSE,
  speeds: SPEEDS,
  tilt: struct({ pitch: F64, roll: F64 }),
  gyro: struct({ heading: F64, rate: F64 }),
  voltage: F64,
  current: F64,
  lowestVoltage: F64,
  arm: U32,
  elevator: U32,
  wheelCount: I32,
  held: I32,
  shotsPending: I32,
  shotsFired: I32,
  control: enumeration(/** @type {const} */ (['motors', 'speeds', 'trajectory', 'routine'])),
  brownedOut: BOOL,
  intakeRunning: BOOL,
});
export const WHEEL_STATE = struct({
  position: VEC3,
  steer: F64,
  turn: F64,
  load: F64,
  slip: F64,
  drive: I32,
  touching: BOOL,
});
export const MOTOR_STATE = struct({
  position: F64,
  velocity: F64,
  rotorPosition: F64,
  rotorVelocity: F64,
  voltage: F64,
  statorCurrent: F64,
  supplyCurrent: F64,
  target: F64,
  mode: enumeration(MOTOR_MODES),
});

export const SAMPLE = struct({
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
export const TRACKING = struct({
  target: POSE,
  time: F64,
  error: F64,
  worstError: F64,
  headingError: F64,
  finished: BOOL,
});
export const ROUTINE_DEF = struct({ target: VEC3, low: VEC3, high: VEC3, speed: F64, patience: F64 });
export const AIM = struct({ heading: F64, speed: F64, found: BOOL });

export const PIECE_STATE = struct({ position: VEC3, body: U32, robot: U32, goal: I32 });
export const GOAL_DEF = struct({
  low: VEC3,
  high: VEC3,
  storeLow: VEC3,
  storeHigh: VEC3,
  exit: VEC3,
  exitSpread: VEC3,
  exitVelocity: VEC3,
  delay: F64,
  interval: F64,
  inverted: BOOL,
});
export const GOAL_STATE = struct({ def: GOAL_DEF, score: I32, held: I32 });
