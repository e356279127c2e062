/** @import { Land, Spot } from '../rules/lands.js' */
import {
  DataTexture,
  DoubleSide,
  LinearFilter,
  LinearMipmapLinearFilter,
  Mesh,
  MeshPhongMaterial,
  PlaneGeometry,
  RepeatWrapping,
} from 'three';
import { chance, REACH } from '../../common/scenery.js';

const TEXELS = 64;
/** Metres across the texture, and across it for each ripple. */
const [METRES, RIPPLES] = [48, 4];

/** @type {DataTexture | undefined} */
let ripples;

function createRipples() {
  const rgba = Uint8Array.from({ length: 4 * TEXELS * TEXELS }, (_, i) => {
    const [column, row] = [(i >> 2) % TEXELS, Math.floor((i >> 2) / TEXELS)];
    const run = Math.floor(column / RIPPLES + chance(row, 6) * RIPPLES) % (TEXELS / RIPPLES);
    return i % 4 === 3 ? 255 : 190 + 65 * chance(row * TEXELS + run, 7) ** 3;
  });
  const filters = { magFilter: LinearFilter, minFilter: LinearMipmapLinearFilter, generateMipmaps: true };
  return Object.assign(new DataTexture(rgba, TEXELS, TEXELS), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    ...filters,
    needsUpdate: true,
  });
}

/** @type {(water: NonNullable<Land['water']>, middle: Spot) => Mesh} Its surface, through which what has sunk shows dimly. */
export function createWaterSheet({ level, basin }, middle) {
  const { min, max } = basin ?? {
    min: { x: middle.x - REACH, z: middle.z - REACH },
    max: { x: middle.x + REACH, z: middle.z + REACH },
  };
  const [width, depth] = [max.x - min.x, max.z - min.z];
  ripples ??= createRipples();
  ripples.repeat.set(width / METRES, depth / METRES);
  const look = {
    color: 0x3690c4,
    map: ripples,
    specular: 0x335566,
    shininess: 30,
    side: DoubleSide,
    forceSinglePass: true,
  };
  const sheet = new Mesh(
    new PlaneGeometry(width, depth, 8, 8).rotateX(-Math.PI / 2),
    new MeshPhongMaterial({ ...look, transparent: true, opacity: 0.78, depthWrite: false }),
  );
  sheet.position.set((min.x + max.x) / 2, level, (min.z + max.z) / 2);
  // Before dust and spray, which would otherwise be sorted behind it.
  return Object.assign(sheet, { receiveShadow: true, renderOrder: -1 });
}
