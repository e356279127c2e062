import { POSITION, SPEED } from '../rigid/ranges.js';
import { callOn, exists, Handle, linkOf } from '../rigid/registry.js';
import { VEC3 } from '../runtime/abi.js';
import { checkBoolean, checkNumber, leadingVector } from '../runtime/checks.js';
import { encode } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { CHARACTER_DEF, CHARACTER_STATE } from './abi.js';
import { checkCharacterConfig } from './config.js';

/** @import { VectorArguments } from '../rigid/builder.js' */
/** @import { Vector } from '../runtime/checks.js' */
/** @import { CharacterConfig } from './config.js' */
/**
 * @typedef {object} CharacterGround
 * @property {import('../rigid/body.js').SimBody} body
 * @property {number} collider Its index among that body's.
 * @property {Vector} point
 * @property {Vector} normal Of the surface, also where the character stands on its edge.
 * @property {Vector} velocity With which it carries the character.
 */

/** An upright capsule that walks, jumps and crouches in a world. Up is against the world's gravity. */
export class Character extends Handle {
  /**
   * @param {import('../rigid/registry.js').Registry} registry
   * @param {number} id
   * @internal
   */
  constructor(registry, id) {
    super(registry, id, 'character');
    /**
     * What events and queries name, and what takes forces, impulses and filters. Its origin is at the feet.
     * @readonly
     */
    this.body = registry.body(id);
  }

  /**
   * Sets the velocity that it seeks against the ground, until this is next called. The part along up is ignored. Off the
   * ground it steers towards it, and zero lets it fly on as it is.
   * @param {VectorArguments} args
   */
  walk(...args) {
    const [{ x, y, z }] = leadingVector('velocity', args, SPEED);
    callOn(this, 'command', 'mg_character_walk', x, y, z);
    return this;
  }

  /**
   * Has it leave the ground in the next tick, to rise by speed² / 2g. Off the ground this does nothing.
   * @param {number} speed In m/s.
   */
  jump(speed) {
    callOn(this, 'command', 'mg_character_jump', checkNumber('speed', speed, { ...SPEED, min: 0 }));
    return this;
  }

  /**
   * Has it crouch in the next tick. With false, it stands up as soon as there is room.
   * @param {boolean} [crouches]
   */
  crouch(crouches = true) {
    callOn(this, 'command', 'mg_character_crouch', Number(checkBoolean('crouches', crouches)));
    return this;
  }

  /**
   * Puts its feet at a position, with no path between, and at rest. It goes on seeking the velocity of `walk`.
   * @param {VectorArguments} args
   */
  teleport(...args) {
    callOn(this, 'command', 'mg_character_teleport', encode(VEC3, leadingVector('position', args, POSITION)[0]));
    return this;
  }

  /**
   * Of its feet.
   * @returns {Vector}
   */
  getPosition() {
    return this.#read('position');
  }

  /**
   * In the world's frame. A step up or down is no part of it.
   * @returns {Vector}
   */
  getVelocity() {
    return this.#read('velocity');
  }

  /**
   * A unit vector against gravity. With no gravity, it stays as it was.
   * @returns {Vector}
   */
  getUp() {
    return this.#read('up');
  }

  /**
   * From its feet to the top of its head, as it stands or crouches now.
   * @returns {number}
   */
  getHeight() {
    return this.#read('height');
  }

  /**
   * Whether it is crouching, which it may be after `crouch(false)` for want of room.
   * @returns {boolean}
   */
  isCrouching() {
    return this.#read('crouching');
  }

  /** Whether it stands on something, and so can jump. A slope that is steeper than `maxSlope` does not count. */
  isGrounded() {
    return this.#read('ground').body !== 0;
  }

  /**
   * What it stands on, or undefined.
   * @returns {CharacterGround | undefined}
   */
  getGround() {
    const { body, collider, point, normal, velocity } = this.#read('ground');
    return body === 0 ? undefined : { body: linkOf(this).registry.body(body), collider, point, normal, velocity };
  }

  /**
   * Its options, as they are now.
   * @returns {CharacterConfig}
   */
  getConfig() {
    return CHARACTER_DEF.read(callOn(this, 'query', 'mg_character_get_def'));
  }

  /**
   * Changes some of its options. Its feet stay where they are.
   * @param {Partial<CharacterConfig>} changes
   */
  configure(changes) {
    const def = encode(CHARACTER_DEF, checkCharacterConfig('configure', changes, this.getConfig()));
    explained(() => callOn(this, 'command', 'mg_character_configure', def), {
      CONFLICT: 'A character can be configured only while its body is an enabled, dynamic capsule.',
    });
    return this;
  }

  /** Whether it has left its world, or the world was disposed of. */
  isRemoved() {
    return !exists(this, 'mg_character_get_def');
  }

  /** @param {'position' | 'velocity' | 'up' | 'ground' | 'height' | 'crouching'} name One member of its state. */
  #read(name) {
    const { layout, offset } = CHARACTER_STATE.fields[name];
    return layout.read(callOn(this, 'query', 'mg_character_get_state') + offset);
  }
}
