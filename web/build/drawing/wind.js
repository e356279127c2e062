/** @import { Box3 } from 'three' */
import { BufferAttribute, BufferGeometry, LineBasicMaterial, LineSegments, MathUtils, Vector3 } from 'three';

const STREAKS = 260;
/** Seconds of its path that a streak shows, and the share of the wind's speed at which it is drawn to go. */
const [EXPOSURE, PACE] = [0.06, 0.6];
const WHITE = new LineBasicMaterial({ transparent: true, opacity: 0.7 });

/** Streaks that blow through a box. */
export class Wind extends LineSegments {
  #box;
  #heads;

  /** @param {Box3} box */
  constructor(box) {
    super(new BufferGeometry().setAttribute('position', new BufferAttribute(new Float32Array(6 * STREAKS), 3)), WHITE);
    this.frustumCulled = false;
    this.#box = box;
    this.#heads = Array.from({ length: STREAKS }, () =>
      new Vector3().random().multiply(box.getSize(new Vector3())).add(box.min),
    );
  }

  /** @type {(velocity: Vector3, seconds: number) => void} */
  blow(velocity, seconds) {
    const [{ min, max }, { position }] = [this.#box, this.geometry.attributes];
    for (const [i, head] of this.#heads.entries()) {
      head.addScaledVector(velocity, PACE * seconds);
      for (const axis of /** @type {const} */ (['x', 'z']))
        head[axis] = min[axis] + MathUtils.euclideanModulo(head[axis] - min[axis], max[axis] - min[axis]);
      position.setXYZ(2 * i, head.x, head.y, head.z);
      position.setXYZ(2 * i + 1, head.x - EXPOSURE * velocity.x, head.y, head.z - EXPOSURE * velocity.z);
    }
    position.needsUpdate = true;
  }
}
