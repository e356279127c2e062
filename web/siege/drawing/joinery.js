// Builds a model of coloured beams, drums and balls as one mesh.
/** @import { BufferGeometry } from 'three' */
import {
  BoxGeometry,
  BufferAttribute,
  Color,
  CylinderGeometry,
  IcosahedronGeometry,
  Mesh,
  MeshLambertMaterial,
  Quaternion,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

/** @typedef {readonly number[]} Point */

export const [OAK, DARK_OAK, IRON, ROPE, GRANITE] = [0x9a6a3a, 0x6b4626, 0x33373d, 0xcdb583, 0x77726b];

const PAINT = new MeshLambertMaterial({ vertexColors: true, flatShading: true });
const UP = new Vector3(0, 1, 0);

/** @type {(geometry: BufferGeometry, color: number) => BufferGeometry} */
function painted(geometry, color) {
  const flat = geometry.index ? geometry.toNonIndexed() : geometry;
  const rgb = new Color(color).toArray();
  const colors = Float32Array.from({ length: 3 * flat.attributes.position.count }, (_, i) => rgb[i % 3]);
  return flat.setAttribute('color', new BufferAttribute(colors, 3));
}

/**
 * Lays a geometry that is a unit long in y from one point to another.
 * @type {(geometry: BufferGeometry, from: Point, to: Point) => BufferGeometry}
 */
function laid(geometry, from, to) {
  const span = new Vector3(...to).sub(new Vector3(...from));
  const turn = new Quaternion().setFromUnitVectors(UP, span.clone().normalize());
  return geometry
    .translate(0, 0.5, 0)
    .scale(1, span.length(), 1)
    .applyQuaternion(turn)
    .translate(from[0], from[1], from[2]);
}

/** @type {(from: Point, to: Point, thickness: number, color?: number, width?: number) => BufferGeometry} */
export const beam = (from, to, thickness, color = OAK, width = thickness) =>
  painted(laid(new BoxGeometry(thickness, 1, width), from, to), color);

/** @type {(from: Point, to: Point, radius: number, color: number, farRadius?: number) => BufferGeometry} */
export const drum = (from, to, radius, color, farRadius = radius) =>
  painted(laid(new CylinderGeometry(farRadius, radius, 1, 12), from, to), color);

/** @type {(at: Point, radius: number, color: number) => BufferGeometry} */
export const ball = ([x, y, z], radius, color) => painted(new IcosahedronGeometry(radius, 1).translate(x, y, z), color);

/**
 * One that stands on the ground, with its axle along z.
 * @type {(x: number, z: number, radius: number) => BufferGeometry[]}
 */
export const wheel = (x, z, radius) => [
  drum([x, radius, z - 0.2], [x, radius, z + 0.2], radius, IRON),
  drum([x, radius, z - 0.26], [x, radius, z + 0.26], 0.86 * radius, DARK_OAK),
  drum([x, radius, z - 0.45], [x, radius, z + 0.45], 0.22 * radius, IRON),
];

/**
 * The parts for one side, at z, and their twins at -z.
 * @type {(z: number, partsAt: (z: number) => BufferGeometry[]) => BufferGeometry[]}
 */
export const bothSides = (z, partsAt) => [...partsAt(z), ...partsAt(-z)];

/** @param {BufferGeometry[]} parts */
export const assemble = (...parts) =>
  Object.assign(new Mesh(mergeGeometries(parts), PAINT), { castShadow: true, receiveShadow: true });
