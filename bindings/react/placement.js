// Between objects, which are placed in their parents' frames, and bodies, which are placed in the scene's.
/** @import { Object3D } from 'three' */
import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { checkNumber, checkVector } from '../runtime/checks.js';

/** @typedef {{ position: Vector3, rotation: Quaternion, scale: Vector3 }} Placement */

/** @param {Matrix4} matrix */
export function placementOf(matrix) {
  const placement = { position: new Vector3(), rotation: new Quaternion(), scale: new Vector3() };
  matrix.decompose(placement.position, placement.rotation, placement.scale);
  placement.rotation.normalize();
  return placement;
}

/** @type {(name: string, value: unknown) => Vector3} */
const vectorOf = (name, value) =>
  typeof value === 'number'
    ? new Vector3().setScalar(checkNumber(name, value))
    : new Vector3().copy(checkVector(name, value));

/** @param {{ rotation?: any, quaternion?: any }} props */
function rotationOf({ rotation = 0, quaternion }) {
  if (quaternion !== undefined) {
    const parts = ['x', 'y', 'z', 'w'].map((key, i) =>
      checkNumber(`quaternion.${key}`, quaternion?.[i] ?? quaternion?.[key]),
    );
    return new Quaternion().fromArray(parts).normalize();
  }
  const isList = Array.isArray(rotation);
  const angles = vectorOf('rotation', isList ? rotation.slice(0, 3) : rotation);
  return new Quaternion().setFromEuler(new Euler().setFromVector3(angles, isList ? rotation[3] : rotation.order));
}

/**
 * Where props put an object in its parent. The object itself cannot tell, once it has followed its body.
 * @param {Record<string, any>} props
 * @returns {Placement}
 */
export function placementIn(props) {
  /** @type {(name: 'position' | 'rotation' | 'scale', usual: number) => any} */
  const pierced = (name, usual) => {
    const parts = ['x', 'y', 'z'].map((axis) => props[`${name}-${axis}`]);
    if (parts.every((part) => part === undefined)) return props[name] === undefined ? usual : props[name];
    const whole = vectorOf(name, props[name] ?? usual).toArray();
    return parts.map((part, i) => part ?? whole[i]);
  };
  return {
    position: vectorOf('position', pierced('position', 0)),
    rotation: rotationOf({ rotation: pierced('rotation', 0), quaternion: props.quaternion }),
    scale: vectorOf('scale', pierced('scale', 1)),
  };
}

/**
 * The same in the scene's frame.
 * @type {(object: Object3D, local: Placement) => Placement}
 */
export function inScene({ parent }, { position, rotation, scale }) {
  parent?.updateWorldMatrix(true, false);
  const outer = parent?.matrixWorld ?? new Matrix4();
  if (outer.equals(new Matrix4())) return { position, rotation, scale };
  const whole = new Matrix4().compose(position, rotation, scale).premultiply(outer);
  const turn = placementOf(outer).rotation.multiply(rotation);
  // Measured along the body's own axes, so that a mirror keeps its sign. Rounded, so that a parent that turns does not
  // seem to change its size.
  const { elements } = new Matrix4().makeRotationFromQuaternion(turn).transpose().multiply(whole);
  return {
    position: new Vector3().setFromMatrixPosition(whole),
    rotation: turn,
    scale: new Vector3().fromArray([0, 5, 10].map((at) => Math.fround(elements[at]))),
  };
}

/** The frames of objects' parents, each worked out once. Make one for each drawing. */
export class Frames {
  /** @type {Map<Object3D, { toLocal: Matrix4, turn: Quaternion }>} */
  #frames = new Map();

  /**
   * @param {Object3D} object
   * @param {Float32Array} poses As `readPoses` fills.
   * @param {number} at
   */
  place(object, poses, at) {
    if (!object.parent) return;
    const { toLocal, turn } = this.#frameOf(object.parent);
    object.position.fromArray(poses, at).applyMatrix4(toLocal);
    object.quaternion.set(poses[at + 3], poses[at + 4], poses[at + 5], poses[at + 6]).premultiply(turn);
  }

  /** @param {Object3D} parent */
  #frameOf(parent) {
    let frame = this.#frames.get(parent);
    if (!frame) {
      parent.updateWorldMatrix(true, false);
      frame = { toLocal: parent.matrixWorld.clone().invert(), turn: placementOf(parent.matrixWorld).rotation.invert() };
      this.#frames.set(parent, frame);
    }
    return frame;
  }
}
