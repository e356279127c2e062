/** @import { HP_BodyId, HP_ConstraintId, HP_ShapeId, Quaternion, Result, Vector3 } from '@babylonjs/havok' */
/** @import { Adapter, BodySpec, Hinge } from '../lib/engine.js' */
import { readFileSync } from 'node:fs';
import initHavok from '@babylonjs/havok';
import { DT, scale } from '../lib/math.js';

/** @type {(parts: number[]) => Vector3} */
const vector = (parts) => /** @type {Vector3} */ (parts);
const ORIGIN = vector([0, 0, 0]);
/** @type {Quaternion} Havok's heights rise along y. */
const Y_TO_Z = [Math.SQRT1_2, 0, 0, Math.SQRT1_2];

const entry = import.meta.resolve('@babylonjs/havok');
const wasm = new URL('HavokPhysics.wasm', entry);

export const loadHavok = () => initHavok({ wasmBinary: new Uint8Array(readFileSync(wasm)).buffer });

/** @returns {Promise<Adapter<HP_BodyId>>} */
export default async function load() {
  const H = await loadHavok();
  /** @param {Result} result */
  const check = (result) => {
    if (result !== H.Result.RESULT_OK) throw new Error(`Havok refused: ${result.constructor.name}`);
  };
  /** @type {<T>(answer: [Result, T]) => T} */
  const value = ([result, payload]) => {
    check(result);
    return payload;
  };
  /** @type {Map<number[], HP_ShapeId>} */
  const hulls = new Map();
  /** @type {(array: Float32Array | Uint32Array, use: (address: number) => HP_ShapeId) => HP_ShapeId} */
  function withCopy(array, use) {
    const address = H._malloc(array.byteLength);
    H.HEAPU8.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), address);
    const shape = use(address);
    H._free(address);
    return shape;
  }
  /** @param {number[]} points */
  function hullOf(points) {
    const hull =
      hulls.get(points) ??
      withCopy(Float32Array.from(points), (at) => value(H.HP_Shape_CreateConvexHull(at, points.length / 3)));
    hulls.set(points, hull);
    return hull;
  }
  /** @param {NonNullable<BodySpec['mesh']>} mesh */
  const meshOf = ({ positions, indices }) =>
    withCopy(positions, (corners) =>
      withCopy(indices, (triangles) =>
        value(H.HP_Shape_CreateMesh(corners, positions.length / 3, triangles, indices.length / 3)),
      ),
    );
  /** @param {NonNullable<BodySpec['field']>} field */
  const fieldOf = ({ heights, side }) =>
    withCopy(heights, (at) => value(H.HP_Shape_CreateHeightField(side, side, [1, 1, 1], at)));
  /** @param {BodySpec} b */
  function shapeOf(b) {
    if (b.half) return value(H.HP_Shape_CreateBox(ORIGIN, [0, 0, 0, 1], vector(b.half.map((h) => 2 * h))));
    if (b.mesh) return meshOf(b.mesh);
    if (b.field) return fieldOf(b.field);
    if (b.tip) return value(H.HP_Shape_CreateCapsule(vector(scale(b.tip, -1)), vector(b.tip), b.radius));
    if (!b.hulls) return value(H.HP_Shape_CreateSphere(ORIGIN, b.radius));
    if (b.hulls.length === 1) return hullOf(b.hulls[0]);
    const container = value(H.HP_Shape_CreateContainer());
    for (const points of b.hulls)
      check(H.HP_Shape_AddChild(container, hullOf(points), [ORIGIN, [0, 0, 0, 1], [1, 1, 1]]));
    return container;
  }
  /** @type {(joint: HP_ConstraintId, hinge: Hinge) => void} */
  function makeHinge(joint, { limits, motor }) {
    const { ANGULAR_X, ANGULAR_Y, ANGULAR_Z } = H.ConstraintAxis;
    for (const axis of [ANGULAR_Y, ANGULAR_Z])
      check(H.HP_Constraint_SetAxisMode(joint, axis, H.ConstraintAxisLimitMode.LOCKED));
    if (limits) {
      check(H.HP_Constraint_SetAxisMode(joint, ANGULAR_X, H.ConstraintAxisLimitMode.LIMITED));
      check(H.HP_Constraint_SetAxisMinLimit(joint, ANGULAR_X, limits[0]));
      check(H.HP_Constraint_SetAxisMaxLimit(joint, ANGULAR_X, limits[1]));
    }
    if (!motor) return;
    check(H.HP_Constraint_SetAxisMotorType(joint, ANGULAR_X, H.ConstraintMotorType.VELOCITY));
    check(H.HP_Constraint_SetAxisMotorTarget(joint, ANGULAR_X, motor.speed));
    check(H.HP_Constraint_SetAxisMotorMaxForce(joint, ANGULAR_X, motor.torque));
  }
  return {
    files: () => [new URL(entry), wasm],
    world({ gravity, sleep }) {
      const world = value(H.HP_World_Create());
      H.HP_World_SetGravity(world, vector(gravity));
      H.HP_World_SetIdealStepTime(world, DT);
      return {
        add(b) {
          const shape = shapeOf(b);
          if (b.ghost) H.HP_Shape_SetFilterInfo(shape, [0, 0]);
          H.HP_Shape_SetMaterial(shape, [b.mu, b.mu, b.e, H.MaterialCombine.MINIMUM, H.MaterialCombine.MAXIMUM]);
          const body = value(H.HP_Body_Create());
          H.HP_Body_SetShape(body, shape);
          H.HP_Body_SetMotionType(
            body,
            H.MotionType[b.kinematic ? 'KINEMATIC' : b.mass === undefined ? 'STATIC' : 'DYNAMIC'],
          );
          check(H.HP_Body_SetQTransform(body, [vector(b.p), b.field ? Y_TO_Z : /** @type {Quaternion} */ (b.q)]));
          check(H.HP_World_AddBody(world, body, false));
          if (b.mass !== undefined) {
            const properties = value(H.HP_Shape_BuildMassProperties(shape));
            properties[1] = b.mass; // The inertia entry is per unit mass, so it stays.
            check(H.HP_Body_SetMassProperties(body, properties));
          }
          if (b.mass !== undefined || b.kinematic) {
            H.HP_Body_SetLinearDamping(body, 0);
            H.HP_Body_SetAngularDamping(body, 0);
            H.HP_Body_SetLinearVelocity(body, vector(b.v));
            H.HP_Body_SetAngularVelocity(body, vector(b.w));
            if (!sleep) H.HP_Body_SetActivationControl(body, H.ActivationControl.ALWAYS_ACTIVE);
          }
          return body;
        },
        join(a, b, pivots, hinge) {
          const joint = value(H.HP_Constraint_Create());
          /** @type {[Vector3, Vector3]} The joint's own x and y. */
          const axes = hinge
            ? [
                [0, 1, 0],
                [0, 0, 1],
              ]
            : [
                [1, 0, 0],
                [0, 1, 0],
              ];
          check(H.HP_Constraint_SetParentBody(joint, a));
          check(H.HP_Constraint_SetChildBody(joint, b));
          check(H.HP_Constraint_SetAnchorInParent(joint, vector(pivots[0]), ...axes));
          check(H.HP_Constraint_SetAnchorInChild(joint, vector(pivots[1]), ...axes));
          for (const axis of [H.ConstraintAxis.LINEAR_X, H.ConstraintAxis.LINEAR_Y, H.ConstraintAxis.LINEAR_Z])
            check(H.HP_Constraint_SetAxisMode(joint, axis, H.ConstraintAxisLimitMode.LOCKED));
          if (hinge) makeHinge(joint, hinge);
          check(H.HP_Constraint_SetCollisionsEnabled(joint, 0));
          check(H.HP_Constraint_SetEnabled(joint, 1));
        },
        step: () => H.HP_World_Step(world, DT),
        state(body) {
          const [p, q] = value(H.HP_Body_GetQTransform(body));
          return { p, q, v: value(H.HP_Body_GetLinearVelocity(body)), w: value(H.HP_Body_GetAngularVelocity(body)) };
        },
        impulse: (body, j) => check(H.HP_Body_ApplyImpulse(body, value(H.HP_Body_GetQTransform(body))[0], vector(j))),
        asleep: (body) => value(H.HP_Body_GetActivationState(body)) === H.ActivationState.INACTIVE,
        remove(body) {
          H.HP_World_RemoveBody(world, body);
          H.HP_Body_Release(body);
        },
        // Havok keeps 4x4 matrices in a shared buffer; renderers read those instead of making calls.
        poseReader(bodies) {
          const out = new Float32Array(7 * bodies.length);
          const offsets = Int32Array.from(bodies, (body) => value(H.HP_Body_GetWorldTransformOffset(body)));
          return () => {
            const base = value(H.HP_World_GetBodyBuffer(world));
            const heap = H.HEAPF32;
            for (let i = 0; i < offsets.length; i++) matrixToPose(heap, (base + offsets[i]) >> 2, out, 7 * i);
            return out;
          };
        },
        free: () => H.HP_World_Release(world),
      };
    },
  };
}

/**
 * Turns the column-major matrix at m[k] into a position and a quaternion at out[o].
 * @type {(m: Float32Array, k: number, out: Float32Array, o: number) => void}
 */
function matrixToPose(m, k, out, o) {
  const xx = m[k];
  const yy = m[k + 5];
  const zz = m[k + 10];
  out[o] = m[k + 12];
  out[o + 1] = m[k + 13];
  out[o + 2] = m[k + 14];
  if (xx + yy + zz > 0) {
    const w = 1 + xx + yy + zz;
    writeQuaternion(out, o + 3, w, m[k + 6] - m[k + 9], m[k + 8] - m[k + 2], m[k + 1] - m[k + 4], w);
  } else if (xx >= yy && xx >= zz) {
    const x = 1 + xx - yy - zz;
    writeQuaternion(out, o + 3, x, x, m[k + 1] + m[k + 4], m[k + 8] + m[k + 2], m[k + 6] - m[k + 9]);
  } else if (yy >= zz) {
    const y = 1 - xx + yy - zz;
    writeQuaternion(out, o + 3, y, m[k + 1] + m[k + 4], y, m[k + 6] + m[k + 9], m[k + 8] - m[k + 2]);
  } else {
    const z = 1 - xx - yy + zz;
    writeQuaternion(out, o + 3, z, m[k + 8] + m[k + 2], m[k + 6] + m[k + 9], z, m[k + 1] - m[k + 4]);
  }
}

/** @type {(out: Float32Array, o: number, largest: number, x: number, y: number, z: number, w: number) => void} */
function writeQuaternion(out, o, largest, x, y, z, w) {
  const toUnit = 0.5 / Math.sqrt(largest);
  out[o] = x * toUnit;
  out[o + 1] = y * toUnit;
  out[o + 2] = z * toUnit;
  out[o + 3] = w * toUnit;
}
