import { LIST, QUAT, VEC3 } from '../runtime/abi.js';
import { checkChoice, checkNumber, checkOptions, invalid, leadingVector } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { encode, readAll } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { heap } from '../runtime/wasm.js';
import * as abi from './abi.js';
import { checkLocks, checkSetting, checkWater, describeLocks } from './body-settings.js';
import { withFlag } from './builder.js';
import * as edits from './collider-edits.js';
import { checkFilter, readCollider } from './colliders.js';
import { actuatorOf, encodePush } from './forces.js';
import { checkPose, checkRotation, toAngles } from './geometry.js';
import { checkInertia } from './mass.js';
import { checkMaterial } from './material.js';
import { FORCE, INERTIA_SUM, MASS, OFFSET, POSITION, SPEED, ZERO } from './ranges.js';
import { callOn, exists, Handle, infoOf, linkOf } from './registry.js';

/** @import { Vector, VectorLike } from '../runtime/checks.js' */
/** @import { Quaternion } from './geometry.js' */
/** @import { Registry } from './registry.js' */
/**
 * @template {unknown[]} [Rest=[]]
 * @typedef {import('./builder.js').VectorArguments<Rest>} VectorArguments
 */
/** @typedef {{ noGravity: boolean, noCollision: boolean, fixedRotation: boolean, contactEvents: boolean }} BodyFlags */
/**
 * A point at which another body presses on this one.
 * @typedef {object} BodyContact
 * @property {SimBody} other
 * @property {number} collider Its place among this body's.
 * @property {number} otherCollider Its place among the other's.
 * @property {Vector} point
 * @property {Vector} normal From the other body to this one.
 * @property {number} normalForce In newtons: the mean over the tick.
 * @property {Vector} force On this body: that along the normal, and the friction with which the tick ended.
 */

// Where each part lies in an mg_body_state.
const ROTATION_AT = VEC3.size;
const LINEAR_VELOCITY_AT = ROTATION_AT + QUAT.size;
const ANGULAR_VELOCITY_AT = LINEAR_VELOCITY_AT + VEC3.size;
const FLAG_NAMES = /** @type {(keyof BodyFlags)[]} */ (Object.keys(abi.BODY_FLAG));
const CLAIMED = "A robot's body, a game piece, a boulder or rubble must stay dynamic, enabled and without locks.";
const HIDDEN = "A siege's own ground, blocks and struts cannot be changed.";

/**
 * A body in a world. Vectors are in the world's frame unless a call says otherwise. Getters fill and return `target` if
 * they are given one, and setters wake the body.
 */
export class SimBody extends Handle {
  /**
   * @param {Registry} registry
   * @param {number} id
   * @param {import('./labels.js').Label} [label]
   * @internal
   */
  constructor(registry, id, { name, robotId } = {}) {
    super(registry, id, name === undefined ? 'body' : `body, ${JSON.stringify(name)},`);
    /**
     * No other body of this world ever has it. It is the same in a copy of the world.
     * @readonly
     */
    this.id = id;
    /**
     * The name that its builder was given, if any.
     * @readonly
     */
    this.name = name;
    /**
     * The robot id that its builder was given, if any.
     * @readonly
     */
    this.robotId = robotId;
  }

  // ---- Pose and velocity

  /**
   * Of its origin, in metres.
   * @template {Vector} [T=Vector]
   * @param {T} [target]
   */
  getPosition(target) {
    return this.#vector(0, target);
  }

  /**
   * As a unit quaternion.
   * @template {Quaternion} [T=Quaternion]
   * @param {T} [target]
   */
  getRotation(target) {
    const rotation = this.#vector(ROTATION_AT, target);
    rotation.w = heap.data.getFloat64(heap.result + ROTATION_AT + VEC3.size, true);
    return rotation;
  }

  /**
   * Of the centre of mass.
   * @template {Vector} [T=Vector]
   * @param {T} [target]
   */
  getLinearVelocity(target) {
    return this.#vector(LINEAR_VELOCITY_AT, target);
  }

  /**
   * In rad/s.
   * @template {Vector} [T=Vector]
   * @param {T} [target]
   */
  getAngularVelocity(target) {
    return this.#vector(ANGULAR_VELOCITY_AT, target);
  }

  /**
   * Its position in metres, and its rotation.
   * @returns {import('./geometry.js').Pose3d}
   */
  getPose() {
    return { translation: this.getPosition(), rotation: this.getRotation() };
  }

  /** Its rotation as roll, pitch and yaw. */
  getRotation3d() {
    return toAngles(this.getRotation());
  }

  /**
   * Its x and y in metres, and its yaw in radians.
   * @returns {import('./geometry.js').Pose2d}
   */
  getPose2d() {
    const { x, y } = this.getPosition();
    return { x, y, heading: this.getRotation3d().yaw };
  }

  /**
   * Teleports its origin to a position, in metres. This pushes nothing on the way, so move a kinematic body with
   * `moveTo` instead.
   * @param {VectorArguments} args
   */
  setPosition(...args) {
    return this.#place(leadingVector('position', args, POSITION)[0], this.getRotation());
  }

  /**
   * Turns it to that rotation at once.
   * @param {import('./geometry.js').RotationLike} rotation
   */
  setRotation(rotation) {
    return this.#place(this.getPosition(), checkRotation('rotation', rotation));
  }

  /** @param {import('./geometry.js').PoseLike} pose A Pose2d leaves the height as it is. */
  setPose(pose) {
    const { translation, rotation } = checkPose('pose', pose);
    return this.#place({ ...this.getPosition(), ...translation }, rotation);
  }

  /**
   * In m/s.
   * @param {VectorArguments} args
   */
  setLinearVelocity(...args) {
    return this.#move('mg_body_set_linear_velocity', leadingVector('linearVelocity', args, SPEED)[0]);
  }

  /**
   * In rad/s.
   * @param {VectorArguments} args
   */
  setAngularVelocity(...args) {
    return this.#move('mg_body_set_angular_velocity', leadingVector('angularVelocity', args, SPEED)[0]);
  }

  /**
   * Takes a kinematic body to a position, and a rotation if one is given, in the next tick. It pushes and carries what
   * it touches, arrives exactly, and then stops. Setting its pose or a velocity calls the move off.
   * @param {VectorArguments<[rotation?: import('./geometry.js').RotationLike]>} args
   */
  moveTo(...args) {
    const [position, given] = leadingVector('position', args, POSITION);
    const rotation = given === undefined ? this.getRotation() : checkRotation('rotation', given);
    explained(() => callOn(this, 'command', 'mg_body_move_to', encode(VEC3, position), encode(QUAT, rotation)), {
      CONFLICT: () =>
        new MangonelError('CONFLICT', `moveTo is for a kinematic body, but this one is ${this.getType()}.`),
    });
    return this;
  }

  /** Which axes of the world are locked. */
  getLocks() {
    return describeLocks(infoOf(this).settings.locks);
  }

  /**
   * Locks or frees the axes given, and leaves the others. Locks hold while it is dynamic. Only a teleport passes them.
   * @param {Partial<import('./body-settings.js').Locks>} changes
   */
  setLocks(changes) {
    return this.#configure(checkLocks(changes, infoOf(this).settings.locks));
  }

  // ---- Pushing. Only a dynamic body feels it.

  /** What gravity, and buoyancy, are multiplied by for it. */
  getGravityScale() {
    return infoOf(this).settings.gravityScale;
  }

  /** @param {number} scale Multiplies the gravity that it feels, and its buoyancy. */
  setGravityScale(scale) {
    return this.#configure(checkSetting('gravityScale', scale));
  }

  /**
   * Changes its momentum at once; at the centre of mass, unless a point is given.
   * @param {VectorArguments<[point?: VectorLike]>} args
   */
  applyImpulse(...args) {
    callOn(this, 'command', 'mg_body_apply_impulse', encodePush('impulse', args));
    return this;
  }

  /**
   * In N·m·s.
   * @param {VectorArguments} args
   */
  applyAngularImpulse(...args) {
    return this.#turn('mg_body_apply_impulse', 'angularImpulse', args);
  }

  /**
   * Acts for one tick: this one from inside a force generator, and otherwise the next.
   * @param {VectorArguments<[point?: VectorLike]>} args
   */
  applyForce(...args) {
    callOn(this, 'command', 'mg_body_apply_force', encodePush('force', args));
    return this;
  }

  /**
   * Acts for one tick, as `applyForce` does.
   * @param {VectorArguments} args
   */
  applyTorque(...args) {
    return this.#turn('mg_body_apply_force', 'torque', args);
  }

  /** The generator that holds a force and a torque on it. It takes its place in their order when first asked for. */
  getActuator() {
    infoOf(this);
    return actuatorOf(this);
  }

  // ---- Contacts

  /**
   * The points at which other bodies pressed on it in the last tick, or in the last before it fell asleep.
   * @returns {BodyContact[]}
   */
  getContacts() {
    const { registry } = linkOf(this);
    const contacts = readAll(abi.BODY_CONTACT, LIST.read(callOn(this, 'query', 'mg_body_get_contacts')));
    return contacts.map((contact) => ({ ...contact, other: registry.body(contact.other) }));
  }

  /** In newtons; infinite unless it was set. */
  getContactForceThreshold() {
    return infoOf(this).settings.forceThreshold;
  }

  /**
   * Has `step` report a 'contactForce' for each of its contacts that presses harder in a tick. This does not wake it.
   * @param {number} newtons Infinity for none.
   */
  setContactForceThreshold(newtons) {
    return this.#configure(checkSetting('forceThreshold', newtons, 'contactForceThreshold'));
  }

  // ---- Mass

  /** In kilograms; infinite unless it is dynamic. */
  getMass() {
    return infoOf(this).mass.mass || Infinity;
  }

  /** In the body's frame. */
  getCenterOfMass() {
    return infoOf(this).mass.center;
  }

  /** About the centre of mass, in the body's axes: Ixx, Iyy and Izz, and the tensor's xy, xz and yz. */
  getInertia() {
    const { moments, products } = infoOf(this).mass;
    return { moments, products };
  }

  /** @param {number} kilograms The inertia changes in proportion. */
  setMass(kilograms) {
    const mass = checkNumber('mass', kilograms, MASS);
    const was = infoOf(this).mass;
    const ratio = mass / was.mass;
    /** @param {Vector} vector */
    const scaled = ({ x, y, z }) => ({ x: x * ratio, y: y * ratio, z: z * ratio });
    const moments = scaled(was.moments);
    if (was.mass > 0)
      checkNumber('The sum of the moments of inertia at that mass', moments.x + moments.y + moments.z, INERTIA_SUM);
    return this.#weigh({ mass, moments, products: scaled(was.products) });
  }

  /**
   * In the body's frame. The body stays where it is, and its inertia as it was.
   * @param {VectorArguments} args
   */
  setCenterOfMass(...args) {
    return this.#weigh({ center: leadingVector('centerOfMass', args, OFFSET)[0] });
  }

  /**
   * In kg·m², about its centre of mass and in its own axes.
   * @param {import('./mass.js').InertiaArguments} args
   */
  setInertia(...args) {
    return this.#weigh(checkInertia(args));
  }

  // ---- What it is

  /**
   * Its shapes in its own frame, as data that a builder takes.
   * @returns {import('./colliders.js').Collider[]} A hull's points are its corners, from its centroid.
   */
  getColliders() {
    const { registry, id } = linkOf(this);
    const indices = Array.from({ length: infoOf(this).colliderCount }, (_, index) => index);
    return indices.flatMap((index) => readCollider(registry.native, id, index) ?? []);
  }

  /**
   * Adds a collider, which by default has the material of its first. After any change to its solid colliders, a body's
   * centre of mass and inertia follow from them again.
   * @param {import('./colliders.js').ColliderLike} collider
   * @param {edits.Reweighing} [options]
   * @returns {number} Its index among `getColliders()`.
   */
  addCollider(collider, options) {
    return edits.addCollider(this, collider, options);
  }

  /**
   * Resizes, moves or replaces a collider. What the changes leave out stays as `getColliders` gives it.
   * @param {number} index
   * @param {Partial<import('./colliders.js').ColliderLike>} changes
   * @param {edits.Reweighing} [options]
   */
  setCollider(index, changes, options) {
    edits.setCollider(this, index, changes, options);
    return this;
  }

  /**
   * Removes a collider. Those after it move down by one.
   * @param {number} index
   * @param {edits.Reweighing} [options]
   */
  removeCollider(index, options) {
    edits.removeCollider(this, index, options);
    return this;
  }

  /**
   * Changes the heights of a height field, in rows of `columns` from a `column` and a `row` on; by default, whole rows
   * from the first. Bodies that are near wake, and those that the ground would bury are lifted with it.
   * @param {import('./meshes.js').HeightChange} change
   * @param {number} [index] Of the collider.
   */
  setHeights(change, index = 0) {
    edits.setHeights(this, change, index);
    return this;
  }

  /** @param {import('./material.js').SurfaceMaterial} material For all its colliders. */
  setMaterial(material) {
    callOn(this, 'command', 'mg_body_set_surface', encode(abi.SURFACE, checkMaterial('material', material)));
    return this;
  }

  /** The bits of the groups that it is in, and of those that it meets. */
  getCollisionFilter() {
    return infoOf(this).filter;
  }

  /**
   * Changes the groups that it is in, or those that it meets.
   * @param {{ group?: number, mask?: number }} filter
   */
  setCollisionFilter(filter) {
    const { group, mask } = checkFilter(filter, this.getCollisionFilter());
    callOn(this, 'command', 'mg_body_set_filter', group, mask);
    return this;
  }

  /** Which of its switches are on. */
  getFlags() {
    const { flags } = infoOf(this);
    return /** @type {BodyFlags} */ (
      Object.fromEntries(FLAG_NAMES.map((name) => [name, (flags & abi.BODY_FLAG[name]) !== 0]))
    );
  }

  /**
   * Changes the switches given, and leaves the others.
   * @param {Partial<BodyFlags>} changes
   */
  setFlags(changes) {
    const given = checkOptions('setFlags', changes, FLAG_NAMES);
    let { flags } = infoOf(this);
    for (const name of FLAG_NAMES) if (given[name] !== undefined) flags = withFlag(flags, name, given[name]);
    callOn(this, 'command', 'mg_body_set_flags', flags);
    return this;
  }

  /** Whether it is 'dynamic', 'kinematic' or 'static'. */
  getType() {
    return infoOf(this).type;
  }

  /**
   * It keeps its pose, its joints and, unless it becomes static, its velocity. As a dynamic body it has the mass that it
   * last had, or else that which its builder gave.
   * @param {abi.BodyType} type
   */
  setType(type) {
    const index = abi.BODY_TYPE.choices.indexOf(checkChoice('type', type, abi.BODY_TYPE.choices));
    const misfit = `This body cannot be ${type}: only convex colliders can be dynamic, and a plane is always static.`;
    return this.#change('mg_body_set_type', index, () => (this.getType() === 'dynamic' ? CLAIMED : misfit));
  }

  /** Whether it is switched on. */
  isEnabled() {
    return infoOf(this).settings.enabled;
  }

  /**
   * Switches it off or on. While off it keeps its pose and velocity, but does not move or feel a push. Nothing touches
   * it, no query finds it, and its joints hold nothing.
   * @param {boolean} enabled
   */
  setEnabled(enabled) {
    return this.#configure(checkSetting('enabled', enabled));
  }

  /** The number that you gave it, or 0. */
  getUserValue() {
    return infoOf(this).settings.userValue;
  }

  /** @param {number} value A finite number of your own, which saves, clones and replays keep. This does not wake it. */
  setUserValue(value) {
    return this.#configure(checkSetting('userValue', value));
  }

  /** The water that fills its sensor colliders, if any. */
  getWater() {
    const { water } = infoOf(this).settings;
    return water.density > 0 ? water : undefined;
  }

  /**
   * Fills its sensor colliders with water, in which dynamic bodies float or sink.
   * @param {import('./body-settings.js').WaterOptions | undefined} options Undefined drains it.
   */
  setWater(options) {
    return this.#configure(checkWater(options));
  }

  /** Whether it never moves. */
  isStatic() {
    return infoOf(this).type === 'static';
  }

  /** Whether it moves at the velocity that it is given, whatever it meets. */
  isKinematic() {
    return infoOf(this).type === 'kinematic';
  }

  /**
   * Whether it is asleep, and so costs nothing until it is disturbed.
   *
   * Bodies that touch or are joined fall asleep together, once they have stayed within 5 mm (less, if they are small)
   * for half a second. A touch, a push, a setter or the loss of their support wakes them. A body stays awake while an
   * actuator pushes it, a motor turns it, your own generator gives it a force, or it drifts with nothing to hold it.
   */
  isSleeping() {
    return infoOf(this).sleeping;
  }

  /** Ends its sleep. */
  wake() {
    callOn(this, 'command', 'mg_body_wake');
    return this;
  }

  /**
   * Whether it has been removed. This is the only call that a removed body still answers. It also keeps its `name` and
   * `id`.
   */
  isRemoved() {
    return !exists(this, 'mg_body_get_state');
  }

  /**
   * @template {Vector} T
   * @param {number} offset
   * @param {T} [target]
   */
  #vector(offset, target = /** @type {T} */ ({ x: 0, y: 0, z: 0 })) {
    const at = callOn(this, 'query', 'mg_body_get_state') + offset;
    if (typeof target !== 'object' || target === null || Array.isArray(target) || ArrayBuffer.isView(target)) {
      throw invalid('target', target, 'an object with x, y and z');
    }
    const { data } = heap;
    target.x = data.getFloat64(at, true);
    target.y = data.getFloat64(at + 8, true);
    target.z = data.getFloat64(at + 16, true);
    return target;
  }

  /**
   * @param {Vector} position
   * @param {Quaternion} rotation
   */
  #place(position, rotation) {
    callOn(this, 'command', 'mg_body_set_pose', encode(VEC3, position), encode(QUAT, rotation));
    return this;
  }

  /**
   * @param {string} call
   * @param {string} name
   * @param {VectorArguments} args
   */
  #turn(call, name, args) {
    const [angular] = leadingVector(name, args, FORCE);
    callOn(this, 'command', call, encode(abi.PUSH, { linear: ZERO, angular, point: ZERO, atPoint: false }));
    return this;
  }

  /** @param {Partial<abi.BodySettings>} changes */
  #configure(changes) {
    return this.#change(
      'mg_body_configure',
      encode(abi.BODY_SETTINGS, { ...infoOf(this).settings, ...changes }),
      () => CLAIMED,
    );
  }

  /**
   * @param {string} call
   * @param {import('../runtime/native.js').Argument} argument
   * @param {() => string} conflict Why a body that the world lists would refuse.
   */
  #change(call, argument, conflict) {
    const { registry, id } = linkOf(this);
    explained(() => callOn(this, 'command', call, argument), {
      CONFLICT: () => new MangonelError('CONFLICT', registry.listed(id) ? conflict() : HIDDEN),
    });
    return this;
  }

  /** @param {Partial<ReturnType<typeof abi.MASS_DEF.read>>} changes */
  #weigh(changes) {
    const { type, mass } = infoOf(this);
    if (type !== 'dynamic') throw new MangonelError('CONFLICT', `A ${type} body has no mass to change.`);
    callOn(this, 'command', 'mg_body_set_mass', encode(abi.MASS_DEF, { ...mass, ...changes }));
    return this;
  }

  /**
   * @param {string} call
   * @param {Vector} velocity
   */
  #move(call, { x, y, z }) {
    explained(() => callOn(this, 'command', call, x, y, z), {
      CONFLICT: () => new MangonelError('CONFLICT', 'A static body cannot be given a velocity.'),
    });
    return this;
  }
}

/**
 * The id of a body that a user passed, which must be alive in this world.
 * @param {Registry} registry
 * @param {string} name
 * @param {unknown} body
 */
export function livingId(registry, name, body) {
  const id = registry.idOf(name, body, SimBody, 'SimBody');
  callOn(/** @type {SimBody} */ (body), 'query', 'mg_body_get_state');
  return id;
}
