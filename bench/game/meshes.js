// Building meshes and height fields, and asking questions of them. Each export measures one engine, in a process of its
// own.
/** @import { Figures } from '../lib/isolate.js' */
import { mean, median, timed } from '../lib/timing.js';
import { lcg, normalize, range } from '../peers/lib/math.js';
import { createLevel, hillsAt, LEVEL_SIDE } from './levels.js';

/** @typedef {{ x: number, y: number, z: number }} Point */
/** @typedef {(origin: Point, direction: Point) => number | undefined} Probe How far it goes. */
/** @typedef {{ probes: Record<string, Probe>, free: () => void }} Built A world that is ready for queries. */
/** @typedef {{ mesh: (level: ReturnType<typeof createLevel>) => Built, field: (heights: Float32Array) => Built }} Builder */

const FIELD_SIDE = 256;
const REACH = 100;
const RADIUS = 0.3;
const HALF_HEIGHT = 0.6;
const QUERIES = 10_000;
/** m: two rays that end this near each other have found the same hit. */
const SAME_HIT = 0.01;
/** Havok's surface lies up to a few millimetres from the mesh's, which moves the hit of a ray that grazes it. */
const MOST_OTHER_HITS = QUERIES / 200;

/** @type {Record<string, () => Promise<Builder>>} */
const ENGINES = {
  async mangonel() {
    const { init, SimBodyBuilder, SimWorld } = await import('../../bindings/index.js');
    await init();
    /** @param {InstanceType<typeof SimBodyBuilder>} builder */
    function build(builder) {
      const world = new SimWorld();
      world.addBody(builder.isStatic());
      world.step();
      /** @type {(shape: import('../../bindings/rigid/colliders.js').ColliderLike, direction: Point) => number | undefined} */
      const cast = (shape, direction) => world.castShape(shape, { direction, maxDistance: REACH })?.distance;
      const halfExtents = [RADIUS, RADIUS, HALF_HEIGHT];
      /** @type {Built['probes']} */
      const probes = {
        ray: (origin, direction) => world.raycast({ origin, direction, maxDistance: REACH })?.distance,
        sphere: (position, direction) => cast({ type: 'sphere', radius: RADIUS, position }, direction),
        capsule: (position, direction) =>
          cast({ type: 'capsule', radius: RADIUS, halfHeight: HALF_HEIGHT, position }, direction),
        box: (position, direction) => cast({ type: 'box', halfExtents, position }, direction),
        nearest: (position) => world.nearest(position)?.distance,
      };
      return { probes, free: () => world.dispose() };
    }
    return {
      mesh: (level) => build(new SimBodyBuilder().meshCollider(level)),
      field: (heights) =>
        build(new SimBodyBuilder().heightFieldCollider({ heights, columns: FIELD_SIDE, rows: FIELD_SIDE, spacing: 1 })),
    };
  },

  async 'rapier-simd'() {
    const { default: R } = await import('@dimforge/rapier3d-simd-compat');
    await R.init();
    const upright = { x: 0, y: 0, z: 0, w: 1 };
    // Rapier's capsules lie along y.
    const alongZ = { x: Math.SQRT1_2, y: 0, z: 0, w: Math.SQRT1_2 };
    /** @param {InstanceType<typeof R.ColliderDesc>} collider */
    function build(collider) {
      const world = new R.World({ x: 0, y: 0, z: -9.81 });
      world.createCollider(collider);
      world.step();
      /** @type {(shape: InstanceType<typeof R.Shape>, rotation: typeof upright) => Probe} */
      const caster = (shape, rotation) => (origin, direction) =>
        world.castShape(origin, rotation, direction, shape, 0, REACH, true)?.time_of_impact;
      /** @type {Built['probes']} */
      const probes = {
        ray: (origin, direction) => world.castRayAndGetNormal(new R.Ray(origin, direction), REACH, true)?.timeOfImpact,
        sphere: caster(new R.Ball(RADIUS), upright),
        capsule: caster(new R.Capsule(HALF_HEIGHT, RADIUS), alongZ),
        box: caster(new R.Cuboid(RADIUS, RADIUS, HALF_HEIGHT), upright),
        nearest(origin) {
          const { x, y, z } = world.projectPoint(origin, false)?.point ?? origin;
          return Math.sqrt((x - origin.x) ** 2 + (y - origin.y) ** 2 + (z - origin.z) ** 2);
        },
      };
      return { probes, free: () => world.free() };
    }
    const cells = FIELD_SIDE - 1;
    return {
      mesh: ({ positions, indices }) => build(R.ColliderDesc.trimesh(positions, indices)),
      field: (heights) => build(R.ColliderDesc.heightfield(cells, cells, heights, { x: cells, y: 1, z: cells })),
    };
  },
};

/** @type {(make: () => Built, times: number) => number} The median of the later half. */
function timeToBuild(make, times) {
  const all = range(times).map(() => {
    /** @type {Built[]} */
    const built = [];
    const ms = timed(() => built.push(make()));
    built[0].free();
    return ms;
  });
  return median(all.slice(times / 2));
}

/** @type {(engine: string) => Promise<Figures>} */
export async function building(engine) {
  const builder = await ENGINES[engine]();
  const level = createLevel();
  const heights = Float32Array.from(range(FIELD_SIDE ** 2), (i) => hillsAt(i % FIELD_SIDE, Math.floor(i / FIELD_SIDE)));
  return {
    meshMs: timeToBuild(() => builder.mesh(level), 10),
    heightFieldMs: timeToBuild(() => builder.field(heights), 200),
  };
}

/** @type {Record<string, 'throughCollector' | 'inMemory'>} Havok is asked for rays alone, in each of its two ways. */
export const HAVOK_RAYS = { havok: 'throughCollector', 'havok, in memory': 'inMemory' };

/** @type {(engine: string, name: string) => Promise<Probe>} */
async function probeOf(engine, name) {
  if (name === 'ray' && engine in HAVOK_RAYS)
    return (await import('./havok-rays.js'))[HAVOK_RAYS[engine]](createLevel(), REACH);
  return (await ENGINES[engine]()).mesh(createLevel()).probes[name];
}

/** Origins and directions. They start above the roofs, and look down at any angle. */
function createQueries() {
  const u = lcg(3);
  /** @type {(parts: number[]) => Point} */
  const point = ([x, y, z]) => ({ x, y, z });
  return range(QUERIES).map(() => [
    point([...[u(), u()].map((share) => (LEVEL_SIDE * (1 + 0.6 * share)) / 2), 13 + u()]),
    point(normalize([u(), u(), (u() - 1.2) / 3])),
  ]);
}

/**
 * Counts the rays that end elsewhere than Mangonel's, and throws if they are too many for a fair comparison.
 * @type {(probe: Probe) => Promise<number>}
 */
async function countOtherHits(probe) {
  const reference = await probeOf('mangonel', 'ray');
  const { length } = createQueries().filter(([origin, direction]) => {
    const [found, expected] = [probe, reference].map((cast) => cast(origin, direction) ?? REACH);
    return !(Math.abs(found - expected) <= SAME_HIT);
  });
  if (length > MOST_OTHER_HITS) throw new Error(`${length} of ${QUERIES} rays end elsewhere than Mangonel's.`);
  return length;
}

/**
 * The mean distance shows that the engines agree. A peer's rays are also checked one by one, after they are timed.
 * @type {(engine: string, name: string) => Promise<Figures>}
 */
export async function querying(engine, name) {
  const probe = await probeOf(engine, name);
  const queries = createQueries();
  const distances = new Float64Array(QUERIES);
  const passes = range(7).map(() =>
    timed(() => {
      for (let i = 0; i < QUERIES; i++) distances[i] = probe(queries[i][0], queries[i][1]) ?? REACH;
    }),
  );
  const figures = { microseconds: (1000 * median(passes.slice(2))) / QUERIES, meanDistance: mean([...distances]) };
  return name === 'ray' && engine !== 'mangonel' ? { ...figures, otherHits: await countOtherHits(probe) } : figures;
}
