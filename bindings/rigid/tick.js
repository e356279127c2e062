// One tick as JavaScript sees it: users' force generators going in, and events coming out.
import { LIST } from '../runtime/abi.js';
import { MangonelError } from '../runtime/errors.js';
import { F64, I32, U32 } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { host } from '../runtime/wasm.js';
import { EVENT } from './abi.js';

/** @import { Vector } from '../runtime/checks.js' */
/** @import { SimBody } from './body.js' */
/** @import { Registry } from './registry.js' */
/**
 * Two colliders, each given by its body and its place among that body's. In a sensor's events, A is the sensor.
 * @typedef {{ bodyA: SimBody, bodyB: SimBody, colliderA: number, colliderB: number }} ColliderPair
 */
/**
 * The normal leads from A to B, and the impulse, in N s, is that of the tick in which the contact began, or
 * pressed with a mean `force` over a body's threshold.
 * @typedef {(ColliderPair & { type: 'contactBegin' | 'sensorBegin', point: Vector, normal: Vector, impulse: number })
 *   | (ColliderPair & { type: 'contactForce', point: Vector, normal: Vector, impulse: number, force: number })
 *   | (ColliderPair & { type: 'contactEnd' | 'sensorEnd' })
 *   | { type: 'jointBreak', joint: import('./joint.js').SimJoint, point: Vector, impulse: number }} SimEvent
 */

/** @type {readonly SimEvent[]} */
const NO_EVENTS = Object.freeze([]);

const TICK_REFUSALS = {
  LIMIT_EXCEEDED:
    'The world is too crowded to step. Spread out or remove the bodies that overlap, or filter their collisions.',
};

/** @param {number} id */
function refuseToGoWithout(id) {
  const cure = 'Find it among `world.getForces()`, and call its `attach` with that function, or remove it.';
  throw new MangonelError('CONFLICT', `Force generator ${id} ran a function, which a save cannot hold. ${cure}`);
}

/**
 * Runs a tick. A generator's exception is carried round the engine, which gives the tick up, and thrown from here.
 * @param {Registry} registry
 * @param {() => unknown} step The call into C. A larger engine's returns its own events, which go first.
 * @returns {readonly SimEvent[]}
 */
export function runTick(registry, step) {
  if (registry.isStepping) throw new MangonelError('BUSY', 'A force generator cannot step its own world.');
  /** @type {unknown[]} */
  const thrown = [];
  const outer = host.runForceGenerator;
  host.runForceGenerator = (id) => {
    try {
      registry.calling = id;
      (registry.standIn ?? registry.callbacks.get(id)?.run ?? refuseToGoWithout)(id);
      registry.calling = 0;
    } catch (error) {
      thrown.push(error);
    }
    return thrown.length === 0;
  };
  registry.isStepping = true;
  let own;
  try {
    own = explained(step, TICK_REFUSALS);
  } catch (error) {
    throw thrown.length > 0 ? thrown[0] : error;
  } finally {
    registry.isStepping = false;
    registry.calling = 0;
    host.runForceGenerator = outer;
  }
  const list = LIST.read(registry.native.query('mg_world_get_events'));
  const events =
    list.count === 0
      ? NO_EVENTS
      : Array.from({ length: list.count }, (_, i) => readEvent(registry, list.items + i * EVENT.size));
  registry.tidy();
  for (const listener of registry.afterTick) listener();
  return Array.isArray(own) && own.length > 0 ? [...own, ...events] : events;
}

/** @type {(at: number) => Vector} */
const readVector = (at) => ({ x: F64.read(at), y: F64.read(at + F64.size), z: F64.read(at + 2 * F64.size) });

/**
 * A tick may have millions, so each is made in one step and in its final shape.
 * @param {Registry} registry
 * @param {number} at
 * @returns {SimEvent}
 */
function readEvent(registry, at) {
  const { fields } = EVENT;
  const type = /** @type {SimEvent['type']} */ (fields.type.layout.read(at + fields.type.offset));
  const point = readVector(at + fields.point.offset);
  const impulse = F64.read(at + fields.impulse.offset);
  if (type === 'jointBreak') {
    const id = U32.read(at + fields.joint.offset);
    const joint = /** @type {import('./joint.js').SimJoint} */ (registry.joints.get(id));
    registry.joints.delete(id);
    return { type, joint, point, impulse };
  }
  const bodyA = registry.body(U32.read(at + fields.a.offset));
  const bodyB = registry.body(U32.read(at + fields.b.offset));
  const colliderA = I32.read(at + fields.colliderA.offset);
  const colliderB = I32.read(at + fields.colliderB.offset);
  if (type === 'contactEnd' || type === 'sensorEnd') return { type, bodyA, bodyB, colliderA, colliderB };
  const normal = readVector(at + fields.normal.offset);
  const event = { type, bodyA, bodyB, colliderA, colliderB, point, normal, impulse };
  return /** @type {SimEvent} */ (
    type === 'contactForce' ? { ...event, force: F64.read(at + fields.force.offset) } : event
  );
}
