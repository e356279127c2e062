import { LIST } from '../runtime/abi.js';
import { leadingVector } from '../runtime/checks.js';
import { encode, readAll } from '../runtime/layout.js';
import * as abi from './abi.js';
import * as motion from './body-motion.js';
import * as properties from './body-properties.js';
import { checkLocks, checkSetting, describeLocks } from './body-settings.js';
import * as edits from './collider-edits.js';
import { checkFilter, readCollider } from './colliders.js';
import { actuatorOf, encodePush } from './forces.js';
import { checkPose, checkRotation, toAngles } from './geometry.js';
import { checkInertia } from './mass.js';
import { checkMaterial } from './material.js';
import { OFFSET, POSITION, SPEED } from './ranges.js';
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
     * No other body of this world ever has it, unless the world goes back by `restore`. It is the same in a copy of the world.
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
    return motion.readVector(this, motion.POSITION_AT, target);
  }

  /**
   * As a unit quaternion.
   * @template {Quaternion} [T=Quaternion]
   * @param {T} [target]
   */
  getRotation(target) {
    return motion.readRotation(this, target);
  }

  /**
   * Of the centre of mass.
   * @template {Vector} [T=Vector]
   * @param {T} [target]
   */
  getLinearVelocity(target) {
    return motion.readVector(this, motion.LINEAR_VELOCITY_AT, target);
  }

  /**
   * In rad/s.
   * @template {Vector} [T=Vector]
   * @param {T} [target]
   */
  getAngularVelocity(target) {
    return motion.readVector(this, motion.ANGULAR_VELOCITY_AT, target);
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
    motion.place(this, leadingVector('position', args, POSITION)[0], this.getRotation());
    return this;
  }

  /**
   * Turns it to that rotation at once.
   * @param {import('./geometry.js').RotationLike} rotation
   */
  setRotation(rotation) {
    motion.place(this, this.getPosition(), checkRotation('rotation', rotation));
    return this;
  }

  /** @param {import('./geometry.js').PoseLike} pose A Pose2d leaves the height as it is. */
  setPose(pose) {
    const { translation, rotation } = checkPose('pose', pose);
    motion.place(this, { ...this.getPosition(), ...translation }, rotation);
    return this;
  }

  /**
   * In m/s.
   * @param {VectorArguments} args
   */
  setLinearVelocity(...args) {
    motion.setVelocity(this, 'mg_body_set_linear_velocity', leadingVector('linearVelocity', args, SPEED)[0]);
    return this;
  }

  /**
   * In rad/s.
   * @param {VectorArguments} args
   */
  setAngularVelocity(...args) {
    motion.setVelocity(this, 'mg_body_set_angular_velocity', leadingVector('angularVelocity', args, SPEED)[0]);
    return this;
  }

  /**
   * Takes a kinematic body to a position, and a rotation if one is given, in the next tick. It pushes and carries what
   * it touches, arrives exactly, and then stops. Setting its pose or a velocity calls the move off.
   * @param {VectorArguments<[rotation?: import('./geometry.js').RotationLike]>} args
   */
  moveTo(...args) {
    motion.moveTo(this, args);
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
    properties.configure(this, checkLocks(changes, infoOf(this).settings.locks));
    return this;
  }

  // ---- Pushing. Only a dynamic body feels it.

  /** What gravity, and buoyancy, are multiplied by for it. */
  getGravityScale() {
    return infoOf(this).settings.gravityScale;
  }

  /** @param {number} scale Multiplies the gravity that it feels, and its buoyancy. */
  setGravityScale(scale) {
    properties.configure(this, checkSetting('gravityScale', scale));
    return this;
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
    motion.turn(this, 'mg_body_apply_impulse', 'angularImpulse', args);
    return this;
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
    motion.turn(this, 'mg_body_apply_force', 'torque', args);
    return this;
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
    properties.configure(this, checkSetting('forceThreshold', newtons, 'contactForceThreshold'));
    return this;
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
    properties.scaleMass(this, kilograms);
    return this;
  }

  /**
   * In the body's frame. The body stays where it is, and its inertia as it was.
   * @param {VectorArguments} args
   */
  setCenterOfMass(...args) {
    properties.weigh(this, { center: leadingVector('centerOfMass', args, OFFSET)[0] });
    return this;
  }

  /**
   * In kg·m², about its centre of mass and in its own axes.
   * @param {import('./mass.js').InertiaArguments} args
   */
  setInertia(...args) {
    properties.weigh(this, checkInertia(args));
    return this;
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
   * Adds a collider, which by default has the body's material. After any change to its solid colliders, a body's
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
   * `collisionFilter: null` removes its own filter.
   * @param {number} index
   * @param {edits.ColliderChanges} changes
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
   * from the first. Bodies that are near wake, and those that the ground would bury are lifted with it, along with what
   * they bear, as far as there is room above.
   * @param {import('./meshes.js').HeightChange} change
   * @param {number} [index] Of the collider.
   */
  setHeights(change, index = 0) {
    edits.setHeights(this, change, index);
    return this;
  }

  /** @param {import('./material.js').SurfaceMaterial} material For all its colliders, and those that are added later. */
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
    return properties.describeFlags(infoOf(this).flags);
  }

  /**
   * Changes the switches given, and leaves the others.
   * @param {Partial<BodyFlags>} changes
   */
  setFlags(changes) {
    properties.setFlags(this, changes);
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
    properties.setType(this, type);
    return this;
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
    properties.configure(this, checkSetting('enabled', enabled));
    return this;
  }

  /** The number that you gave it, or 0. */
  getUserValue() {
    return infoOf(this).settings.userValue;
  }

  /** @param {number} value A finite number of your own, which saves, clones and replays keep. This does not wake it. */
  setUserValue(value) {
    properties.configure(this, checkSetting('userValue', value));
    return this;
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
    properties.setWater(this, options);
    return this;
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
