import { Mesh, MeshBasicMaterial, RingGeometry, Vector3 } from 'three';

const FACING = new Vector3(0, 0, 1);
/** Metres off the surface, so that the two do not flicker through each other. */
const LIFT = 0.05;

/** A ring on whatever the pointer aims at. */
export class Reticle extends Mesh {
  constructor() {
    super(
      new RingGeometry(0.85, 1.1, 32),
      new MeshBasicMaterial({ color: 0xffffff, transparent: true, opacity: 0.9, depthTest: false, fog: false }),
    );
  }

  /** @param {ReturnType<import('mangonel').SiegeWorld['raycast']>} hit */
  mark(hit) {
    this.visible = hit !== undefined;
    if (!hit) return;
    const normal = new Vector3().copy(hit.normal);
    this.position.copy(hit.point).addScaledVector(normal, LIFT);
    this.quaternion.setFromUnitVectors(FACING, normal);
  }
}
