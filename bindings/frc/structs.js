// WPILib's structs, which are unpadded little-endian doubles, as its logs and NetworkTables carry them.
import { checkPose } from '../rigid/geometry.js';
import { checkNumber, checkVector, invalid } from '../runtime/checks.js';

/** @typedef {{ schema: string, uses: string[], numbersOf: (name: string, value: any) => number[] }} Struct */

/** @type {(...keys: string[]) => Struct} */
const doubles = (...keys) => ({
  schema: keys.map((key) => `double ${key}`).join(';'),
  uses: [],
  numbersOf: (name, value) => keys.map((key) => checkNumber(`${name}.${key}`, value?.[key])),
});
const QUATERNION = doubles('w', 'x', 'y', 'z');

/** @type {Record<string, Struct>} */
const STRUCTS = {
  Translation3d: { ...doubles('x', 'y', 'z'), numbersOf: (name, value) => Object.values(checkVector(name, value)) },
  Quaternion: QUATERNION,
  Rotation3d: { ...QUATERNION, schema: 'Quaternion q', uses: ['Quaternion'] },
  Pose3d: {
    schema: 'Translation3d translation;Rotation3d rotation',
    uses: ['Translation3d', 'Quaternion', 'Rotation3d'],
    numbersOf(name, value) {
      const { translation: t, rotation: q } = checkPose(name, value);
      return [t.x, t.y, t.z ?? 0, q.w, q.x, q.y, q.z];
    },
  },
  Translation2d: doubles('x', 'y'),
  Rotation2d: { ...doubles('value'), numbersOf: (name, value) => [checkNumber(name, value)] },
  Pose2d: {
    schema: 'Translation2d translation;Rotation2d rotation',
    uses: ['Translation2d', 'Rotation2d'],
    numbersOf: doubles('x', 'y', 'heading').numbersOf,
  },
  ChassisSpeeds: doubles('vx', 'vy', 'omega'),
  SwerveModuleState: { ...doubles('speed', 'angle'), schema: 'double speed;Rotation2d angle', uses: ['Rotation2d'] },
};

/** Such as 'struct:Pose3d' and 'struct:Pose3d[]'. */
export const STRUCT_TYPES = Object.keys(STRUCTS).flatMap((name) => [`struct:${name}`, `struct:${name}[]`]);

/** @param {string} type */
const nameOf = (type) => type.replace(/^struct:|\[\]$/g, '');

/**
 * The schemas that a reader needs for a type, innermost first, each under the name at which it looks for it.
 * @param {string} type
 */
export function schemasOf(type) {
  if (!STRUCT_TYPES.includes(type)) return [];
  return [...STRUCTS[nameOf(type)].uses, nameOf(type)].map((name) => ({
    name: `/.schema/struct:${name}`,
    bytes: new TextEncoder().encode(STRUCTS[name].schema),
  }));
}

/** @param {readonly number[]} numbers */
export function packDoubles(numbers) {
  const data = new DataView(new ArrayBuffer(8 * numbers.length));
  for (let i = 0; i < numbers.length; i++) data.setFloat64(8 * i, numbers[i], true);
  return new Uint8Array(data.buffer);
}

/** @param {Uint8Array} bytes */
export function unpackDoubles(bytes) {
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return Array.from({ length: Math.floor(bytes.length / 8) }, (_, i) => data.getFloat64(8 * i, true));
}

/**
 * @param {string} name Of the value, for an error.
 * @param {string} type One of STRUCT_TYPES.
 * @param {unknown} value
 */
export function packStruct(name, type, value) {
  const { numbersOf } = STRUCTS[nameOf(type)];
  if (!type.endsWith('[]')) return packDoubles(numbersOf(name, value));
  if (!Array.isArray(value)) throw invalid(name, value, 'an array');
  return packDoubles(value.flatMap((each) => numbersOf(`An item of ${name}`, each)));
}
