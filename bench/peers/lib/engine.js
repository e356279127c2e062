// What an adapter gives the scenes and probes. Units are SI, z is up, and nothing is damped.
/** @import { Quaternion, Vector } from './math.js' */
import { G } from './math.js';

/**
 * @typedef {object} State In world axes.
 * @property {Vector} p Position.
 * @property {Quaternion} q Rotation.
 * @property {Vector} v Linear velocity.
 * @property {Vector} w Angular velocity.
 */

/**
 * @typedef {object} Build
 * @property {Vector} [half] A box's half extents.
 * @property {number[][]} [hulls] The points of each, three numbers apiece.
 * @property {{ positions: Float32Array, indices: Uint32Array }} [mesh] Of a static body.
 * @property {{ heights: Float32Array, side: number }} [field] Of a static body: a square of heights, a metre apart, about
 *   its position. Engines list them in different orders, so they must be the same when mirrored or transposed.
 * @property {Vector} [tip] A capsule's ends are this far each way from its centre, along one axis. With none of these
 *   five, the body is a sphere.
 * @property {number} radius
 * @property {number} [mass] Without one the body is static, unless it is kinematic.
 * @property {boolean} [kinematic] It keeps its velocity.
 * @property {boolean} [ghost] It collides with nothing.
 * @property {number} mu Friction. Bodies that touch share it, and their contact must use that value.
 * @property {number} e Restitution, likewise.
 * @property {boolean} ccd Asks for continuous collision, in an engine where that is optional.
 */

/** @typedef {State & Build} BodySpec */

/**
 * @typedef {object} Hinge About y.
 * @property {[number, number]} [limits] In radians.
 * @property {{ speed: number, torque: number }} [motor]
 */

/**
 * @template Handle
 * @typedef {object} AdaptedWorld
 * @property {(spec: BodySpec) => Handle} add
 * @property {(a: Handle, b: Handle, pivots: Vector[], hinge?: Hinge) => void} join A ball joint or a hinge, at a point of
 *   each body's frame. The two must be at one place in the world, and neither may have turned. The bodies then pass through each other.
 * @property {() => void} step Advances 20 ms. Called without `this`.
 * @property {(body: Handle) => State} state
 * @property {(body: Handle, impulse: Vector) => void} impulse At the centre of mass. Wakes the body.
 * @property {(body: Handle) => boolean} asleep
 * @property {(body: Handle) => void} remove
 * @property {(bodies: Handle[]) => () => Float32Array} poseReader Makes a function that gives p, then q, for each body.
 * @property {() => void} free
 * @property {() => Uint8Array} [snapshot]
 * @property {(saved: Uint8Array) => void} [restore]
 */

/**
 * What the default export of a file in adapters/ resolves to.
 * @template Handle
 * @typedef {object} Adapter
 * @property {() => URL[]} files What a page would download.
 * @property {(options: WorldOptions) => AdaptedWorld<Handle>} world
 */

/** @typedef {{ gravity: Vector, sleep: boolean }} WorldOptions */

/**
 * An adapted world that fills in defaults, and lists what was added.
 * @typedef {Omit<AdaptedWorld<unknown>, 'add'> & {
 *   add: (spec: Partial<BodySpec>) => unknown,
 *   bodies: { spec: BodySpec, handle: unknown }[],
 * }} World
 */

/** @typedef {{ files: () => URL[], world: (options?: Partial<WorldOptions>) => World }} Engine */

/** @type {BodySpec} */
const BODY = { p: [0, 0, 0], q: [0, 0, 0, 1], v: [0, 0, 0], w: [0, 0, 0], radius: 0, mu: 0.5, e: 0, ccd: false };

/**
 * @param {string} name A file in adapters/, without its extension.
 * @param {object} [settings] For that adapter.
 * @returns {Promise<Engine>}
 */
export async function loadEngine(name, settings) {
  /** @type {Adapter<unknown>} */
  const adapter = await (await import(`../adapters/${name}.js`)).default(settings);
  return {
    files: adapter.files,
    world({ gravity = [0, 0, -G], sleep = false } = {}) {
      const world = adapter.world({ gravity, sleep });
      /** @type {World['bodies']} */
      const bodies = [];
      return {
        ...world,
        bodies,
        add(options) {
          const spec = { ...BODY, ...options };
          const handle = world.add(spec);
          bodies.push({ spec, handle });
          return handle;
        },
      };
    },
  };
}
