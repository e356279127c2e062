// Slow and obvious measures of where a point is among triangles or blocks, which share nothing with the engine.
import { Box3, Quaternion, Ray, Triangle, Vector3 } from 'three';

/** m: beyond which nothing is measured. */
const NEAR = 1.5;

/** Each oracle's `around(point)` gives the `distance` to what is near, and whether a segment `crosses` any of it. */
export function triangleOracle(positions) {
  const corner = (at) => new Vector3().fromArray(positions, at);
  const triangles = Array.from({ length: positions.length / 9 }, (_, i) => {
    const corners = [0, 3, 6].map((offset) => corner(9 * i + offset));
    return { triangle: new Triangle(...corners), box: new Box3().setFromPoints(corners).expandByScalar(NEAR) };
  }).filter(({ triangle }) => triangle.getArea() > 1e-12);
  const scratch = new Vector3();
  return {
    around(middle) {
      const near = triangles.filter(({ box }) => box.containsPoint(middle)).map(({ triangle }) => triangle);
      return {
        distance: (point) =>
          Math.min(...near.map((each) => each.closestPointToPoint(point, scratch).distanceTo(point))),
        crosses(from, to) {
          const ray = new Ray(from, to.clone().sub(from).normalize());
          return near.some(
            ({ a, b, c }) => ray.intersectTriangle(a, b, c, false, scratch)?.distanceTo(from) <= from.distanceTo(to),
          );
        },
      };
    },
  };
}

/** For the ground, the standing blocks and the rubble of a siege whose origin is 'corner'. */
export function blockOracle(siege) {
  const size = siege.blockSize;
  const cube = new Box3().expandByPoint(new Vector3()).expandByScalar(size / 2);
  const blocksOf = new WeakMap();
  const vector = ({ x, y, z }) => new Vector3(x, y, z);

  function* standingAround(middle) {
    const [low, high] = [-NEAR, NEAR].map((reach) => middle.clone().addScalar(reach).divideScalar(size).floor());
    for (let x = low.x; x <= high.x; x++)
      for (let y = Math.max(low.y, 0); y <= high.y; y++)
        for (let z = low.z; z <= high.z; z++)
          if (siege.structure.graph.hasNode(x, y, z))
            yield { center: new Vector3(x, y, z).addScalar(0.5).multiplyScalar(size), unturn: new Quaternion() };
  }

  function* rubbleAround(middle) {
    const bodies = siege.world.getBodies();
    const poses = new Float32Array(7 * bodies.length);
    siege.world.readPoses(poses);
    for (const [index, body] of bodies.entries()) {
      if (!blocksOf.has(body)) {
        const offsets = siege.blocksOf(body).map(({ offset }) => vector(offset));
        blocksOf.set(body, { offsets, reach: Math.max(0, ...offsets.map((each) => each.length())) });
      }
      const { offsets, reach } = blocksOf.get(body);
      if (Math.hypot(...[0, 1, 2].map((i) => poses[7 * index + i] - middle.getComponent(i))) > reach + NEAR + size)
        continue;
      const [origin, turn] = [
        new Vector3().fromArray(poses, 7 * index),
        new Quaternion().fromArray(poses, 7 * index + 3),
      ];
      for (const offset of offsets) {
        const center = offset.clone().applyQuaternion(turn).add(origin);
        if (center.distanceTo(middle) < NEAR + size) yield { center, unturn: turn.clone().invert() };
      }
    }
  }

  return {
    around(middle) {
      const near = [...standingAround(middle), ...rubbleAround(middle)];
      const within = ({ center, unturn }, point) => point.clone().sub(center).applyQuaternion(unturn);
      const distance = (point) => Math.min(point.y, ...near.map((each) => cube.distanceToPoint(within(each, point))));
      return {
        distance,
        crosses: (from, to) => [0.25, 0.5, 0.75].some((share) => distance(from.clone().lerp(to, share)) <= 0),
      };
    },
  };
}
