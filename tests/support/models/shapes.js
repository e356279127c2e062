// Models of known shapes, made with three.js.
import { modelFrom } from 'mangonel/three';
import {
  BoxGeometry,
  ExtrudeGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  Path,
  Shape,
  ShapeGeometry,
  Vector2,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

export const paint = (name, color = 0xffffff, more) => new MeshBasicMaterial({ name, color, ...more });
const PLAIN = paint('');

/** Each item is a mesh, or a geometry. */
export const modelOf = (...items) =>
  modelFrom(new Group().add(...items.map((item) => (item.isObject3D ? item : new Mesh(item, PLAIN)))));

export const box = (min, max) =>
  new BoxGeometry(...max.map((most, axis) => most - min[axis])).translate(
    ...max.map((most, axis) => (most + min[axis]) / 2),
  );

const unindexed = (geometry) => (geometry.index ? geometry.toNonIndexed() : geometry);

/** One mesh of several shells. */
export const merged = (...geometries) => mergeGeometries(geometries.map(unindexed));

/** A geometry with each triangle's corners as `change` gives them: [0, 1, 2] as it was, or [] to leave it out. */
export function withTriangles(geometry, change) {
  const loose = unindexed(geometry).clone();
  const triangles = Array.from({ length: loose.attributes.position.count / 3 }, (_, triangle) => triangle);
  const normalOf = (triangle) => [...loose.attributes.normal.array.subarray(9 * triangle, 9 * triangle + 3)];
  return loose.setIndex(
    triangles.flatMap((triangle) => change(triangle, normalOf(triangle)).map((corner) => 3 * triangle + corner)),
  );
}
export const insideOut = (geometry) => withTriangles(geometry, () => [0, 2, 1]);
export const withoutBottom = (geometry) => withTriangles(geometry, (_, normal) => (normal[1] < -0.99 ? [] : [0, 1, 2]));

const pointsOf = (numbers) => numbers.map(([x, y]) => new Vector2(x, y));
export const rectangle = ([x, y], [right, top]) => [
  [x, y],
  [right, y],
  [right, top],
  [x, top],
];

export function outline(points, ...holes) {
  const shape = new Shape(pointsOf(points));
  shape.holes = holes.map((hole) => new Path(pointsOf(hole)));
  return shape;
}

/** From z = 0 to `depth`. With no depth it is a sheet. */
export const extruded = (shape, depth) =>
  depth ? new ExtrudeGeometry(shape, { depth, bevelEnabled: false }) : new ShapeGeometry(shape);

/** 8 wide and 4 high, with a doorway from x = 1 to 2.5 that is 2.5 high, and a window from (5, 1.5) to (6.5, 3). */
export const FACADE = outline(
  [
    [0, 0],
    [1, 0],
    [1, 2.5],
    [2.5, 2.5],
    [2.5, 0],
    [8, 0],
    [8, 4],
    [0, 4],
  ],
  rectangle([5, 1.5], [6.5, 3]),
);
export const FACADE_AREA = 8 * 4 - 1.5 * 2.5 - 1.5 * 1.5;
