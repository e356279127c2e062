// Slow and obvious measures of meshes and colliders, by three.js.
import { Box3, Quaternion, Triangle, Vector3 } from 'three';
import { ConvexHull } from 'three/addons/math/ConvexHull.js';

export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

export const trianglesOf = ({ positions, indices }) =>
  Array.from(
    { length: indices.length / 3 },
    (_, triangle) =>
      new Triangle(
        ...[0, 1, 2].map((corner) => new Vector3().fromArray(positions, 3 * indices[3 * triangle + corner])),
      ),
  );

export const areaOf = (surface) => sum(trianglesOf(surface).map((triangle) => triangle.getArea()));

/** Signed: negative if it is inside out. */
export const volumeOf = (surface) => sum(trianglesOf(surface).map(({ a, b, c }) => a.dot(b.clone().cross(c)) / 6));

const SIGNS = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].map((z) => new Vector3(x, y, z))));

function cornersOf({ type, halfExtents, position, points }) {
  if (type === 'box')
    return SIGNS.map((sign) => new Vector3(...halfExtents).multiply(sign).add(new Vector3(...position)));
  return Array.from({ length: points.length / 3 }, (_, i) => new Vector3().fromArray(points, 3 * i));
}

/** The colliders of a piece or a body, where they are. */
export const hullsOf = ({ colliders, position = new Vector3(), rotation = new Quaternion() }) =>
  colliders.map((collider) => {
    const corners = cornersOf(collider).map((corner) => corner.applyQuaternion(rotation).add(position));
    const { faces } = new ConvexHull().setFromPoints(corners);
    const depthOf = (point) => -Math.max(...faces.map((face) => face.distanceToPoint(point)));
    return {
      corners,
      box: new Box3().setFromPoints(corners),
      volume: sum(faces.map((face) => (-face.area * face.distanceToPoint(corners[0])) / 3 || 0)),
      thickness: Math.min(
        ...faces
          .filter(({ area }) => area > 1e-9)
          .map((face) => -Math.min(...corners.map((each) => face.distanceToPoint(each)))),
      ),
      /** How far inside it a point is; negative outside. */
      depthOf,
    };
  });

export const holds = (hulls, point, margin = 0) =>
  hulls.some((hull) => hull.box.distanceToPoint(point) <= Math.abs(margin) && hull.depthOf(point) >= -margin);

/** A level's blocks, by their cells as "x,y,z". */
export const blocksOf = ({ xyz, tags, materials, materialIndices }) =>
  new Map(
    Array.from(tags, (tag, i) => [
      xyz.slice(3 * i, 3 * i + 3).join(),
      { tag, material: materials[materialIndices[i]] },
    ]),
  );
