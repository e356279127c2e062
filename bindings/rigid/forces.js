// Force generators.
import { VEC3 } from '../runtime/abi.js';
import { checkNumber, checkOptions, checkVector, invalid, leadingVector } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { encode, U32 } from '../runtime/layout.js';
import { heap } from '../runtime/wasm.js';
import * as abi from './abi.js';
import { FORCE, POSITION, SIZE, ZERO } from './ranges.js';
import { callOn, exists, Handle, linkOf } from './registry.js';

/** @import { VectorLike } from '../runtime/checks.js' */
/** @import { SimBody } from './body.js' */
/** @import { Registry } from './registry.js' */
/**
 * @template {unknown[]} [Rest=[]]
 * @typedef {import('./builder.js').VectorArguments<Rest>} VectorArguments
 */
/** @typedef {ReturnType<typeof abi.FORCE_DEF.read>} ForceDef */
/** @typedef {(body: SimBody, timestep: number) => Push} BodyForce */
/** @typedef {(world: import('./world.js').SimWorld, timestep: number) => unknown} WorldForce */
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
   * @param {Pick<ForceDef, 'type' | 'body'>} def
   * @internal
   */
  constructor(registry, id, { type, body }) {
    super(registry, id, 'force generator');
    /**
     * It is the same in a copy of the world.
     * @readonly
     */
    this.id = id;
    /**
     * Which kind of generator it is.
     * @readonly
     */
    this.type = type;
    /**
     * Undefined for one that acts on the whole world.
     * @readonly
     * @type {SimBody | undefined}
     */
    this.body = body === 0 ? undefined : registry.body(body);
  }

  /**
   * Gives one of type 'callback' its function, as `addForceGenerator` takes it. A save cannot hold that.
   * @param {BodyForce | WorldForce} generator
   */
  attach(generator) {
    callOn(this, 'query', 'mg_force_get');
    if (this.type !== 'callback') throw new MangonelError('CONFLICT', `A ${this.type} force takes no function.`);
    if (typeof generator !== 'function') throw invalid('generator', generator, 'a function');
    const { registry } = linkOf(this);
    const { body } = this;
    const { timestep } = registry.world.config;
    const run = () => {
      const result = /** @type {Function} */ (generator)(body ?? registry.world, timestep);
      if (body) applyReturned(body, result);
      else if (Number.isNaN(result) || result instanceof Promise)
        throw invalid("A force generator's result", result, 'nothing');
    };
    registry.callbacks.set(this.id, { run, generator });
    return this;
  }

  /** Whether it, or its body, has been removed. */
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
    const [force, point] = leadingVector('force', args, FORCE);
    if (point !== undefined) throw invalid("setForce's point", point, 'left out, or given to setForceAtPoint');
    return this.#hold(encodePush('force', [force], this.getTorque()));
  }

  /**
   * At the point of the body that is now at `point` in the world; it moves with the body. The torque stays as it is.
   * @param {VectorArguments<[point: VectorLike]>} args
   */
  setForceAtPoint(...args) {
    const [force, ...rest] = leadingVector('force', args, FORCE);
    return this.#hold(encodePush('force', [force, leadingVector('point', rest)[0]], this.getTorque()));
  }

  /**
   * In N·m.
   * @param {VectorArguments} args
   */
  setTorque(...args) {
    callOn(this, 'command', 'mg_actuator_set_torque', encode(VEC3, leadingVector('torque', args, FORCE)[0]));
    return this;
  }

  /** Ends its force and its torque. */
  zero() {
    return this.#hold(encodePush('force', [ZERO]));
  }

  /** In newtons. */
  getForce() {
    return abi.FORCE_DEF.read(callOn(this, 'query', 'mg_force_get')).linear;
  }

  /** In N·m. */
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
export function encodePush(name, args, angular = ZERO) {
  const [linear, ...rest] = leadingVector(name, args, FORCE);
  const atPoint = rest[0] !== undefined;
  const point = atPoint ? leadingVector('point', rest, POSITION)[0] : ZERO;
  return encode(abi.PUSH, { linear, angular, point, atPoint });
}

/** @type {WeakMap<SimBody, Actuator>} */
const actuators = new WeakMap();

/**
 * The one handle for an id.
 * @param {Registry} registry
 * @param {number} id
 */
export function forceOf(registry, id) {
  let force = registry.forces.get(id);
  if (!force) {
    const def = abi.FORCE_DEF.read(registry.native.query('mg_force_get', id));
    force = new (def.type === 'actuator' ? Actuator : ForceGenerator)(registry, id, def);
    registry.forces.set(id, force);
  }
  // After a restore, a body's actuator may be an earlier one again.
  if (force instanceof Actuator && force.body) actuators.set(force.body, force);
  return force;
}

/**
 * @param {Registry} registry
 * @param {Partial<ForceDef> & Pick<ForceDef, 'type'>} def
 */
export function addGenerator(registry, def) {
  const whole = { linear: ZERO, angular: ZERO, point: ZERO, coefficients: ZERO, body: 0, ...def };
  registry.native.command('mg_world_add_force', encode(abi.FORCE_DEF, whole), heap.result);
  return forceOf(registry, U32.read(heap.result));
}

/** @param {SimBody} body */
export function actuatorOf(body) {
  const known = actuators.get(body);
  if (known && !known.isRemoved()) return known;
  return /** @type {Actuator} */ (addGenerator(linkOf(body).registry, { type: 'actuator', body: linkOf(body).id }));
}

/**
 * The three coefficients of MG_FORCE_AERODYNAMIC.
 * @param {AerodynamicOptions} options
 */
export function aerodynamicCoefficients(options) {
  const defaults = { airDensity: 1.204, dragCoefficient: 0.47, liftSlope: 0.8, maxLiftCoefficient: 0.35 };
  const given = checkOptions('addAerodynamicForce', options, ['radius', 'area', ...Object.keys(defaults)]);
  const radius = checkNumber('radius', given.radius, { ...SIZE, max: 1e3 });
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
function applyReturned(body, push) {
  // A setter's result is what a short arrow function returns.
  if (push === undefined || push === body) return;
  const name = "A force generator's result";
  if (typeof push !== 'object' || push === null || push instanceof Promise) {
    throw invalid(name, push, 'a vector, {force, torque, point} or undefined');
  }
  if ('x' in push || 'length' in push) {
    body.applyForce(checkVector(name, push, FORCE));
    return;
  }
  /** @type {{ force?: VectorLike, torque?: VectorLike, point?: VectorLike }} */
  const { force = ZERO, torque = ZERO, point } = checkOptions(name, push, ['force', 'torque', 'point']);
  body.applyForce(checkVector('force', force), point).applyTorque(checkVector('torque', torque));
}
