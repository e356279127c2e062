// What describes a camera, as a robot file has it.
import { checkList } from '../../robot/plans.js';
import { checkNumber, checkObject, checkOptions, checkVector, invalid } from '../../runtime/checks.js';

/** @import { Vector, VectorLike } from '../../runtime/checks.js' */
/**
 * @typedef {object} Camera Angles are in radians.
 * @property {string} [name] Its table in NetworkTables: 'limelight'.
 * @property {VectorLike} [position] In the robot's frame: 0.5 m over its middle.
 * @property {number} [yaw] Left from forward: 0.
 * @property {number} [pitch] Up from level: 0.
 * @property {number} [roll] With its left side up: 0.
 * @property {number} [horizontalFov] 82°.
 * @property {number} [verticalFov] 56.2°.
 * @property {number} [range] Metres within which it can read a tag: 6.
 * @property {number} [frameRate] In a second, and no more than one in a tick: 30.
 * @property {number} [latency] Seconds from taking a frame to giving it: 0.03.
 * @property {number} [positionNoise] The standard deviation of x and of y, from one tag at 1 m: 0.005 m. It grows with
 *   the square of the distance, and falls with the root of the number of tags.
 * @property {number} [headingNoise] Likewise: 0.003.
 * @property {number} [seed] Of its noise: 1.
 */
/** @typedef {Required<Camera> & { position: Vector }} WholeCamera */

const MOST_CAMERAS = 16;
const DEGREE = Math.PI / 180;
const ANGLE = { min: -2 * Math.PI, max: 2 * Math.PI };
const VIEW = { min: 0.01, max: 3 };

/** @type {Record<string, [byDefault: number, range: import('../../runtime/checks.js').Range]>} */
const NUMBERS = {
  yaw: [0, ANGLE],
  pitch: [0, { min: -Math.PI / 2, max: Math.PI / 2 }],
  roll: [0, ANGLE],
  horizontalFov: [82 * DEGREE, VIEW],
  verticalFov: [56.2 * DEGREE, VIEW],
  range: [6, { above: 0, max: 100 }],
  frameRate: [30, { above: 0, max: 1000 }],
  latency: [0.03, { min: 0, max: 10 }],
  positionNoise: [0.005, { min: 0, max: 1 }],
  headingNoise: [0.003, { min: 0, max: 1 }],
  seed: [1, { min: 0, max: 2 ** 32 - 1, integer: true }],
};

/** @type {(path: string, camera: Camera) => WholeCamera} */
function checkCamera(path, camera) {
  checkOptions(path, checkObject(path, camera), ['name', 'position', ...Object.keys(NUMBERS)]);
  const { name = 'limelight', position = [0, 0, 0.5] } = camera;
  if (typeof name !== 'string' || !/^[^/]{1,100}$/.test(name))
    throw invalid(`${path}.name`, name, 'a name of 1 to 100 characters, with no slash');
  const numbers = Object.entries(NUMBERS).map(([key, [byDefault, range]]) => {
    const given = Reflect.get(camera, key);
    return [key, checkNumber(`${path}.${key}`, given === undefined ? byDefault : given, range)];
  });
  return {
    name,
    position: checkVector(`${path}.position`, position, { min: -100, max: 100 }),
    ...Object.fromEntries(numbers),
  };
}

/**
 * @param {unknown} cameras
 * @returns {WholeCamera[]} Copies, with their defaults.
 */
export function checkCameras(cameras) {
  const names = new Set();
  return Array.from(checkList('cameras', cameras, MOST_CAMERAS, 0), (each, i) => {
    const camera = checkCamera(`cameras[${i}]`, each);
    if (names.has(camera.name)) throw invalid(`cameras[${i}].name`, camera.name, 'that of no other camera');
    names.add(camera.name);
    return camera;
  });
}
