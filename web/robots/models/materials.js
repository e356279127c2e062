// What the field and the robots are made of, and small means of building with it. z is up.
import {
  BoxGeometry,
  CanvasTexture,
  CylinderGeometry,
  DoubleSide,
  Mesh,
  MeshStandardMaterial,
  RepeatWrapping,
  SRGBColorSpace,
  Vector3,
} from 'three';

/** @import { BufferGeometry, Material } from 'three' */

export const ALLIANCE_COLORS = { blue: '#1c5fd4', red: '#d42430' };

/** @type {(color: import('three').ColorRepresentation, more?: import('three').MeshStandardMaterialParameters) => MeshStandardMaterial} */
export const finish = (color, more) => new MeshStandardMaterial({ color, roughness: 0.65, ...more });

/** @type {(color: string, opacity: number) => MeshStandardMaterial} */
export const seeThrough = (color, opacity) =>
  finish(color, {
    transparent: true,
    opacity,
    roughness: 0.15,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });

export const ALUMINIUM = finish('#c9ced6', { roughness: 0.4, metalness: 0.25 });
export const BLACK = finish('#17191d');
export const POLYCARBONATE = seeThrough('#cfe4f5', 0.09);
export const PAINT = { blue: finish(ALLIANCE_COLORS.blue), red: finish(ALLIANCE_COLORS.red) };

/**
 * @param {number} width
 * @param {number} height
 * @param {(pen: CanvasRenderingContext2D) => void} draw
 */
export function painted(width, height, draw) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  draw(/** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d')));
  const options = { colorSpace: SRGBColorSpace, anisotropy: 8, wrapS: RepeatWrapping, wrapT: RepeatWrapping };
  return Object.assign(new CanvasTexture(canvas), options);
}

/** @type {(text: string, color: string, aspect: number) => MeshStandardMaterial} */
export function lettered(text, color, aspect) {
  const [width, height] = [Math.round(64 * aspect), 64];
  const map = painted(width, height, (pen) => {
    pen.fillStyle = color;
    pen.fillRect(0, 0, width, height);
    Object.assign(pen, {
      fillStyle: '#fff',
      font: 'bold 52px sans-serif',
      textAlign: 'center',
      textBaseline: 'middle',
    });
    pen.fillText(text, width / 2, 0.55 * height, 0.94 * width);
  });
  return finish('#fff', { map, roughness: 0.9 });
}

/** @type {(geometry: BufferGeometry, material: Material, at?: readonly number[]) => Mesh} */
export function solid(geometry, material, at = [0, 0, 0]) {
  const mesh = new Mesh(geometry, material);
  mesh.position.fromArray(at);
  mesh.castShadow = !material.transparent;
  mesh.receiveShadow = !material.transparent;
  return mesh;
}

/** @type {(size: readonly number[], material: Material, at?: readonly number[]) => Mesh} */
export const box = ([x, y, z], material, at) => solid(new BoxGeometry(x, y, z), material, at);

/** @type {(from: readonly number[], to: readonly number[], radius: number, material: Material) => Mesh} */
export function tube(from, to, radius, material) {
  const [a, b] = [from, to].map((end) => new Vector3().fromArray(end));
  const mesh = solid(new CylinderGeometry(radius, radius, a.distanceTo(b), 12), material);
  mesh.position.lerpVectors(a, b, 0.5);
  mesh.quaternion.setFromUnitVectors(new Vector3(0, 1, 0), b.sub(a).normalize());
  return mesh;
}

/**
 * Stands a flat mesh up, to face along a heading.
 * @type {(mesh: Mesh, heading: number) => Mesh}
 */
export function upright(mesh, heading) {
  mesh.rotation.set(Math.PI / 2, 0, heading + Math.PI / 2, 'ZXY');
  return mesh;
}

/** A seeded sequence from 0 to 1, so that the decoration is the same on every visit. */
export function scatter(seed = 1) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
