// A sea behind a level, or a river that runs under it along z. Like all scenery it is only a picture.
import { CircleGeometry, Mesh, MeshPhongMaterial } from 'three';

/** @typedef {'sea' | 'river'} Water */

/** Metres under the land. */
const SURFACE = -0.25;

/**
 * About how many metres a point is from the water's edge, and below 0 in the water.
 * @type {(x: number, z: number, water: Water | undefined) => number}
 */
export function inlandAt(x, z, water) {
  if (water === 'river')
    return Math.abs(x + Math.sign(z) * (Math.hypot(1.6 * z, 40) - 40) * (z > 0 ? 1 : 0.3)) - 13 - Math.abs(z) / 25;
  if (water === 'sea')
    return z + 20 - 0.45 * Math.hypot(x, 8) - 0.3 * x + 3 * Math.sin(x / 9) + 0.35 * Math.max(0, Math.abs(x) - 70);
  return Infinity;
}

/**
 * A sheet that shows wherever the land dips.
 * @param {number} radius
 */
export function createWater(radius) {
  const sheet = new CircleGeometry(radius, 48).rotateX(-Math.PI / 2).translate(0, SURFACE, 0);
  // Far off, the depth buffer cannot tell it from the land above.
  const behindLand = { polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 4 };
  const material = new MeshPhongMaterial({ color: 0x2f7fae, specular: 0x335566, shininess: 25, ...behindLand });
  return Object.assign(new Mesh(sheet, material), { receiveShadow: true });
}
