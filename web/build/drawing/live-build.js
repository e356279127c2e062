/** @import { SiegeWorld, SimBody } from 'mangonel' */
/** @import { Door } from '../../common/fittings.js' */
import { SiegeView } from 'mangonel/three';
import { Object3D } from 'three';
import { cord, quaternionOf, shapesOfDoor } from '../kit/solids.js';
import { patternOf } from '../palette.js';
import { CART_SHAPES } from '../trials/cart.js';
import { ShapesMesh } from './shapes-mesh.js';

const BODY_COLORS = new Map([
  ['load', 0x33363b],
  ['knot', 0xd9c08a],
]);

/** A build while it is tested or walked through: its siege, with its doors, its ropes and any cart. */
export class LiveBuild extends Object3D {
  #world;
  #ropes = new ShapesMesh();
  /** @type {Map<SimBody, ShapesMesh>} */
  #models = new Map();

  /**
   * @param {SiegeWorld} siege
   * @param {Door[]} doors In the order in which they were hung.
   */
  constructor(siege, doors) {
    super();
    this.#world = siege.world;
    this.view = new SiegeView(siege, {
      colorOf: (tag) => tag,
      patternOf,
      bodyColorOf: ({ name = '' }) => BODY_COLORS.get(name) ?? null,
    });
    const leaves = doors.map((door) => shapesOfDoor(door, {}));
    for (const body of siege.world.getBodies()) {
      const shapes = body.name === 'door' ? leaves.shift() : CART_SHAPES[body.name ?? ''];
      if (shapes) this.#models.set(body, new ShapesMesh().show(shapes));
    }
    this.add(this.view, this.#ropes, ...this.#models.values());
  }

  update() {
    this.view.update();
    for (const [body, model] of this.#models) {
      model.visible = !body.isRemoved();
      if (!model.visible) continue;
      const { translation, rotation } = body.getPose();
      model.position.copy(translation);
      model.quaternion.copy(quaternionOf(rotation));
    }
    const ropes = this.#world.getJoints().filter(({ type }) => type === 'rope');
    this.#ropes.show(ropes.map((rope) => rope.getAnchors()).map(({ anchorA, anchorB }) => cord(anchorA, anchorB)));
  }

  /** @override */
  dispose() {
    for (const part of [this.view, this.#ropes, ...this.#models.values()]) part.dispose();
    this.removeFromParent();
  }
}
