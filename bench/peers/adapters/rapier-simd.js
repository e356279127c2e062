/** @import { Adapter, BodySpec } from '../lib/engine.js' */
import R from '@dimforge/rapier3d-simd-compat';
import { DT, length } from '../lib/math.js';

/** @param {number[]} parts */
const vec = ([x, y, z]) => ({ x, y, z });
/** @param {R.Vector} v */
const list = (v) => [v.x, v.y, v.z];

/** A gain so high that only a motor's torque limits it. */
const STIFF_MOTOR = 1e4;
// Rapier's capsules lie along y, and its heights rise along y.
const Y_TO_X = { x: 0, y: 0, z: Math.SQRT1_2, w: Math.SQRT1_2 };
const Y_TO_Z = { x: Math.SQRT1_2, y: 0, z: 0, w: Math.SQRT1_2 };

/** @param {BodySpec} spec */
function shapesOf({ half, hulls, mesh, field, tip, radius }) {
  if (half) return [R.ColliderDesc.cuboid(half[0], half[1], half[2])];
  if (mesh) return [R.ColliderDesc.trimesh(mesh.positions, mesh.indices)];
  if (field) {
    const cells = field.side - 1;
    return [R.ColliderDesc.heightfield(cells, cells, field.heights, vec([cells, 1, cells])).setRotation(Y_TO_Z)];
  }
  if (tip) {
    const capsule = R.ColliderDesc.capsule(length(tip), radius);
    return [tip[1] ? capsule : capsule.setRotation(tip[0] ? Y_TO_X : Y_TO_Z)];
  }
  if (!hulls) return [R.ColliderDesc.ball(radius)];
  return hulls.map((points) => /** @type {R.ColliderDesc} */ (R.ColliderDesc.convexHull(Float32Array.from(points))));
}

/** @returns {Promise<Adapter<R.RigidBody>>} */
export default async function load() {
  await R.init();
  return {
    files: () => [new URL('rapier.mjs', import.meta.resolve('@dimforge/rapier3d-simd-compat'))],
    world({ gravity, sleep }) {
      let world = new R.World(vec(gravity));
      world.timestep = DT;
      let restored = false;
      // Restoring makes a new world, whose bodies have to be found again by handle.
      const live = (/** @type {R.RigidBody} */ body) => (restored ? world.getRigidBody(body.handle) : body);
      return {
        add(b) {
          const [x, y, z, w] = b.q;
          const desc =
            R.RigidBodyDesc[b.kinematic ? 'kinematicVelocityBased' : b.mass === undefined ? 'fixed' : 'dynamic']();
          desc
            .setTranslation(b.p[0], b.p[1], b.p[2])
            .setRotation({ x, y, z, w })
            .setLinvel(b.v[0], b.v[1], b.v[2])
            .setAngvel(vec(b.w));
          const body = world.createRigidBody(desc.setCanSleep(sleep).setCcdEnabled(b.ccd));
          const shapes = shapesOf(b);
          for (const shape of shapes) {
            if (b.mass !== undefined) shape.setMass(b.mass / shapes.length);
            if (b.ghost) shape.setCollisionGroups(0);
            world.createCollider(shape.setFriction(b.mu).setRestitution(b.e), body);
          }
          return body;
        },
        join(a, b, pivots, hinge) {
          const [onA, onB] = pivots.map(vec);
          const data = hinge ? R.JointData.revolute(onA, onB, vec([0, 1, 0])) : R.JointData.spherical(onA, onB);
          const joint = /** @type {R.RevoluteImpulseJoint} */ (world.createImpulseJoint(data, a, b, true));
          joint.setContactsEnabled(false);
          if (hinge?.limits) joint.setLimits(...hinge.limits);
          if (!hinge?.motor) return;
          joint.configureMotorVelocity(hinge.motor.speed, STIFF_MOTOR);
          joint.setMotorMaxForce(hinge.motor.torque);
        },
        step: () => world.step(),
        state(handle) {
          const body = live(handle);
          const q = body.rotation();
          return { p: list(body.translation()), q: [...list(q), q.w], v: list(body.linvel()), w: list(body.angvel()) };
        },
        impulse: (body, j) => live(body).applyImpulse(vec(j), true),
        asleep: (body) => live(body).isSleeping(),
        remove: (body) => world.removeRigidBody(live(body)),
        poseReader(bodies) {
          const out = new Float32Array(7 * bodies.length);
          const p = { x: 0, y: 0, z: 0 };
          const q = { x: 0, y: 0, z: 0, w: 1 };
          return () => {
            for (let i = 0, o = 0; i < bodies.length; i++) {
              bodies[i].translation(p);
              bodies[i].rotation(q);
              out[o++] = p.x;
              out[o++] = p.y;
              out[o++] = p.z;
              out[o++] = q.x;
              out[o++] = q.y;
              out[o++] = q.z;
              out[o++] = q.w;
            }
            return out;
          };
        },
        snapshot: () => world.takeSnapshot(),
        restore(bytes) {
          world.free();
          world = R.World.restoreSnapshot(bytes);
          restored = true;
        },
        free: () => world.free(),
      };
    },
  };
}
