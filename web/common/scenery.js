// The meshes of the landscape, in metres, around a flat clearing at the origin. None of them is solid.
/** @import { BufferGeometry, Material } from 'three' */
/** @import { Water } from './water.js' */
import {
  BackSide,
  BufferAttribute,
  Color,
  ConeGeometry,
  CylinderGeometry,
  DataTexture,
  IcosahedronGeometry,
  InstancedMesh,
  LinearMipmapLinearFilter,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Object3D,
  RepeatWrapping,
  RingGeometry,
  SphereGeometry,
  Vector3,
} from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { inlandAt } from './water.js';

/** The radius that is left for a level. */
export const CLEARING = 36;
/** The radius of the sky. */
export const REACH = 1400;
export const HORIZON = 0xd6e5f0;

/** The land is flat, as the simulation's ground is, further out than the camera goes. */
const PLAIN = 260;
/** Of the bed of a sea or a river. */
const DEPTH = 3;

const perlin = new ImprovedNoise();
/** @type {(x: number, z: number, wavelength: number) => number} From about -0.5 to 0.5. */
export const noise = (x, z, wavelength) => perlin.noise(x / wavelength, 0.37, z / wavelength);
/** @type {(index: number, draw: number) => number} From 0 to 1, the same at every visit. */
export const chance = (index, draw) => MathUtils.seededRandom(16 * index + draw);

/** @type {(x: number, z: number, water: Water | undefined) => number} */
function heightAt(x, z, water) {
  const inland = inlandAt(x, z, water);
  if (inland < 0) return Math.max(-DEPTH, inland / 4);
  const distance = Math.hypot(x, z);
  const hills = MathUtils.smoothstep(distance, PLAIN, 520) * 26 * (0.5 + noise(x, z, 170));
  const mountains = MathUtils.smoothstep(distance, 620, 1050) * 85 * (0.55 + noise(x, z, 260) + noise(x, z, 90) / 3);
  return Math.max(0, hills + mountains) * MathUtils.smoothstep(inland, 0, 160);
}

/** @type {(geometry: BufferGeometry, colorAt: (point: Vector3) => Color) => BufferGeometry} */
function paint(geometry, colorAt) {
  const { position } = geometry.attributes;
  const colors = new Float32Array(3 * position.count);
  const point = new Vector3();
  for (let i = 0; i < position.count; i++) colorAt(point.fromBufferAttribute(position, i)).toArray(colors, 3 * i);
  return geometry.setAttribute('color', new BufferAttribute(colors, 3));
}

/** @type {(geometry: BufferGeometry, material: Material, count: number, place: (copy: Object3D, i: number) => void) => InstancedMesh} */
function scatter(geometry, material, count, place) {
  const mesh = new InstancedMesh(geometry, material, count);
  const copy = new Object3D();
  for (let i = 0; i < count; i++) {
    place(copy, i);
    copy.updateMatrix();
    mesh.setMatrixAt(i, copy.matrix);
  }
  return mesh;
}

export function createSky() {
  const zenith = new Color(0x3c7bd0);
  const dome = paint(new SphereGeometry(REACH, 24, 32), ({ y }) =>
    new Color(HORIZON).lerp(zenith, Math.min(1, 2.4 * Math.max(0, y / REACH)) ** 0.6),
  );
  const sky = new Mesh(dome, new MeshBasicMaterial({ vertexColors: true, side: BackSide, fog: false }));
  // Drawn last, it costs nothing where the land hides it.
  sky.renderOrder = 1;
  return sky;
}

export function createClouds() {
  const PUFFS = 5;
  const material = new MeshLambertMaterial({ color: 0x555555, emissive: 0xdbe4ef, flatShading: true, fog: false });
  return scatter(new IcosahedronGeometry(1, 1), material, 18 * PUFFS, ({ position, scale }, i) => {
    const cloud = Math.floor(i / PUFFS);
    const fromMiddle = (i % PUFFS) - 2;
    const size = (30 - 7 * Math.abs(fromMiddle)) * (0.7 + 0.6 * chance(i, 0));
    const bearing = 0.35 * (cloud + 0.7 * chance(cloud, 1)) + 0.022 * fromMiddle;
    position.setFromCylindricalCoords(1050, bearing, 125 + 110 * chance(cloud, 2) + 0.3 * size);
    scale.set(1.3 * size, 0.5 * size, 1.3 * size);
  });
}

/** Faint squares that give the ground a grain, for a texture coordinate in metres. */
export function createTurf() {
  const TEXELS = 64;
  const rgba = Uint8Array.from({ length: 4 * TEXELS ** 2 }, (_, i) => 255 - 34 * chance(i >> 2, 5));
  const turf = new DataTexture(rgba, TEXELS, TEXELS);
  turf.repeat.setScalar(1 / TEXELS);
  return Object.assign(turf, {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}

/** @param {Water} [water] */
export function createLand(water) {
  const geometry = new RingGeometry(0, 1, 160, 90).rotateX(-Math.PI / 2);
  const { position, uv } = geometry.attributes;
  const point = new Vector3();
  for (let i = 0; i < position.count; i++) {
    // Squaring the radius crowds the rings where the camera looks.
    point.fromBufferAttribute(position, i).multiplyScalar(REACH * point.length());
    position.setXYZ(i, point.x, heightAt(point.x, point.z, water), point.z);
    uv.setXY(i, point.x, point.z);
  }
  geometry.computeVertexNormals();
  const [hay, earth, sand, rock] = [0x9dab55, 0xa39468, 0xd8c793, 0x6f7f86].map((hex) => new Color(hex));
  paint(geometry, ({ x, y, z }) =>
    new Color(0x5c8c3e)
      .lerp(hay, MathUtils.clamp(0.4 + noise(x, z, 55) + noise(x, z, 17) / 2, 0, 1))
      .lerp(earth, 0.8 - 0.8 * MathUtils.smoothstep(Math.hypot(x, z) + 16 * noise(x, z, 13), 22, 40))
      .lerp(sand, 1 - MathUtils.smoothstep(inlandAt(x, z, water), 1, 7))
      .lerp(rock, MathUtils.smoothstep(y, 22, 70)),
  );
  const land = new Mesh(geometry, new MeshLambertMaterial({ vertexColors: true, map: createTurf() }));
  land.receiveShadow = true;
  return land;
}

/** @param {Water} [water] */
export const createWoods = (water) =>
  plantWoods(1, (x, z) => (inlandAt(x, z, water) > 12 ? heightAt(x, z, water) : undefined));

/**
 * Copses round a clearing at the origin.
 * @param {number} spread Of their distances.
 * @param {(x: number, z: number) => number | undefined} soilAt The ground's height, where a tree can grow.
 */
export function plantWoods(spread, soilAt) {
  const TREES_IN_COPSE = 14;
  const tree = mergeGeometries([
    paint(new CylinderGeometry(0.3, 0.4, 2, 4, 1, true).translate(0, 1, 0), () => new Color(0x5d4229)),
    paint(new ConeGeometry(2.5, 5, 6).translate(0, 4, 0), () => new Color(0x2f6338)),
    paint(new ConeGeometry(1.7, 4, 6, 1, true).translate(0, 6.6, 0), () => new Color(0x3d7640)),
  ]);
  const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true });
  return scatter(tree, material, 40 * TREES_IN_COPSE, ({ position, rotation, scale }, i) => {
    const GOLDEN_ANGLE = 2.4;
    const copse = Math.floor(i / TREES_IN_COPSE);
    const offset = new Vector3().setFromCylindricalCoords(26 * Math.sqrt(chance(i, 3)), GOLDEN_ANGLE * i, 0);
    position
      .setFromCylindricalCoords(135 + 0.22 * copse ** 2, GOLDEN_ANGLE * copse, 0)
      .add(offset)
      .multiplyScalar(spread);
    const soil = soilAt(position.x, position.z);
    position.y = (soil ?? 0) - 0.4;
    rotation.y = i;
    scale.setScalar(soil === undefined ? 0 : 0.8 + 0.7 * chance(i, 4));
  });
}
