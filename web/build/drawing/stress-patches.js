// Stress as a square in the middle of each face, which leaves the block's material in sight around it.
import { StructureView } from 'mangonel/three';
import { BatchedMesh, InstancedMesh, Mesh, MeshBasicMaterial } from 'three';

/** Of a face's width. */
const PATCH = 0.5;

const material = new MeshBasicMaterial({ vertexColors: true, polygonOffset: true, polygonOffsetUnits: -2 });
material.onBeforeCompile = (shader) => {
  // The two coordinates that lie in the face. A block's centre is at whole numbers.
  shader.vertexShader = shader.vertexShader.replace(
    'void main() {',
    `varying vec3 inFace;
    void main() {
      inFace = position * (1.0 - abs(normal));`,
  );
  shader.fragmentShader = shader.fragmentShader.replace(
    'void main() {',
    `varying vec3 inFace;
    void main() {
      if (any(greaterThan(abs(inFace - round(inFace)), vec3(${PATCH / 2})))) discard;`,
  );
};

/** To be drawn over a plain view of the same engine. */
export class StressPatches extends StructureView {
  /** @param {import('mangonel').StructureEngine} engine */
  constructor(engine) {
    super(engine, { showStress: true });
  }

  /** @override */
  update() {
    super.update();
    for (const part of this.children) {
      // The plain view draws the struts, and pieces have patches of their own.
      if (part instanceof InstancedMesh || part instanceof BatchedMesh) part.visible = false;
      else if (part instanceof Mesh) Object.assign(part, { material, castShadow: false, renderOrder: 1 });
    }
  }
}
