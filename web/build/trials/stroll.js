// A walk through a copy of a build.
/** @import { Design } from '../design.js' */
import { Box3, Ray, Vector3 } from 'three';
import { clearOfPits, raiseDesign } from './trial.js';

/** Metres from the build at which the walker starts, and from which the ground there is looked for. */
const [STAND_OFF, SKY] = [5, 200];

export class Stroll {
  #before = new Vector3();
  #start;

  /**
   * @param {Design} design Left as it is.
   * @param {Vector3} viewpoint The walker starts on its side of the build, and faces the middle.
   */
  constructor(design, viewpoint) {
    const { min, max } = design.engine.bounds() ?? { min: new Vector3(), max: new Vector3() };
    const around = new Box3(new Vector3(min.x, -1, min.z), new Vector3(max.x, 1, max.z)).expandByScalar(STAND_OFF);
    const middle = around.getCenter(new Vector3());
    this.gaze = middle.clone().sub(viewpoint).setY(0);
    if (this.gaze.lengthSq() === 0) this.gaze.z = -1;
    const outwards = new Ray(middle, this.gaze.normalize().clone().negate());
    const { x, z } = clearOfPits(design, outwards.intersectBox(around, new Vector3()) ?? middle, outwards.direction);
    this.siege = raiseDesign(design);
    const above = new Vector3(x, design.groundAt(x, z) + SKY, z);
    const floor = this.siege.raycast({ origin: above, direction: [0, -1, 0] })?.point.y ?? design.groundAt(x, z);
    this.#start = new Vector3(x, floor + 0.2, z);
    this.walker = this.siege.world.addCharacter({ position: this.#start, name: 'walker' });
    this.#before.copy(this.#start);
  }

  step() {
    this.#before.copy(this.walker.getPosition());
    if (this.#before.y < this.#start.y - SKY) this.walker.teleport(this.#start);
    this.siege.step();
  }

  /** @param {number} alpha From 0, for where they were before the last tick, to 1. */
  feet(alpha) {
    return this.#before.clone().lerp(this.walker.getPosition(), alpha);
  }
}
