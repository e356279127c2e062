/** @import { Adapter, BodySpec } from '../lib/engine.js' */
import { readdirSync } from 'node:fs';
import { init, SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import { add, DT, length } from '../lib/math.js';

/** @typedef {ReturnType<SimWorld['addBody']>} SimBody */

const BINDINGS = new URL('../../../bindings/', import.meta.url);
/** The folders that the core import reaches. */
const CORE = ['runtime', 'structure', 'rigid', 'robot', 'character', 'siege'];
const POSE_LENGTH = 7;

/** @param {{ x: number, y: number, z: number }} vector */
const list = ({ x, y, z }) => [x, y, z];

/**
 * @param {{ substeps?: number, adaptive?: boolean }} [settings] Options of the world, which the benchmarks leave alone.
 * @returns {Promise<Adapter<SimBody>>}
 */
export default async function load(settings) {
  await init();
  return {
    files() {
      const scripts = readdirSync(BINDINGS, { recursive: true, encoding: 'utf8' }).filter(
        (name) => name.endsWith('.js') && CORE.some((folder) => name.startsWith(folder)),
      );
      return ['mangonel.wasm', 'index.js', ...scripts].map((name) => new URL(name, BINDINGS));
    },
    world({ gravity, sleep }) {
      const world = new SimWorld({ ...settings, timestep: DT, gravity, sleeping: sleep });
      return {
        add: (spec) => world.addBody(builderOf(spec)),
        join(bodyA, bodyB, [pivot], hinge) {
          const ends = { bodyA, bodyB, anchor: add(list(bodyA.getPosition()), pivot) };
          const limits = hinge?.limits && { lower: hinge.limits[0], upper: hinge.limits[1] };
          const motor = hinge?.motor && { speed: hinge.motor.speed, maxTorque: hinge.motor.torque };
          world.addJoint(
            hinge ? { type: 'hinge', ...ends, axis: [0, 1, 0], limits, motor } : { type: 'ball', ...ends },
          );
        },
        snapshot: () => world.save(),
        step: () => world.step(),
        state(body) {
          const q = body.getRotation();
          return {
            p: list(body.getPosition()),
            q: [...list(q), q.w],
            v: list(body.getLinearVelocity()),
            w: list(body.getAngularVelocity()),
          };
        },
        impulse: (body, impulse) => body.applyImpulse(impulse),
        asleep: (body) => body.isSleeping(),
        remove: (body) => world.removeBody(body),
        // The world writes every body's pose. The scenes add their static bodies first, so the wanted ones end the list.
        poseReader(bodies) {
          const poses = new Float32Array(POSE_LENGTH * world.getBodies().length);
          const wanted = poses.subarray(-POSE_LENGTH * bodies.length);
          return () => {
            world.readPoses(poses);
            return wanted;
          };
        },
        free: () => world.dispose(),
      };
    },
  };
}

/** @param {BodySpec} spec */
function builderOf({ half, hulls, mesh, field, tip, radius, kinematic, ghost = false, mass, mu, e, p, q, v, w }) {
  const builder = new SimBodyBuilder()
    .position(p)
    .rotation({ x: q[0], y: q[1], z: q[2], w: q[3] })
    .material({ friction: mu, restitution: e });
  if (half) builder.boxCollider(half);
  else if (hulls) for (const points of hulls) builder.hullCollider(points);
  else if (mesh) builder.meshCollider(mesh);
  else if (field) {
    const { heights, side } = field;
    builder.heightFieldCollider({ heights, columns: side, rows: side, spacing: 1 });
    builder.position(add(p, [(1 - side) / 2, (1 - side) / 2, 0]));
  } else if (tip) builder.capsuleCollider(radius, length(tip), { axis: tip[0] ? 'x' : tip[1] ? 'y' : 'z' });
  else builder.sphereCollider(radius);
  builder.noCollision(ghost).linearVelocity(v).angularVelocity(w);
  return kinematic ? builder.isKinematic() : mass === undefined ? builder.isStatic() : builder.mass(mass);
}
