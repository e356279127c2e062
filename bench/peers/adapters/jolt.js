// Jolt's multithreaded build, which has SIMD, for scenes of boxes, spheres and single hulls.
/** @import { Adapter, BodySpec } from '../lib/engine.js' */
import { cpus } from 'node:os';
import initJolt from 'jolt-physics/wasm-multithread';
import { DT } from '../lib/math.js';

/** The module starts this many workers as it loads. */
const POOLED_WORKERS = 16;
/** Asked for more threads than there are cores, Jolt would use fewer and not say so. */
const MOST_THREADS = Math.min(cpus().length, POOLED_WORKERS + 1);
/**
 * The package does not report the pairs and contacts that it drops for want of room. Each contact reserves 496 bytes of
 * a step's scratch memory, which is fixed at 10 MiB, so their limit can go little higher.
 */
const LIMITS = { mMaxBodies: 16_384, mMaxBodyPairs: 131_072, mMaxContactConstraints: 20_000 };
const COLLISION_STEPS = 1;
/** Each is both an object layer and a tree of the broad phase. */
const [STATIC, MOVING] = [0, 1];
const LAYER_COUNT = 2;
/** @type {(keyof BodySpec)[]} */
const UNADAPTED_OPTIONS = ['mesh', 'field', 'tip', 'kinematic', 'ghost'];

/** @type {(feature: string) => never} */
function refuse(feature) {
  throw new Error(`Jolt is not adapted for ${feature}.`);
}

/** @type {(v: { GetX(): number, GetY(): number, GetZ(): number }) => number[]} */
const list = (v) => [v.GetX(), v.GetY(), v.GetZ()];

/**
 * @param {{ threads?: number }} [settings] `threads` counts the calling thread, which works too.
 * @returns {Promise<Adapter<initJolt.Body>>}
 */
export default async function load({ threads = 1 } = {}) {
  if (!Number.isInteger(threads) || threads < 1 || threads > MOST_THREADS)
    throw new Error(`Jolt's threads must be a whole number from 1 to ${MOST_THREADS}, but is ${threads}.`);
  const J = await initJolt();
  // Jolt copies the vectors that it is given, so one of each kind serves every call.
  const scratch = { vector: new J.Vec3(), position: new J.RVec3(), rotation: new J.Quat() };
  /** @param {number[]} parts */
  function vector([x, y, z]) {
    scratch.vector.Set(x, y, z);
    return scratch.vector;
  }

  /** The simulation owns the tables of layers, and destroys them with itself. */
  function createSimulation() {
    const pairs = new J.ObjectLayerPairFilterTable(LAYER_COUNT);
    const trees = new J.BroadPhaseLayerInterfaceTable(LAYER_COUNT, LAYER_COUNT);
    for (const layer of [STATIC, MOVING]) {
      pairs.EnableCollision(layer, MOVING);
      const tree = new J.BroadPhaseLayer(layer);
      trees.MapObjectToBroadPhaseLayer(layer, tree);
      J.destroy(tree);
    }
    const settings = Object.assign(new J.JoltSettings(), LIMITS, {
      mMaxWorkerThreads: threads - 1,
      mObjectLayerPairFilter: pairs,
      mBroadPhaseLayerInterface: trees,
      mObjectVsBroadPhaseLayerFilter: new J.ObjectVsBroadPhaseLayerFilterTable(trees, LAYER_COUNT, pairs, LAYER_COUNT),
    });
    const simulation = new J.JoltInterface(settings);
    J.destroy(settings);
    return simulation;
  }

  /** @param {BodySpec} spec */
  function shapeSettingsOf({ half, hulls, radius }) {
    if (half) return new J.BoxShapeSettings(vector(half));
    if (!hulls) return new J.SphereShapeSettings(radius);
    if (hulls.length > 1) refuse('a body of several hulls');
    const hull = new J.ConvexHullShapeSettings();
    for (let i = 0; i < hulls[0].length; i += 3) hull.mPoints.push_back(vector(hulls[0].slice(i, i + 3)));
    return hull;
  }

  /** @type {(spec: BodySpec) => initJolt.Shape} The caller releases it. */
  function createShape(spec) {
    const settings = shapeSettingsOf(spec);
    const result = settings.Create();
    if (result.HasError()) throw new Error(`Jolt refused: ${result.GetError().c_str()}`);
    const shape = result.Get();
    shape.AddRef();
    result.Clear();
    J.destroy(settings);
    return shape;
  }

  /** @type {(spec: BodySpec, shape: initJolt.Shape, sleep: boolean) => initJolt.BodyCreationSettings} */
  function bodySettingsOf({ p, q, v, w, mass, mu, e, ccd }, shape, sleep) {
    scratch.position.Set(p[0], p[1], p[2]);
    scratch.rotation.Set(q[0], q[1], q[2], q[3]);
    const [motion, layer] = mass === undefined ? [J.EMotionType_Static, STATIC] : [J.EMotionType_Dynamic, MOVING];
    const settings = new J.BodyCreationSettings(shape, scratch.position, scratch.rotation, motion, layer);
    settings.mFriction = mu;
    settings.mRestitution = e;
    if (mass === undefined) return settings;
    settings.mOverrideMassProperties = J.EOverrideMassProperties_CalculateInertia;
    settings.mMassPropertiesOverride.mMass = mass;
    settings.mLinearVelocity = vector(v);
    settings.mAngularVelocity = vector(w);
    settings.mLinearDamping = 0;
    settings.mAngularDamping = 0;
    settings.mAllowSleeping = sleep;
    if (ccd) settings.mMotionQuality = J.EMotionQuality_LinearCast;
    return settings;
  }

  return {
    files: () =>
      ['wasm-multithread', 'jolt-physics.multithread.wasm.wasm'].map(
        (file) => new URL(import.meta.resolve(`jolt-physics/${file}`)),
      ),
    world({ gravity, sleep }) {
      const simulation = createSimulation();
      const system = simulation.GetPhysicsSystem();
      const bodies = system.GetBodyInterface();
      system.SetGravity(vector(gravity));
      /** @type {Map<number[] | string, initJolt.Shape>} Bodies that are alike share a shape. */
      const shapes = new Map();
      /** @param {BodySpec} spec */
      function shapeOf(spec) {
        const key = spec.hulls?.length === 1 ? spec.hulls[0] : JSON.stringify([spec.half, spec.hulls, spec.radius]);
        const shape = shapes.get(key) ?? createShape(spec);
        shapes.set(key, shape);
        return shape;
      }
      return {
        add(spec) {
          for (const option of UNADAPTED_OPTIONS) if (spec[option]) refuse(`a body with "${option}"`);
          if (system.GetNumBodies() === LIMITS.mMaxBodies) refuse(`more than ${LIMITS.mMaxBodies} bodies`);
          const settings = bodySettingsOf(spec, shapeOf(spec), sleep);
          const body = bodies.CreateBody(settings);
          J.destroy(settings);
          bodies.AddBody(body.GetID(), J.EActivation_Activate);
          return body;
        },
        join: () => refuse('joints'),
        step: () => simulation.Step(DT, COLLISION_STEPS),
        state(body) {
          const q = body.GetRotation();
          return {
            q: [...list(q), q.GetW()],
            p: list(body.GetPosition()),
            v: list(body.GetLinearVelocity()),
            w: list(body.GetAngularVelocity()),
          };
        },
        impulse: (body, j) => bodies.AddImpulse(body.GetID(), vector(j)),
        asleep: (body) => !body.IsActive(),
        remove: () => refuse('removing a body'),
        poseReader: () => refuse('reading poses in bulk'),
        free() {
          J.destroy(simulation);
          for (const shape of shapes.values()) shape.Release();
        },
      };
    },
  };
}
