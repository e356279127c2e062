/** @import { SimWorld } from 'mangonel' */
import { CylinderGeometry, InstancedMesh, Matrix4, MeshLambertMaterial, Quaternion, Vector3 } from 'three';
import { slingOf } from '../rules/trebuchet.js';
import { ROPE } from './joinery.js';

const MOST_ROPES = 500;
const RADIUS = 0.045;
const UP = new Vector3(0, 1, 0);

/** Every rope joint but the trebuchet's sling, which goes with its engine. */
export class Ropes extends InstancedMesh {
  constructor() {
    super(
      new CylinderGeometry(RADIUS, RADIUS, 1, 6).translate(0, 0.5, 0),
      new MeshLambertMaterial({ color: ROPE }),
      MOST_ROPES,
    );
    Object.assign(this, { count: 0, frustumCulled: false, castShadow: true });
  }

  /** @param {SimWorld} world */
  update(world) {
    const sling = slingOf(world);
    const ropes = world.getJoints().filter((joint) => joint.type === 'rope' && joint !== sling);
    this.count = Math.min(ropes.length, MOST_ROPES);
    this.visible = this.count > 0;
    for (let i = 0; i < this.count; i++) {
      const { anchorA, anchorB } = ropes[i].getAnchors();
      const span = new Vector3().subVectors(anchorB, anchorA);
      const scale = new Vector3(1, span.length(), 1);
      const turn = new Quaternion().setFromUnitVectors(UP, span.normalize());
      this.setMatrixAt(i, new Matrix4().compose(new Vector3().copy(anchorA), turn, scale));
    }
    this.instanceMatrix.needsUpdate = true;
  }
}
