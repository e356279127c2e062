import { checkBoolean, checkNumber, checkObject, checkOptions, invalid, leadingVector } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import * as abi from './abi.js';
import { checkHoldsWater, checkLocks, checkSetting, checkWater, USUAL_SETTINGS } from './body-settings.js';
import { checkCollider, checkFilter, optionsOf } from './colliders.js';
import { checkPose, checkRotation } from './geometry.js';
import { encodeName } from './labels.js';
import { checkInertia } from './mass.js';
import { checkMaterial } from './material.js';
import { ALL_BITS, IDENTITY, MASS, OFFSET, POSITION, SIZE, SPEED, ZERO } from './ranges.js';
import { checkRobotId } from './robot-id.js';

/** @import { VectorLike } from '../runtime/checks.js' */
/** @import { AxisOption, CheckedCollider, ColliderLike, ColliderOptions, HullOptions, Points } from './colliders.js' */
/** @import { Heights, MeshParts, Triangles } from './meshes.js' */
/** @import { RobotStation } from './robot-id.js' */
/**
 * @template {unknown[]} [Rest=[]]
 * @typedef {[vector: VectorLike, ...Rest] | [x: number, y: number, z: number, ...Rest]} VectorArguments
 */

/** @param {string | undefined} name */
function blankPlan(name) {
  return {
    name,
    /** @type {RobotStation | undefined} */
    robotId: undefined,
    /** @type {ReturnType<typeof abi.BODY_STATE.read>} */
    state: { position: ZERO, rotation: IDENTITY, linearVelocity: ZERO, angularVelocity: ZERO },
    /** @type {ReturnType<typeof abi.MASS_DEF.read>} */
    mass: { mass: 0, density: 0, center: ZERO, moments: ZERO, products: ZERO, hasCenter: false, hasInertia: false },
    filter: { group: 1, mask: ALL_BITS },
    flags: 0,
    settings: { ...USUAL_SETTINGS },
    hasSettings: true,
    isStatic: false,
    isKinematic: false,
    material: checkMaterial('material', {}),
    hasSurface: true,
    /** @type {CheckedCollider[]} */
    colliders: [],
  };
}

/** @type {(builder: SimBodyBuilder) => ReturnType<typeof blankPlan>} */
let planIn;

/**
 * Describes a body for `SimWorld.addBody`. Its calls go in any order, and one builder can make many bodies. Each call
 * for a collider adds one, so several make a compound.
 */
export class SimBodyBuilder {
  #plan;

  static {
    planIn = (builder) => builder.#plan;
  }

  /** @param {string} [name] For `findBody`. */
  constructor(name) {
    if (name !== undefined) encodeName(name);
    this.#plan = blankPlan(name);
  }

  /**
   * Of its origin, in metres.
   * @param {VectorArguments} args
   */
  position(...args) {
    [this.#plan.state.position] = leadingVector('position', args, POSITION);
    return this;
  }

  /**
   * Its rotation at the start: a quaternion as `{x, y, z, w}` or `[x, y, z, w]`, WPILib's `{ quaternion: { W, X, Y, Z }
   * }`, or `{ roll, pitch, yaw }` in radians about the fixed x, y and z axes, in that order.
   * @param {import('./geometry.js').RotationLike} rotation
   */
  rotation(rotation) {
    this.#plan.state.rotation = checkRotation('rotation', rotation);
    return this;
  }

  /** @param {import('./geometry.js').PoseLike} pose A Pose2d leaves the height as it is. */
  pose(pose) {
    const { translation, rotation } = checkPose('pose', pose);
    const { state } = this.#plan;
    state.position = { ...state.position, ...translation };
    state.rotation = rotation;
    return this;
  }

  /**
   * In m/s.
   * @param {VectorArguments} args
   */
  linearVelocity(...args) {
    [this.#plan.state.linearVelocity] = leadingVector('linearVelocity', args, SPEED);
    return this;
  }

  /**
   * In rad/s.
   * @param {VectorArguments} args
   */
  angularVelocity(...args) {
    [this.#plan.state.angularVelocity] = leadingVector('angularVelocity', args, SPEED);
    return this;
  }

  /** @param {number} kilograms 1, if neither this nor a density is given. */
  mass(kilograms) {
    this.#plan.mass.mass = checkNumber('mass', kilograms, MASS);
    return this;
  }

  /** @param {number} kilogramsPerCubicMetre Gives the mass, unless that is set. */
  density(kilogramsPerCubicMetre) {
    this.#plan.mass.density = checkNumber('density', kilogramsPerCubicMetre, MASS);
    return this;
  }

  /**
   * In place of that of the colliders, filled evenly.
   * @param {import('./mass.js').InertiaArguments} args
   */
  inertia(...args) {
    Object.assign(this.#plan.mass, checkInertia(args));
    return this;
  }

  /**
   * In the body's frame, in place of the colliders' centre.
   * @param {VectorArguments} args
   */
  centerOfMass(...args) {
    Object.assign(this.#plan.mass, { center: leadingVector('centerOfMass', args, OFFSET)[0], hasCenter: true });
    return this;
  }

  /**
   * The material of those of its colliders that have none of their own. What it leaves out is as in `Material.DEFAULT`.
   * @param {import('./material.js').SurfaceMaterial} material
   */
  material(material) {
    this.#plan.material = checkMaterial('material', material);
    return this;
  }

  /**
   * Adds a collider that is given as data, as `SimBody.getColliders` returns them.
   * @param {ColliderLike} collider
   */
  collider(collider) {
    if (this.#plan.colliders.length === abi.MAX_COLLIDERS) {
      throw new MangonelError('LIMIT_EXCEEDED', `A body may have ${abi.MAX_COLLIDERS} colliders, and no more.`);
    }
    this.#plan.colliders.push(checkCollider('collider', collider));
    return this;
  }

  /**
   * Adds a ball, of a radius in metres.
   * @param {number} radius
   * @param {ColliderOptions} [options]
   */
  sphereCollider(radius, options) {
    return this.#shape({ type: 'sphere', radius }, options);
  }

  /**
   * Half the box's length along each axis.
   * @param {VectorArguments<[options?: ColliderOptions]>} args
   */
  boxCollider(...args) {
    const [halfExtents, options] = leadingVector('halfExtents', args, SIZE);
    return this.#shape({ type: 'box', halfExtents }, options);
  }

  /**
   * A capsule, along z unless it is given another `axis`.
   * @param {number} radius
   * @param {number} halfHeight From its centre to that of either cap.
   * @param {ColliderOptions & AxisOption} [options]
   */
  capsuleCollider(radius, halfHeight, options) {
    return this.#shape({ type: 'capsule', radius, halfHeight }, options);
  }

  /**
   * A cylinder, along z unless it is given another `axis`.
   * @param {number} radius
   * @param {number} halfHeight From its centre to either end.
   * @param {ColliderOptions & AxisOption} [options]
   */
  cylinderCollider(radius, halfHeight, options) {
    return this.#shape({ type: 'cylinder', radius, halfHeight }, options);
  }

  /**
   * A cone, whose tip points along z unless it is given another `axis`. Its position is halfway from base to tip.
   * @param {number} radius Of its base.
   * @param {number} halfHeight
   * @param {ColliderOptions & AxisOption} [options]
   */
  coneCollider(radius, halfHeight, options) {
    return this.#shape({ type: 'cone', radius, halfHeight }, options);
  }

  /**
   * A surface of triangles, which is solid from both sides, for a static or kinematic body.
   * @param {Triangles & MeshParts & ColliderOptions} mesh
   * @param {ColliderOptions} [options]
   */
  meshCollider(mesh, options) {
    return this.#shape({ ...checkObject('mesh', mesh), type: 'mesh' }, options);
  }

  /**
   * Ground that is given by a grid of heights, for a static or kinematic body.
   * @param {Heights & MeshParts & ColliderOptions} field
   * @param {ColliderOptions} [options]
   */
  heightFieldCollider(field, options) {
    return this.#shape({ ...checkObject('field', field), type: 'heightField' }, options);
  }

  /**
   * The convex hull of the points.
   * @param {Points} points
   * @param {ColliderOptions & HullOptions} [options]
   */
  hullCollider(points, options) {
    return this.#shape({ type: 'hull', points }, options);
  }

  /**
   * All of space behind a plane, given by its normal and its distance from the origin along that. It makes the body
   * static.
   * @param {VectorArguments<[offset?: number, options?: ColliderOptions]>} args
   */
  planeCollider(...args) {
    const [normal, offset, options] = leadingVector('normal', args);
    return this.#shape({ type: 'plane', normal, offset: /** @type {number} */ (offset) }, options);
  }

  /**
   * Two bodies meet only if the group of each shares a bit with the mask of the other.
   * @param {{ group?: number, mask?: number }} filter By default, group 1 and every bit of the mask.
   */
  collisionFilter(filter) {
    this.#plan.filter = checkFilter(filter, this.#plan.filter);
    return this;
  }

  /** @param {RobotStation | string} id One of `RobotId`, for `findRobot`. */
  robotId(id) {
    this.#plan.robotId = checkRobotId(id);
    return this;
  }

  /** It never moves. */
  isStatic(on = true) {
    this.#plan.isStatic = checkBoolean('isStatic', on);
    return this;
  }

  /** It moves at the velocity that it is given, whatever it meets. */
  isKinematic(on = true) {
    this.#plan.isKinematic = checkBoolean('isKinematic', on);
    return this;
  }

  /** The world's gravity does not pull it. */
  noGravity(on = true) {
    return this.#flag('noGravity', on);
  }

  /** It passes through everything. */
  noCollision(on = true) {
    return this.#flag('noCollision', on);
  }

  /** Nothing that it meets can turn it. */
  fixedRotation(on = true) {
    return this.#flag('fixedRotation', on);
  }

  /** `step` reports when its contacts begin and end. */
  contactEvents(on = true) {
    return this.#flag('contactEvents', on);
  }

  /** With false, it starts switched off, as after `SimBody.setEnabled(false)`. */
  isEnabled(on = true) {
    return this.#set(checkSetting('enabled', on, 'isEnabled'));
  }

  /**
   * Locks axes of the world. `{ alongY: true, aboutX: true, aboutZ: true }` keeps it in a plane, as in a 2D game.
   * @param {Partial<import('./body-settings.js').Locks>} locks
   */
  locks(locks) {
    return this.#set(checkLocks(locks, this.#plan.settings.locks));
  }

  /** @param {number} scale Multiplies the gravity that it feels, and its buoyancy. */
  gravityScale(scale) {
    return this.#set(checkSetting('gravityScale', scale));
  }

  /** @param {number} value A finite number of your own, which saves, clones and replays keep. */
  userValue(value) {
    return this.#set(checkSetting('userValue', value));
  }

  /** @param {number} newtons `step` reports a 'contactForce' for each of its contacts that presses harder in a tick. */
  contactForceThreshold(newtons) {
    return this.#set(checkSetting('forceThreshold', newtons, 'contactForceThreshold'));
  }

  /**
   * Fills its sensor colliders with water, in which dynamic bodies float or sink.
   * @param {import('./body-settings.js').WaterOptions} [options]
   */
  water(options = {}) {
    return this.#set(checkWater(options));
  }

  /** @param {Partial<import('./abi.js').BodySettings>} changes */
  #set(changes) {
    Object.assign(this.#plan.settings, changes);
    return this;
  }

  /**
   * @param {ColliderLike} shape
   * @param {unknown} options
   */
  #shape(shape, options) {
    const given = checkOptions(
      `${shape.type}Collider`,
      /** @type {ColliderOptions} */ (options),
      optionsOf(shape.type),
    );
    return this.collider({ ...shape, ...given });
  }

  /**
   * @param {keyof typeof abi.BODY_FLAG} name
   * @param {boolean} on
   */
  #flag(name, on) {
    this.#plan.flags = withFlag(this.#plan.flags, name, on);
    return this;
  }
}

/** @type {(flags: number, name: keyof typeof abi.BODY_FLAG, on: unknown) => number} */
export const withFlag = (flags, name, on) =>
  checkBoolean(name, on) ? flags | abi.BODY_FLAG[name] : flags & ~abi.BODY_FLAG[name];

/**
 * What a builder describes, with its parts checked against each other.
 * @param {unknown} builder
 */
export function finishPlan(builder) {
  if (!(builder instanceof SimBodyBuilder)) throw invalid('The argument of addBody', builder, 'a SimBodyBuilder');
  const plan = planIn(builder);
  const isStatic = plan.isStatic || plan.colliders.some(({ type }) => type === 'plane');
  if (isStatic && plan.isKinematic) {
    throw new MangonelError('INVALID_ARGUMENT', 'A kinematic body cannot also be static, or have a plane collider.');
  }
  if (plan.settings.water.density > 0 && !plan.colliders.some(({ sensor }) => sensor)) {
    throw new MangonelError(
      'INVALID_ARGUMENT',
      'Water fills sensors, so its body needs a collider with `sensor: true`.',
    );
  }
  checkHoldsWater('INVALID_ARGUMENT', plan.settings, plan.colliders);
  const misfit = !isStatic && !plan.isKinematic && plan.colliders.find(({ meshData }) => meshData);
  if (misfit) {
    const advice = 'call isStatic() or isKinematic(), or give a moving body hulls';
    throw new MangonelError('INVALID_ARGUMENT', `A dynamic body cannot have a ${misfit.type} collider: ${advice}.`);
  }
  /** @type {'static' | 'kinematic' | 'dynamic'} */
  const type = isStatic ? 'static' : plan.isKinematic ? 'kinematic' : 'dynamic';
  return { ...plan, type, mass: plan.mass.mass || plan.mass.density ? plan.mass : { ...plan.mass, mass: 1 } };
}
