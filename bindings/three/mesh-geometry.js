// The geometry of a mesh or a height field.
import { BufferAttribute, BufferGeometry } from 'three';

/** @param {import('../rigid/meshes.js').Heights} field */
function trianglesOf({ heights, columns, rows, spacing, axis }) {
  const [across, along] = typeof spacing === 'number' ? [spacing, spacing] : spacing;
  const isYUp = Number(axis === 'y');
  const positions = new Float32Array(3 * columns * rows);
  const indices = new Uint32Array(6 * (columns - 1) * (rows - 1));
  // Exchanging two axes makes a mirror image, whose triangles must run the other way to face up.
  const [right, left] = isYUp ? [columns, 1] : [1, columns];
  const cell = [0, right, left, columns + 1, left, right];
  for (let row = 0, vertex = 0, next = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, vertex++) {
      positions[3 * vertex] = column * across;
      positions[3 * vertex + 1 + isYUp] = row * along;
      positions[3 * vertex + 2 - isYUp] = heights[vertex];
      if (row < rows - 1 && column < columns - 1) for (const corner of cell) indices[next++] = vertex + corner;
    }
  }
  return { positions, indices };
}

/** @param {import('../rigid/colliders.js').MeshShape} shape As `getColliders` gives it. */
export function meshGeometry(shape) {
  const { positions, indices } = shape.type === 'mesh' ? shape : trianglesOf(shape);
  const { holes } = shape;
  const perPart = shape.type === 'mesh' ? 3 : 6;
  const all = /** @type {Uint32Array} */ (indices);
  const kept = holes ? all.filter((_, i) => !holes[Math.floor(i / perPart)]) : all;
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(kept, 1));
  geometry.setAttribute('position', new BufferAttribute(/** @type {Float32Array} */ (positions), 3));
  // Flat shading needs none, but a light's `shadow.normalBias` does.
  geometry.computeVertexNormals();
  return geometry;
}
