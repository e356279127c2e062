// Draws the field from its data. Each kind of part is dressed to look like the real one, within its colliders.
/** @import { FieldPart } from 'mangonel/frc' */
/** @import { Material, Object3D } from 'three' */
import {
  Box3,
  CircleGeometry,
  CylinderGeometry,
  DoubleSide,
  EdgesGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  NearestFilter,
  PlaneGeometry,
  Vector3,
} from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { FIELD } from '../match.js';
import {
  ALLIANCE_COLORS,
  ALUMINIUM,
  BLACK,
  box,
  finish,
  lettered,
  PAINT,
  POLYCARBONATE,
  painted,
  scatter,
  seeThrough,
  solid,
  tube,
  upright,
} from './materials.js';

/** @typedef {{ alliance: 'red' | 'blue', meshes: (material: Material) => import('three').Mesh[], bounds: Box3 }} Part */

const PANEL = finish('#e4e7ec');
const PLATE = finish('#9aa1ab', { roughness: 0.45, metalness: 0.3 });
const FROSTED = seeThrough('#f2f6fb', 0.45);
/** Across the flats of the mouth and of the throat. */
const FUNNEL_WIDTHS = [1.059, 0.6];
const TAG_SIZE = 0.21;

/** @type {(collider: any, material: Material) => import('three').Mesh} */
const meshOf = ({ type, halfExtents, position, points }, material) =>
  type === 'hull'
    ? solid(new ConvexGeometry(points.map((/** @type {number[]} */ point) => new Vector3(...point))), material)
    : box(
        halfExtents.map((/** @type {number} */ half) => 2 * half),
        material,
        position,
      );

/** It looks like an AprilTag, and encodes nothing. */
function tag(seed = 1) {
  const next = scatter(7919 * seed);
  const map = painted(10, 10, (pen) => {
    for (let cell = 0; cell < 100; cell++) {
      const [x, y] = [cell % 10, Math.floor(cell / 10)];
      const ring = Math.min(x, y, 9 - x, 9 - y);
      pen.fillStyle = ring === 0 || (ring > 1 && next() < 0.5) ? '#fff' : '#000';
      pen.fillRect(x, y, 1, 1);
    }
  });
  return finish('#fff', { map: Object.assign(map, { magFilter: NearestFilter }) });
}

/** @type {(part: Part) => Object3D[]} */
function wall({ alliance, bounds: { min, max } }) {
  const inward = alliance === 'blue' ? 1 : -1;
  const face = alliance === 'blue' ? max.x : min.x;
  const [x, width, sill] = [face - 0.03 * inward, max.y - min.y, 0.93];
  const heading = alliance === 'blue' ? 0 : Math.PI;
  /** @type {(y: number) => number} From the alliance's own right. */
  const across = (y) => (alliance === 'blue' ? y : width - y);
  const signs = [6.9, 5.1, 2.2].map((y, i) => {
    const sign = lettered(`${alliance.toUpperCase()} ${i + 1}`, ALLIANCE_COLORS[alliance], 4);
    return upright(
      solid(new PlaneGeometry(0.96, 0.24), sign, [face + 0.02 * inward, across(y), max.z + 0.14]),
      heading,
    );
  });
  return [
    box([0.06, width, sill], PLATE, [x, width / 2, sill / 2]),
    box([0.07, width, 0.07], PAINT[alliance], [x, width / 2, sill]),
    box([0.01, width, max.z - sill], POLYCARBONATE, [x, width / 2, (max.z + sill) / 2]),
    box([0.06, width, 0.05], ALUMINIUM, [x, width / 2, max.z]),
    box([0.32, width - 1.4, 0.03], BLACK, [x - 0.2 * inward, across(width / 2 + 0.7), sill - 0.06]),
    box([0.08, 0.808, 0.178], BLACK, [x, across(0.666), 0.803]),
    box([0.62, 0.95, 0.7], PAINT[alliance], [face - 0.61 * inward, across(0.666), 0.35]),
    ...[0, 1.33, 3.12, 4.37, 6, width].map((y) => box([0.065, 0.05, max.z], ALUMINIUM, [x, across(y), max.z / 2])),
    ...signs,
  ];
}

/** @type {(part: Part) => Object3D[]} */
function guardrail({ bounds: { min, max } }) {
  const y = min.y < 0 ? max.y - 0.02 : min.y + 0.02;
  const [from, to] = [Math.max(min.x, 0), Math.min(max.x, FIELD.length)];
  const posts = Array.from({ length: 7 }, (_, i) => from + ((to - from) * i) / 6);
  return [
    box([to - from, 0.01, max.z], POLYCARBONATE, [(from + to) / 2, y, max.z / 2]),
    ...[0.02, max.z - 0.02].map((z) => tube([from, y, z], [to, y, z], 0.02, ALUMINIUM)),
    ...posts.map((x) => box([0.03, 0.04, max.z], ALUMINIUM, [x, y, max.z / 2])),
  ];
}

/** @type {(part: Part) => Object3D[]} */
function hub({ alliance, meshes, bounds }) {
  const [{ x, y }, size] = [bounds.getCenter(new Vector3()), bounds.getSize(new Vector3())];
  const glow = finish(ALLIANCE_COLORS[alliance], { emissive: ALLIANCE_COLORS[alliance], emissiveIntensity: 0.9 });
  const [half, outward] = [size.x / 2, alliance === 'blue' ? 1 : -1];
  const faces = [0, 1, 2, 3].flatMap((side) => {
    const heading = (side * Math.PI) / 2;
    const [dx, dy] = [Math.cos(heading), Math.sin(heading)];
    /** @type {(along: number, z: number) => number[]} */
    const on = (along, z) => [x + (half + 0.004) * dx - along * dy, y + (half + 0.004) * dy + along * dx, z];
    return [
      box([0.06, 0.06, size.z], BLACK, on(half, size.z / 2)),
      ...[0, 0.36].map((along, i) =>
        upright(solid(new PlaneGeometry(TAG_SIZE, TAG_SIZE), tag(1 + 2 * side + i), on(along, 1.12)), heading),
      ),
    ];
  });
  return [
    ...meshes(PANEL),
    box([size.x + 0.03, size.y + 0.03, 0.13], glow, [x, y, size.z - 0.07]),
    box([size.x + 0.02, size.y + 0.02, 0.42], PAINT[alliance], [x, y, 0.21]),
    box([0.02, 1.04, 0.2], BLACK, [x + outward * half, y, 0.75]),
    ...faces,
  ];
}

/** @type {(part: Part) => Object3D[]} */
function funnel({ bounds }) {
  const [{ x, y, z }, size] = [bounds.getCenter(new Vector3()), bounds.getSize(new Vector3())];
  const [mouth, throat] = FUNNEL_WIDTHS.map((acrossFlats) => acrossFlats / Math.sqrt(3));
  const geometry = new CylinderGeometry(mouth, throat, size.z, 6, 1, true).rotateX(Math.PI / 2).translate(x, y, z);
  const hole = new CircleGeometry(throat, 6, Math.PI / 2);
  return [
    solid(geometry, FROSTED),
    new LineSegments(new EdgesGeometry(geometry), new LineBasicMaterial({ color: '#f4f7fb' })),
    solid(hole, BLACK, [x, y, bounds.min.z + 0.004]),
  ];
}

/** @type {(part: Part) => Object3D[]} */
function net({ bounds }) {
  const [{ x, y, z }, size] = [bounds.getCenter(new Vector3()), bounds.getSize(new Vector3())];
  const map = painted(32, 32, (pen) =>
    Object.assign(pen, { strokeStyle: '#d8dce2', lineWidth: 3 }).strokeRect(0, 0, 32, 32),
  );
  map.repeat.set(size.y / 0.09, size.z / 0.09);
  const mesh = finish('#fff', { map, transparent: true, side: DoubleSide, depthWrite: false });
  const { min, max } = bounds;
  const hubSide = x + Math.sign(FIELD.length / 2 - x) * -0.26;
  return [
    upright(solid(new PlaneGeometry(size.y, size.z), mesh, [x, y, z]), 0),
    ...[min.z, max.z].map((height) => tube([x, min.y, height], [x, max.y, height], 0.014, ALUMINIUM)),
    ...[min.y, max.y].flatMap((side) => [
      tube([x, side, min.z], [x, side, max.z], 0.014, ALUMINIUM),
      tube([x, side, min.z], [hubSide, y + 0.8 * (side - y), min.z - 0.2], 0.014, ALUMINIUM),
    ]),
  ];
}

/** @type {Record<string, (part: Part) => Object3D[]>} */
const DRESSINGS = {
  wall,
  guardrail,
  hub,
  funnel,
  net,
  floor: () => [],
  bump: ({ alliance, meshes }) => meshes(finish(ALLIANCE_COLORS[alliance], { roughness: 0.9 })),
  trench: ({ alliance, meshes }) => [meshes(PAINT[alliance])[0], meshes(PLATE)[1]],
  tower: ({ alliance, meshes }) => [...meshes(PAINT[alliance]).slice(0, 2), ...meshes(ALUMINIUM).slice(2)],
  depot: ({ alliance, meshes }) => meshes(PAINT[alliance]),
};

/** @param {FieldPart} part */
function dress({ kind = '', alliance = 'blue', colliders }) {
  /** @type {Part['meshes']} */
  const meshes = (material) => colliders.filter(({ type }) => type !== 'plane').map((each) => meshOf(each, material));
  const bounds = meshes(PANEL).reduce((all, mesh) => all.expandByObject(mesh), new Box3());
  return DRESSINGS[kind]?.({ alliance, meshes, bounds }) ?? meshes(PANEL);
}

/** @param {{ parts: readonly FieldPart[] }} field */
export const createFieldModel = ({ parts }) => new Group().add(...parts.flatMap(dress));
