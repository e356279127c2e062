// Force generators.
import { checkNumber, checkOptions, checkVector, invalid, leadingVector } from '../runtime/checks.js';
import { encode, U32, VEC3 } from '../runtime/layout.js';
import { heap } from '../runtime/wasm.js';
import * as abi from './abi.js';
import { callOn, exists, Handle } from './registry.js';

/** @import { VectorLike } from '../runtime/checks.js' */
/** @import { SimBody } from './body.js' */
/** @import { Registry } from './registry.js' */
/**
 * @template {unknown[]} [Rest=[]]
 * @typedef {import('./builder.js').VectorArguments<Rest>} VectorArguments
 */
/** @typedef {VectorLike | { force?: VectorLike, torque?: VectorLike, point?: VectorLike } | undefined} Push */
/**
 * @typedef {object} AerodynamicOptions
 * @property {number} radius Of the ball, in metres.
 * @property {number} [area] Its cross-section, in square metres, if that is not the circle's.
 * @property {number} [airDensity] 1.204 kg/m³.
 * @property {number} [dragCoefficient] 0.47.
 * @property {number} [liftSlope] 0.8: the lift coefficient is this times the surface's speed over the ball's.
 * @property {number} [maxLiftCoefficient] 0.35.
 */

/** One source of force, which `SimWorld.removeForce` ends. It also ends with its body. */
export class ForceGenerator extends Handle {
  /**
   * @param {Registry} registry
   * @param {number} id
   */
  constructor(registry, id) {
    super(registry, id, 'force generator');
  }

  isRemoved() {
    return !exists(this, 'mg_force_get');
  }
}

/** A force and a torque, in the world's frame, that are held until changed. While it pushes, its body stays awake. */
export class Actuator extends ForceGenerator {
  /**
   * Through the centre of mass. The torque stays as it is.
   * @param {VectorArguments} args
   */
  setForce(...args) {
    const [force, point] = leadingVector('force', args, abi.FORCE);
    if (point !== undefined) throw invalid("setForce's point", point, 'left out, or given to setForceAtPoint');
    return this.#hold(encodePush('force', [force], this.getTorque()));
  }

  /**
   * At the point of the body that is now at `point` in the world; it moves with the body. The torque stays as it is.
   * @param {VectorArguments<[point: VectorLike]>} args
   */
  setForceAtPoint(...args) {
    const [force, ...rest] = leadingVector('force', args, abi.FORCE);
    return this.#hold(encodePush('force', [force, leadingVector('point', rest)[0]], this.getTorque()));
  }

  /** @param {VectorArguments} args */
  setTorque(...args) {
    callOn(this, 'command', 'mg_actuator_set_torque', encode(VEC3, leadingVector('torque', args, abi.FORCE)[0]));
    return this;
  }

  zero() {
    return this.#hold(encodePush('force', [abi.ZERO]));
  }

  getForce() {
    return abi.FORCE_DEF.read(callOn(this, 'query', 'mg_force_get')).linear;
  }

  getTorque() {
    return abi.FORCE_DEF.read(callOn(this, 'query', 'mg_force_get')).angular;
  }

  /** @param {DataView} push */
  #hold(push) {
    callOn(this, 'command', 'mg_actuator_set', push);
    return this;
  }
}

/**
 * @param {string} name
 * @param {readonly unknown[]} args A vector, and perhaps the point at which it acts.
 * @param {import('../runtime/checks.js').Vector} [angular]
 */
export function encodePush(name, args, angular = abi.ZERO) {
  const [linear, ...rest] = leadingVector(name, args, abi.FORCE);
  const atPoint = rest[0] !== undefined;
  const point = atPoint ? leadingVector('point', rest, abi.POSITION)[0] : abi.ZERO;
  return encode(abi.PUSH, { linear, angular, point, atPoint });
}

/**
 * @template {ForceGenerator} T
 * @param {new (registry: Registry, id: number) => T} Type
 * @param {Registry} registry
 * @param {Partial<ReturnType<typeof abi.FORCE_DEF.read>> & { type: ReturnType<typeof abi.FORCE_DEF.read>['type'] }} def
 */
export function addGenerator(Type, registry, def) {
  const { ZERO } = abi;
  const whole = { linear: ZERO, angular: ZERO, point: ZERO, coefficients: ZERO, body: 0, ...def };
  registry.native.command('mg_world_add_force', encode(abi.FORCE_DEF, whole), heap.result);
  return new Type(registry, U32.read(heap.result));
}

/**
 * The three coefficients of MG_FORCE_AERODYNAMIC.
 * @param {AerodynamicOptions} options
 */
export function aerodynamicCoefficients(options) {
  const defaults = { airDensity: 1.204, dragCoefficient: 0.47, liftSlope: 0.8, maxLiftCoefficient: 0.35 };
  const given = checkOptions('addAerodynamicForce', options, ['radius', 'area', ...Object.keys(defaults)]);
  const radius = checkNumber('radius', given.radius, { ...abi.SIZE, max: 1e3 });
  /** @param {keyof typeof defaults} name */
  const factor = (name) => checkNumber(name, given[name] ?? defaults[name], { min: 0, max: 1e4 });
  const area = checkNumber('area', given.area ?? Math.PI * radius * radius, { min: 0, max: 1e7 });
  const pressure = (factor('airDensity') * area) / 2;
  return {
    x: pressure * factor('dragCoefficient'),
    y: pressure * factor('liftSlope') * radius,
    z: pressure * factor('maxLiftCoefficient'),
  };
}

/**
 * Applies what a body's own generator returned.
 * @param {SimBody} body
 * @param {unknown} push
 */
export function applyReturned(body, push) {
  // A setter's result is what a short arrow function returns.
  if (push === undefined || push === body) return;
  const name = "A force generator's result";
  if (typeof push !== 'object' || push === null || push instanceof Promise) {
    throw invalid(name, push, 'a vector, {force, torque, point} or undefined');
  }
  if ('x' in push || 'length' in push) {
    body.applyForce(checkVector(name, push, abi.FORCE));
    return;
  }
  /** @type {{ force?: VectorLike, torque?: VectorLike, point?: VectorLike }} */
  const { force = abi.ZERO, torque = abi.ZERO, point } = checkOptions(name, push, ['force', 'torque', 'point']);
  body.applyForce(checkVector('force', force), point).applyTorque(checkVector('torque', torque));
}
