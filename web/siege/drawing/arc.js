/** @import { Vector } from 'mangonel' */
/** @import { Flight } from '../rules/shots.js' */
import { IcosahedronGeometry, InstancedMesh, Matrix4, MeshBasicMaterial, Vector3 } from 'three';
import { bearing } from '../../common/vectors.js';
import { GRAVITY } from '../rules/shots.js';

const DOTS = 18;
/** A dot's radius, over its distance from the eye. */
const DOT_SIZE = 0.0032;

/** The dotted path of the next shot. */
export class Arc extends InstancedMesh {
  constructor() {
    super(new IcosahedronGeometry(1, 1), new MeshBasicMaterial({ color: 0xfff3cf, fog: false }), DOTS);
    this.frustumCulled = false;
  }

  /** @type {(flight: Flight, target: Vector, eye: Vector3) => void} */
  trace({ position, velocity }, target, eye) {
    const seconds = bearing(position, target).range / (Math.hypot(velocity.x, velocity.z) || 1);
    const [matrix, dot] = [new Matrix4(), new Vector3()];
    for (let i = 0; i < DOTS; i++) {
      const time = (seconds * i) / DOTS;
      dot.copy(velocity).multiplyScalar(time).add(position).y -= (GRAVITY * time * time) / 2;
      const size = DOT_SIZE * dot.distanceTo(eye);
      this.setMatrixAt(i, matrix.makeScale(size, size, size).setPosition(dot));
    }
    this.instanceMatrix.needsUpdate = true;
  }
}
