// Keeps a body as its component's props describe it, and changes only what they have changed.
/** @import { Object3D } from 'three' */
/** @import { ForceGenerator } from '../index.js' */
/** @import { ColliderLike } from '../rigid/colliders.js' */
/** @import { ColliderSource } from './follower.js' */
/** @import { Placement } from './placement.js' */
/** @import { BodySettings } from './props.js' */
/** @import { Simulation } from './simulation.js' */
import { SimBodyBuilder } from '../index.js';
import { IDENTITY, ZERO } from '../rigid/ranges.js';
import { MangonelError } from '../runtime/errors.js';
import { settingsOf } from './body-settings.js';
import { Follower } from './follower.js';
import { inScene } from './placement.js';
import { sameValue } from './same-value.js';

/** @typedef {ColliderSource & { key: unknown, collider: ColliderLike }} Part */

export class MountedBody {
  #simulation;
  #follower;
  /** @type {Part[]} */
  #parts = [];
  /** What was last given to the engine, by name. Anything that a user has set through the body is left alone. */
  #applied = new Map();
  /** @type {ForceGenerator | undefined} */
  #drag;

  /**
   * @param {Simulation} simulation
   * @param {Object3D} object
   */
  constructor(simulation, object) {
    this.#simulation = simulation;
    this.body = simulation.world.addBody(new SimBodyBuilder());
    this.#follower = new Follower(simulation, this.body, object);
    this.#applied.set('type', 'dynamic').set('isEnabled', true);
  }

  /**
   * @param {BodySettings} props
   * @param {Placement} local Where the props put it in its parent.
   * @param {Part[]} parts
   * @param {boolean} awaitsMeshes Whether its colliders are to come from meshes, which may still be loading.
   */
  update(props, local, parts, awaitsMeshes) {
    const { body } = this;
    if (body.isRemoved()) return;
    const { type, weight, damping, ...settings } = settingsOf(props);
    const isDynamic = type === 'dynamic';
    if (isDynamic && parts.some(({ collider }) => collider.type === 'mesh' || collider.type === 'heightField')) {
      const cure = 'Use "hull" colliders, or a fixed or kinematic type.';
      throw new MangonelError('CONFLICT', `A dynamic <RigidBody> cannot have a trimesh or a height field. ${cure}`);
    }
    const { position, rotation } = inScene(this.#follower.object, local);
    this.#apply('position', local.position, () => body.setPosition(position));
    this.#apply('rotation', local.rotation, () => body.setRotation(rotation));

    // A body is never dynamic while it has a mesh, and has water only while it has a sensor.
    if (!isDynamic) this.#apply('type', type, () => body.setType(type));
    if (settings.water === undefined) this.#apply('water', undefined, () => body.setWater(undefined));
    this.#applied.set('weight', this.#setColliders(parts, weight) ? weight : this.#applied.get('weight'));
    this.#apply('weight', weight, () => this.#weigh(weight));
    this.#apply('type', type, () => body.setType(type));
    this.#apply('water', settings.water, (water) => body.setWater(water));
    this.#apply('locks', settings.locks, (locks) => body.setLocks(locks));
    this.#apply('filter', settings.filter, (filter) => body.setCollisionFilter(filter));
    this.#apply('gravityScale', settings.gravityScale, (scale) => body.setGravityScale(scale));
    this.#apply('linear', settings.linearVelocity, (to) => to === undefined || body.setLinearVelocity(to));
    this.#apply('angular', settings.angularVelocity, (to) => to === undefined || body.setAngularVelocity(to));
    this.#damp(isDynamic ? damping : { linear: 0, angular: 0 });
    // Without colliders it would fall through the floor.
    this.#apply('isEnabled', !(isDynamic && awaitsMeshes && parts.length === 0), (is) => body.setEnabled(is));
    this.#follower.listen(props, this.#parts);
    if (!this.#applied.has('foundation')) this.#applied.set('foundation', props.foundation && this.#found());
  }

  remove() {
    this.#follower.stop();
    if (!this.body.isRemoved()) this.#simulation.world.removeBody(this.body);
  }

  /** @type {<T>(name: string, value: T, set: (value: T) => unknown) => void} */
  #apply(name, value, set) {
    if (sameValue(this.#applied.get(name), value)) return;
    set(value);
    this.#applied.set(name, value);
  }

  /**
   * Colliders that stay are changed in place, and so keep their contacts.
   * @param {Part[]} parts
   * @param {{ mass?: number, density?: number }} weight
   * @returns {boolean} Whether any changed, which weighs the body anew.
   */
  #setColliders(parts, weight) {
    const wanted = new Map(parts.map((part) => [part.key, part]));
    let hasChanged = false;
    for (let i = this.#parts.length - 1; i >= 0; i--) {
      const [old, part] = [this.#parts[i], wanted.get(this.#parts[i].key)];
      hasChanged ||= !part || !sameValue(part.collider, old.collider);
      if (part?.collider.type !== old.collider.type) {
        this.body.removeCollider(i, weight);
        this.#parts.splice(i, 1);
        continue;
      }
      if (!sameValue(part.collider, old.collider)) {
        const { collisionFilter = null, position = ZERO, rotation = IDENTITY } = part.collider;
        this.body.setCollider(i, { ...part.collider, collisionFilter, position, rotation }, weight);
      }
      this.#parts[i] = part;
      wanted.delete(part.key);
    }
    for (const part of wanted.values()) {
      this.body.addCollider(part.collider, weight);
      this.#parts.push(part);
    }
    return hasChanged || wanted.size > 0;
  }

  /** @param {{ mass?: number, density?: number }} weight */
  #weigh(weight) {
    if (this.#parts.length > 0) this.body.setCollider(0, {}, weight);
    else if (weight.mass !== undefined && this.body.getType() === 'dynamic') this.body.setMass(weight.mass);
  }

  /** @param {{ linear: number, angular: number }} rates */
  #damp({ linear, angular }) {
    const { body } = this;
    const { world } = this.#simulation;
    const moments = angular > 0 ? Object.values(body.getInertia().moments) : [0];
    const drag = [linear && linear * body.getMass(), (angular * moments.reduce((sum, each) => sum + each)) / 3];
    this.#apply('drag', drag, () => {
      if (this.#drag) world.removeForce(this.#drag);
      this.#drag = linear + angular > 0 ? world.addDragForce(body, drag[0], drag[1]) : undefined;
    });
  }

  #found() {
    const { siege } = this.#simulation;
    if (!siege) throw new MangonelError('NOT_FOUND', 'A <RigidBody> that is a foundation must be inside a <Siege>.');
    return siege.addFoundation(this.body);
  }
}
