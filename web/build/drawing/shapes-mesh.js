/** @import { Material } from 'three' */
/** @import { Shape } from '../kit/solids.js' */
import { BufferGeometry, Color, Float32BufferAttribute, Mesh, MeshLambertMaterial, Vector3 } from 'three';
import { facetsOf } from '../kit/solids.js';

/** For shapes in their own colours. */
const LIT = new MeshLambertMaterial({ vertexColors: true });

/** Any number of shapes, in one draw call. A texture repeats on them at each metre. */
export class ShapesMesh extends Mesh {
  #look;

  /**
   * @param {Material} [material]
   * @param {{ share?: number, lift?: number }} [look] The share of each face's width that is drawn, and the metres by
   *   which that stands off the face.
   */
  constructor(material = LIT, { share = 1, lift = 0 } = {}) {
    super(new BufferGeometry(), material);
    this.#look = { share, lift };
    this.castShadow = material === LIT;
    this.receiveShadow = material === LIT;
    this.visible = false;
  }

  /** @param {readonly Shape[]} shapes */
  show(shapes) {
    if (shapes.length === 0 && !this.visible) return this;
    const { share, lift } = this.#look;
    /** @type {Record<string, number[]>} */
    const values = { position: [], normal: [], color: [], uv: [] };
    const [normal, color] = [new Vector3(), new Color()];
    for (const shape of shapes) {
      color.setHex(shape.tag ?? 0xffffff);
      for (const { triangle, middle } of facetsOf(shape)) {
        triangle.getNormal(normal);
        for (const corner of [triangle.a, triangle.b, triangle.c]) {
          const { x, y, z } = corner.lerp(middle, 1 - share).addScaledVector(normal, lift);
          values.position.push(x, y, z);
          values.normal.push(normal.x, normal.y, normal.z);
          values.color.push(color.r, color.g, color.b);
          values.uv.push(Math.abs(normal.x) > 0.7 ? z : x, Math.abs(normal.y) > 0.7 ? z : y);
        }
      }
    }
    this.geometry.dispose();
    this.geometry = new BufferGeometry();
    for (const [name, numbers] of Object.entries(values))
      this.geometry.setAttribute(name, new Float32BufferAttribute(numbers, name === 'uv' ? 2 : 3));
    this.visible = shapes.length > 0;
    return this;
  }

  /** @override */
  dispose() {
    this.geometry.dispose();
  }
}
