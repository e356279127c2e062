/** @import { Hit, Pointing } from './picking.js' */
/** @import { SimBody } from './shapes.js' */
import { Object3D } from 'three';
import { SimWorld } from '../index.js';
import { checkNumber, checkOptions, invalid } from '../runtime/checks.js';
import { BodiesView } from './bodies-view.js';
import { pickIn } from './picking.js';
import { colliderParts } from './shapes.js';

const BODY_COLOR = 0xb3ac9d;

/**
 * Draws a world's bodies as their colliders, in metres and in the world's own axes, with one draw call for each kind of
 * shape. Planes have no edge to draw to, and are left out, as are bodies that are switched off. Water is translucent.
 */
export class WorldView extends Object3D {
  #world;
  #bodies;

  /**
   * @param {SimWorld} world
   * @param {{ colorOf?: (body: SimBody) => number | null }} [options] `colorOf`: a body's sRGB colour, as 0xRRGGBB, or
   *   null for one that you draw yourself. It is asked once for each body, and again when its colliders change.
   */
  constructor(world, options) {
    super();
    if (!(world instanceof SimWorld)) throw invalid('world', world, 'a SimWorld');
    const { colorOf = () => BODY_COLOR } = checkOptions('WorldView', options, ['colorOf']);
    if (typeof colorOf !== 'function') throw invalid('colorOf', colorOf, 'a function');
    this.#world = world;
    this.#bodies = new BodiesView(world, (body) => {
      const color = colorOf(body);
      return color === null ? [] : colliderParts(body, color);
    });
    this.add(this.#bodies);
    this.update();
  }

  /**
   * Catches up with the world. Call it before each frame.
   * @param {number} [alpha] From `advance`: 0 draws bodies where they were before the last tick, 1 where they are.
   */
  update(alpha = 1) {
    this.#bodies.update(checkNumber('alpha', alpha, { min: 0, max: 1 }));
  }

  /**
   * Where the last `update` put a body, drawn or not, in the scene's frame. A camera or a model of your own that follows
   * this moves as smoothly as the rest.
   * @param {SimBody} body
   */
  poseOf(body) {
    return this.#bodies.poseOf(body);
  }

  /**
   * The nearest body that a ray meets, planes included, and the number of its collider.
   * @param {Pointing} ray A THREE.Raycaster or a THREE.Ray.
   * @returns {(Hit & { body: SimBody, collider: number }) | undefined}
   */
  pick(ray) {
    return pickIn(this, ray, ({ origin, direction }) => this.#world.raycast({ origin, direction }));
  }

  /**
   * Frees the view's GPU memory, and takes it out of its scene. The world is left as it is.
   * @override
   */
  dispose() {
    this.#bodies.dispose();
    this.removeFromParent();
    super.dispose?.();
  }
}
