import { checkBoolean, checkChoice, checkOptions, checkVector, invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { encode, U32 } from '../runtime/layout.js';
import { heap } from '../runtime/wasm.js';
import * as abi from './abi.js';
import { livingId } from './body.js';
import { checkDirection } from './colliders.js';
import { lengthOf } from './geometry.js';
import { checkBound, SETTINGS, USUAL_SETTINGS } from './joint-settings.js';
import { POSITION, ZERO } from './ranges.js';
import { callOn, exists, Handle, linkOf } from './registry.js';

/** @import { Vector, VectorLike } from '../runtime/checks.js' */
/** @import { SimBody } from './body.js' */
/** @import { Registry } from './registry.js' */
/** @import { JointType } from './abi.js' */
/** @typedef {{ lower?: number, upper?: number }} JointLimits Radians or metres from where the joint was made. */
/**
 * A motor seeks its speed with up to `maxTorque`, on a hinge or a wheel, or `maxForce`, on a slider. With a `target`, it
 * goes to that travel at up to that speed, and holds it.
 * @typedef {{ speed: number, maxTorque?: number, maxForce?: number, target?: number }} JointMotor
 */
/**
 * @typedef {object} JointSpring
 * @property {number} [stiffness] In N/m, or for a hinge N·m/rad.
 * @property {number} [damping] In N·s/m, or for a hinge N·m·s/rad.
 * @property {number} [rest] Where it is slack: by default, where the joint was made. A spring joint has a `length` instead.
 */
/**
 * Points and axes are in the world's frame, as the bodies stand when the joint is made.
 * @typedef {object} JointOptions
 * @property {JointType} type
 * @property {SimBody} [bodyA] Leave it out to fix B to the world.
 * @property {SimBody} bodyB
 * @property {VectorLike} [anchor] By default, B's position.
 * @property {VectorLike} [axis] Of a hinge or slider; a wheel's axle; or the axis of a ball's `cone` and `twist`, which by
 *   default leads from the anchor to B's position.
 * @property {JointLimits} [limits] Of a hinge or slider, a wheel's compression, or a spring joint's whole length.
 * @property {JointMotor} [motor] Of a hinge, slider or wheel.
 * @property {JointSpring} [spring] Of a hinge, slider or spring joint, or a wheel's suspension.
 * @property {number} [friction] A torque on a hinge or ball, or a force on a slider.
 * @property {number} [cone] Of a ball: the most radians by which its axis may swing from `coneAxis`.
 * @property {VectorLike} [coneAxis] Of a ball; by default, its axis.
 * @property {Required<JointLimits>} [twist] Of a ball: how far it may turn about its axis.
 * @property {VectorLike} [up] Of a wheel: the line of its suspension and its steering. By default, against gravity.
 * @property {number} [steering] Of a wheel, in radians about `up`.
 * @property {number} [brake] Of a wheel, in N·m.
 * @property {VectorLike} [anchorA] Of a rope or spring joint; by default, A's position.
 * @property {VectorLike} [anchorB] Of a rope or spring joint; by default, B's position.
 * @property {number} [length] Of a rope, or a spring joint at rest; by default, the distance between its anchors.
 * @property {number} [breakForce] It breaks when its mean force over a tick passes this.
 * @property {number} [breakTorque] It breaks when its mean torque over a tick passes this.
 * @property {boolean} [collide] Whether the two bodies still meet; by default, only on a rope or spring joint.
 */

const COMMON = ['type', 'bodyA', 'bodyB', 'breakForce', 'breakTorque', 'collide'];
const DRIVEN = ['anchor', 'axis', 'limits', 'motor', 'spring'];
const STRETCHED = ['anchorA', 'anchorB', 'length'];
const OPTIONS = {
  hinge: [...DRIVEN, 'friction'],
  slider: [...DRIVEN, 'friction'],
  ball: ['anchor', 'axis', 'cone', 'coneAxis', 'twist', 'friction'],
  weld: ['anchor'],
  rope: STRETCHED,
  spring: [...STRETCHED, 'spring', 'limits'],
  wheel: [...DRIVEN, 'up', 'steering', 'brake'],
};
const Z_AXIS = { x: 0, y: 0, z: 1 };

/** @type {(registry: Registry, ids: { a: number, b: number }) => { bodyA: SimBody | undefined, bodyB: SimBody }} */
const bodiesOf = (registry, { a, b }) => ({ bodyA: a ? registry.body(a) : undefined, bodyB: registry.body(b) });

/** A joint between two bodies. It is gone once it breaks, or either body is removed. */
export class SimJoint extends Handle {
  #bodies;

  /**
   * @param {Registry} registry
   * @param {number} id
   * @param {Pick<JointOptions, 'type' | 'bodyA' | 'bodyB'>} ends
   * @internal
   */
  constructor(registry, id, { type, bodyA, bodyB }) {
    super(registry, id, 'joint');
    /**
     * It is the same in a copy of the world.
     * @readonly
     */
    this.id = id;
    /**
     * Which kind of joint it is.
     * @readonly
     */
    this.type = type;
    this.#bodies = { bodyA, bodyB };
  }

  /** Undefined where B is fixed to the world. In a siege, either body changes as the block that it holds falls. */
  get bodyA() {
    return this.#currentBodies().bodyA;
  }

  /** The body on which its force and torque are reported. */
  get bodyB() {
    return this.#currentBodies().bodyB;
  }

  /** Once it is gone, those that it had when they were last read. */
  #currentBodies() {
    if (!this.isRemoved()) this.#bodies = bodiesOf(linkOf(this).registry, this.#info());
    return this.#bodies;
  }

  /**
   * A hinge's or wheel's angle, with its whole turns; a slider's distance from where it began; how far apart the ends of
   * a rope or spring joint are.
   */
  getTravel() {
    return this.#info().travel;
  }

  /** Where its ends are in the world, on A and on B, as for drawing a rope. */
  getAnchors() {
    const { anchorA, anchorB } = this.#info();
    return { anchorA, anchorB };
  }

  /** How fast its travel changes. */
  getSpeed() {
    return this.#info().speed;
  }

  /** The radians between a ball's axis and the middle of its cone. Zero for any other joint. */
  getSwing() {
    return this.#info().swing;
  }

  /** How far a ball has turned about its axis, from -π to π. Zero for any other joint. */
  getTwist() {
    return this.#info().twist;
  }

  /** The metres by which a wheel has risen on its suspension. Zero for any other joint. */
  getCompression() {
    return this.#info().compression;
  }

  /** On B, over the last tick in which it was awake. */
  getForce() {
    return this.#info().force;
  }

  /** On B about the anchor, the motor's included, over the last tick in which it was awake. */
  getTorque() {
    return this.#info().torque;
  }

  /** @param {JointMotor | undefined} motor Undefined lets it run free. */
  setMotor(motor) {
    return this.#configure('motor', motor);
  }

  /**
   * Bounds its travel, or a wheel's compression, in radians for a hinge and metres otherwise. Undefined frees it.
   * @param {JointLimits | undefined} limits
   */
  setLimits(limits) {
    return this.#configure('limits', limits);
  }

  /** @param {number} length Of a rope, or a spring joint at rest. */
  setLength(length) {
    return this.#configure('length', length);
  }

  /** @param {JointSpring | undefined} spring Undefined takes it away. */
  setSpring(spring) {
    return this.#configure('spring', spring);
  }

  /** @param {number} friction A torque on a hinge or ball, or a force on a slider. */
  setFriction(friction) {
    return this.#configure('friction', friction);
  }

  /** @param {number | undefined} angle The most radians by which a ball may swing. Undefined frees it. */
  setCone(angle) {
    return this.#configure('cone', angle);
  }

  /** @param {Required<JointLimits> | undefined} limits How far a ball may turn about its axis. Undefined frees it. */
  setTwist(limits) {
    return this.#configure('twist', limits);
  }

  /** @param {number} angle Of a wheel, in radians about its `up`: positive turns left. */
  setSteering(angle) {
    return this.#configure('steering', angle);
  }

  /** @param {number} torque Of a wheel's brake, in N·m. Zero releases it. */
  setBrake(torque) {
    return this.#configure('brake', torque);
  }

  /** Also true once it has broken. */
  isRemoved() {
    return !exists(this, 'mg_joint_get_info');
  }

  #info() {
    return abi.JOINT_INFO.read(callOn(this, 'query', 'mg_joint_get_info'));
  }

  /**
   * @param {keyof typeof SETTINGS} option
   * @param {any} value
   */
  #configure(option, value) {
    if (!OPTIONS[this.type].includes(option)) throw new MangonelError('CONFLICT', `A ${this.type} has no ${option}.`);
    const settings = { ...this.#info().settings, ...SETTINGS[option](value, this.type) };
    callOn(this, 'command', 'mg_joint_configure', encode(abi.JOINT_SETTINGS, settings));
    return this;
  }
}

/** @type {(from: Vector, to: Vector) => Vector} */
const between = (from, to) => ({ x: to.x - from.x, y: to.y - from.y, z: to.z - from.z });
/** @param {Vector} direction */
const orZAxis = (direction) => (lengthOf(direction) > 1e-9 ? direction : Z_AXIS);

/** @type {(given: unknown, axle: Vector) => Vector} */
function checkUp(given, axle) {
  const up = checkDirection('up', given);
  const cosine = (up.x * axle.x + up.y * axle.y + up.z * axle.z) / (lengthOf(up) * lengthOf(axle));
  if (Math.abs(cosine) > 0.999) throw invalid('up', given, "a direction across the wheel's axis");
  return up;
}

/**
 * @param {Registry} registry
 * @param {JointOptions} options
 */
function checkGeometry(registry, { type, bodyA, bodyB, ...given }) {
  if (OPTIONS[type].includes('anchorA')) {
    const anchorA = checkVector('anchorA', given.anchorA ?? bodyA?.getPosition(), POSITION);
    const anchorB = checkVector('anchorB', given.anchorB ?? bodyB.getPosition(), POSITION);
    return { anchorA, anchorB, axis: Z_AXIS, secondAxis: ZERO };
  }
  const anchor = checkVector('anchor', given.anchor ?? bodyB.getPosition(), POSITION);
  const usualAxis =
    type === 'weld' ? Z_AXIS : type === 'ball' ? orZAxis(between(anchor, bodyB.getPosition())) : undefined;
  const axis = checkDirection('axis', given.axis ?? usualAxis);
  const geometry = { anchorA: anchor, anchorB: anchor, axis };
  if (type === 'wheel')
    return { ...geometry, secondAxis: checkUp(given.up ?? orZAxis(between(registry.info().gravity, ZERO)), axis) };
  return { ...geometry, secondAxis: given.coneAxis === undefined ? ZERO : checkDirection('coneAxis', given.coneAxis) };
}

/**
 * @param {JointOptions} options
 * @param {number} distance Between its anchors.
 */
function checkSettings(options, distance) {
  /** @type {Record<string, any>} */
  const given = { ...options, length: options.length ?? distance };
  if (options.type === 'spring' && options.spring === undefined)
    throw invalid('spring', undefined, '{stiffness, damping}');
  const settings = {
    ...USUAL_SETTINGS,
    breakForce: checkBound('breakForce', options.breakForce, Infinity, { above: 0 }),
    breakTorque: checkBound('breakTorque', options.breakTorque, Infinity, { above: 0 }),
  };
  for (const [option, check] of Object.entries(SETTINGS))
    if (OPTIONS[options.type].includes(option)) Object.assign(settings, check(given[option], options.type));
  return settings;
}

/**
 * @param {Registry} registry
 * @param {JointOptions} options
 */
export function addJoint(registry, options) {
  const type = checkChoice("A joint's type", options?.type, abi.JOINT_TYPE.choices);
  checkOptions(`A ${type} joint`, options, [...COMMON, ...OPTIONS[type]]);
  const a = options.bodyA === undefined ? 0 : livingId(registry, 'bodyA', options.bodyA);
  const b = livingId(registry, 'bodyB', options.bodyB);
  if (a === b) throw invalid('bodyB', options.bodyB, 'another body than bodyA');
  const geometry = checkGeometry(registry, options);
  const settings = checkSettings(options, lengthOf(between(geometry.anchorA, geometry.anchorB)));
  const collide = checkBoolean('collide', options.collide ?? OPTIONS[type].includes('anchorA'));
  const def = encode(abi.JOINT_DEF, { ...geometry, settings, type, a, b, collide });
  registry.native.command('mg_world_add_joint', def, heap.result);
  return jointOf(registry, U32.read(heap.result));
}

/**
 * The one handle for an id.
 * @param {Registry} registry
 * @param {number} id
 */
export function jointOf(registry, id) {
  const known = registry.joints.get(id);
  if (known) return known;
  const info = abi.JOINT_INFO.read(registry.native.query('mg_joint_get_info', id));
  const joint = new SimJoint(registry, id, { type: info.type, ...bodiesOf(registry, info) });
  registry.joints.set(id, joint);
  return joint;
}
