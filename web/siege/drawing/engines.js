// The engine that is in hand, loaded and facing its target, or the one that has just shot.
/** @import { Vector } from 'mangonel' */
/** @import { Object3D } from 'three' */
/** @import { Battle } from '../rules/battle.js' */
import { Group, MathUtils, Vector3 } from 'three';
import { bearing, facing } from '../../common/vectors.js';
import { ramOf } from '../rules/ram.js';
import { ARM, BOX, COCKED, slingOf } from '../rules/trebuchet.js';
import * as models from './models.js';

/** @typedef {{ type: string, from: Vector, target: Vector }} Laying */
/** @typedef {(model: Object3D, body: import('mangonel').SimBody) => void} Follow Puts a model where a body is. */

const RELOAD_SECONDS = 0.9;
/** Radians back from where the mangonel's arm throws. */
const COCKED_ANGLE = 1.05;
const RECOIL_METRES = 1.6;
/** Radians about x. A robot's body has z up in any world, and the models have y up. */
const Y_UP_TO_Z_UP = Math.PI / 2;
const UP = new Vector3(0, 1, 0);

export class Engines extends Group {
  #loads = { boulder: models.AMMUNITION.boulder(), keg: models.AMMUNITION.keg(), firepot: models.AMMUNITION.firepot() };
  #arm = models.createMangonelArm().add(...Object.values(this.#loads));
  #mangonel = models.createMangonel().add(this.#arm);
  #cannon = models.createCannon();
  #trebuchet = models.createTrebuchet();
  #swinging = { arm: models.createTrebuchetArm(), box: models.createTrebuchetBox() };
  #stone = models.AMMUNITION.stone();
  #sling = models.createRope();
  #ram = models.createRam();
  /** @type {Laying | undefined} */
  #fired;
  #sinceFiring = RELOAD_SECONDS;

  constructor() {
    super();
    this.#arm.position.set(...models.MANGONEL_AXLE);
    for (const load of Object.values(this.#loads)) load.position.set(0, models.MANGONEL_REACH, 0);
    this.#stone.position.set(...COCKED.stone, 0);
    this.#trebuchet.add(this.#stone);
    this.add(this.#mangonel, this.#cannon, this.#trebuchet, ...Object.values(this.#swinging), this.#sling, this.#ram);
  }

  /** Where the one that is shown stands, unless that is the ram. */
  get stand() {
    return [this.#mangonel, this.#cannon, this.#trebuchet].find(({ visible }) => visible)?.position;
  }

  /** @param {Laying} shot */
  fire(shot) {
    [this.#fired, this.#sinceFiring] = [shot, 0];
  }

  /**
   * @param {number} seconds
   * @returns {boolean} Whether anything moved.
   */
  advance(seconds) {
    const wasReloading = this.#fired !== undefined;
    this.#sinceFiring += seconds;
    if (this.#sinceFiring >= RELOAD_SECONDS) this.#fired = undefined;
    return wasReloading;
  }

  /** @type {(inHand: Laying, battle: Battle, follow: Follow) => void} */
  update(inHand, { siege: { world }, state, scale }, follow) {
    for (const model of [this.#mangonel, this.#cannon]) model.scale.setScalar(scale);
    const laying = this.#fired ?? inHand;
    const reloaded = Math.min(1, this.#sinceFiring / RELOAD_SECONDS);
    const shown = (/** @type {string[]} */ ...types) =>
      types.includes(laying.type) && !state.trebuchet ? laying : undefined;

    lay(this.#mangonel, shown('boulder', 'keg', 'firepot'));
    this.#arm.rotation.z = COCKED_ANGLE * MathUtils.smoothstep(reloaded, 0.25, 0.9);
    for (const [type, load] of Object.entries(this.#loads)) load.visible = type === laying.type && reloaded > 0.9;

    lay(this.#cannon, shown('cannonball'));
    this.#cannon.translateX(-scale * RECOIL_METRES * Math.sin(Math.PI * Math.sqrt(reloaded)));

    lay(this.#trebuchet, state.trebuchet ?? shown('trebuchet'));
    for (const part of [...Object.values(this.#swinging), this.#sling]) part.visible = this.#trebuchet.visible;
    if (this.#trebuchet.visible) this.#updateTrebuchet(world, follow);

    const ram = ramOf(world);
    lay(this.#ram, shown('ram'));
    if (ram) {
      follow(this.#ram, ram.body);
      this.#ram.rotateX(Y_UP_TO_Z_UP);
    }
    this.#ram.visible ||= ram !== undefined;
  }

  /** @type {(world: import('mangonel').SimWorld, follow: Follow) => void} */
  #updateTrebuchet(world, follow) {
    const { arm, box } = this.#swinging;
    const frame = this.#trebuchet;
    frame.updateMatrixWorld();
    for (const [model, name, [x, y]] of /** @type {const} */ ([
      [arm, ARM, COCKED.axle],
      [box, BOX, COCKED.box],
    ])) {
      const body = world.findBody(name);
      frame.localToWorld(model.position.set(x, y, 0));
      model.quaternion.copy(frame.quaternion);
      if (body) follow(model, body);
    }
    const stone = slingOf(world)?.bodyB;
    this.#stone.visible = !world.findBody(ARM);
    this.#sling.visible = this.#stone.visible || stone !== undefined;
    const end = new Group();
    if (stone) follow(end, stone);
    else this.#stone.getWorldPosition(end.position);
    arm.updateMatrixWorld();
    const span = end.position.sub(arm.localToWorld(this.#sling.position.fromArray(models.offsetOf('tip', 'axle'))));
    this.#sling.scale.y = span.length();
    this.#sling.quaternion.setFromUnitVectors(UP, span.normalize());
  }
}

/** @type {(model: Object3D, laying: { from: Vector, target: Vector } | undefined) => void} */
function lay(model, laying) {
  model.visible = laying !== undefined;
  if (!laying) return;
  const { x, y, z, w } = facing(bearing(laying.from, laying.target).forward);
  model.position.copy(laying.from);
  model.quaternion.set(x, y, z, w).normalize();
}
