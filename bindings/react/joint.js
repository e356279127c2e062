/** @import { RefObject } from 'react' */
/** @import { JointOptions, SimJoint } from '../index.js' */
/** @import { Simulation } from './simulation.js' */
import { useEffect, useRef } from 'react';
import { Quaternion, Vector3 } from 'three';
import { SimBody } from '../index.js';
import { checkObject, checkVector, invalid } from '../runtime/checks.js';
import { useProvided } from './context.js';
import { useLatest, useResident } from './lifetime.js';
import { sameValue, useStable } from './same-value.js';

/** @typedef {RefObject<SimBody | null | undefined>} BodyRef */

/**
 * The options that a joint can change while it lasts.
 * @type {Record<string, (joint: SimJoint, value: any) => unknown>}
 */
const SETTERS = {
  motor: (joint, motor) => joint.setMotor(motor),
  limits: (joint, limits) => joint.setLimits(limits),
  spring: (joint, spring) => joint.setSpring(spring),
  cone: (joint, cone) => joint.setCone(cone),
  twist: (joint, twist) => joint.setTwist(twist),
  length: (joint, length) => length === undefined || joint.setLength(length),
  friction: (joint, friction = 0) => joint.setFriction(friction),
  steering: (joint, angle = 0) => joint.setSteering(angle),
  brake: (joint, torque = 0) => joint.setBrake(torque),
};

/** @type {(options: Record<string, any>, bodyA: SimBody | undefined, bodyB: SimBody) => JointOptions} */
function inWorld(options, bodyA, bodyB) {
  /** @type {Record<string, any>} */
  const moved = { ...options, bodyA, bodyB };
  for (const name of ['anchor', 'anchorA', 'anchorB', 'axis', 'coneAxis', 'up']) {
    const body = name === 'anchorA' ? bodyA : bodyB;
    if (options[name] === undefined || !body) continue;
    moved[name] = new Vector3()
      .copy(checkVector(name, options[name]))
      .applyQuaternion(body.getRotation(new Quaternion()));
    if (name.startsWith('anchor')) moved[name].add(body.getPosition());
  }
  return /** @type {JointOptions} */ (moved);
}

/** A joint between whichever bodies two refs hold. */
class MountedJoint {
  /** @type {SimJoint | null} */
  joint = null;
  /** @type {unknown[]} */
  #ends = [];
  /** @type {Record<string, unknown>} */
  #applied = {};

  /** @param {Simulation} simulation */
  constructor(simulation) {
    this.world = simulation.world;
  }

  /** @type {(refA: BodyRef | null, refB: BodyRef, options: Record<string, unknown>) => void} */
  update(refA, refB, options) {
    const [bodyA, bodyB] = [refA?.current ?? undefined, refB.current ?? undefined];
    if (!sameValue([bodyA, bodyB], this.#ends)) {
      this.remove();
      this.#ends = [bodyA, bodyB];
      for (const [name, body] of Object.entries({ bodyA, bodyB }))
        if (body !== undefined && !(body instanceof SimBody)) throw invalid(`${name}.current`, body, 'a SimBody');
      if (!bodyB || (refA && !bodyA) || bodyA?.isRemoved() || bodyB.isRemoved()) return;
      this.joint = this.world.addJoint(inWorld(options, bodyA, bodyB));
    } else if (this.joint && options !== this.#applied && !this.joint.isRemoved()) {
      for (const [name, set] of Object.entries(SETTERS))
        if (!sameValue(options[name], this.#applied[name])) set(this.joint, options[name]);
    }
    this.#applied = options;
  }

  remove() {
    if (this.joint && !this.joint.isRemoved()) this.world.removeJoint(this.joint);
    this.joint = null;
  }
}

/**
 * Joins two bodies once both refs hold one. The options are those of `addJoint`, but points and axes are in the frame of
 * B, and `anchorA` in that of A. A change to one that `SimJoint` can set changes the joint, and any other makes a new one.
 * @param {BodyRef | null} bodyA With null, B is joined to the world.
 * @param {BodyRef} bodyB
 * @param {Omit<JointOptions, 'bodyA' | 'bodyB'>} options
 * @returns {RefObject<SimJoint | null>}
 */
export function useJoint(bodyA, bodyB, options) {
  const { simulation } = useProvided('useJoint');
  if (bodyA !== null) checkObject('bodyA', bodyA);
  checkObject('bodyB', bodyB);
  const fixed = useStable(Object.entries(checkObject('options', options)).filter(([name]) => !(name in SETTERS)));
  const mounted = useResident(simulation, () => new MountedJoint(simulation), [fixed]);
  const joint = useRef(/** @type {SimJoint | null} */ (null));
  const update = useLatest(() => {
    mounted.current?.update(bodyA, bodyB, options);
    joint.current = mounted.current?.joint ?? null;
  });
  useEffect(() => update.current());
  // A body may come or go without this component's rendering.
  useEffect(() => simulation.listen('beforeTick', () => update.current()), [simulation, update]);
  return joint;
}
