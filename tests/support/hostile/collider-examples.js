// Good arguments for the functions that take colliders, and for queries.
import { forEach, ray, turn, vector } from './samples.js';

const material = { friction: 0.5, restitution: 0.5, rollingResistance: 0.1 };
const placing = { position: vector, rotation: turn, material, sensor: false, collisionFilter: { group: 1, mask: 1 } };
const parts = { materials: [material], materialIndices: [0], holes: [false] };
const tetrahedron = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const probe = { type: 'capsule', radius: 1, halfHeight: 1, position: vector };
const filters = (s) => ({ mask: 1, ignore: [s.SimBody], types: ['static'], sensors: true, filter: () => true });
export const field = { heights: [0, 0, 0, 1], columns: 2, rows: 2, spacing: 1, axis: 'y' };

export const COLLIDER_EXAMPLES = {
  'SimBodyBuilder.collider': [{ type: 'box', halfExtents: vector, ...placing }],
  'SimBodyBuilder.sphereCollider': [1, placing],
  'SimBodyBuilder.boxCollider': [1, 1, 1, placing],
  ...forEach('SimBodyBuilder', 'capsuleCollider cylinderCollider coneCollider', [1, 1, { ...placing, axis: 'x' }]),
  'SimBodyBuilder.hullCollider': [tetrahedron, { ...placing, maxCorners: 4 }],
  'SimBodyBuilder.planeCollider': [0, 0, 1, 0, { material }],
  'SimBodyBuilder.meshCollider': [{ positions: tetrahedron.flat(), indices: [0, 1, 2], ...parts }, placing],
  'SimBodyBuilder.heightFieldCollider': [{ ...field, ...parts }, placing],

  'SimBody.addCollider': [
    { type: 'cone', radius: 1, halfHeight: 1, ...placing },
    { mass: 2, density: 9 },
  ],
  'SimBody.setCollider': [0, { radius: 2, ...placing }, { mass: 2 }],
  'SimBody.removeCollider': [0, { mass: 2 }],
  'SimBody.setHeights': [{ heights: [1, 2], column: 0, row: 1, columns: 2 }, 0],

  ...forEach('SimWorld', 'raycast raycastAll', (s) => [{ ...ray, maxDistance: 99, ...filters(s) }]),
  'SimWorld.castShape': (s) => [probe, { direction: vector, maxDistance: 99, ...filters(s) }],
  'SimWorld.nearest': (s) => [vector, { maxDistance: 99, ...filters(s) }],
  'SimWorld.nearestAll': (s) => [probe, { maxDistance: 99, ...filters(s) }],
  'SimWorld.overlap': (s) => [probe, filters(s)],
};
