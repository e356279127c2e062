// The hall round the field: its light, its floor, the carpet and the stands.
import {
  BoxGeometry,
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  IcosahedronGeometry,
  InstancedMesh,
  Matrix4,
  PlaneGeometry,
} from 'three';
import { FIELD } from './match.js';
import { ALLIANCE_COLORS, box, finish, lettered, painted, scatter, solid, upright } from './models/materials.js';

export const HALL_COLOR = '#0b0e14';
/** Metres of carpet beyond the walls. */
const APRON = { x: 2.6, y: 0.8 };
const PIXELS_PER_METRE = 90;
const TAPE = 0.05;
/** From an alliance's wall to the line on which its robots start. */
const ZONE_DEPTH = 4.028;
const STANDS = { rows: 7, gap: 3.2, depth: 0.8, rise: 0.42, seat: 0.62 };
const SHIRTS = ['#1c5fd4', '#d42430', '#d9dde4', '#f0bd4f', '#2f3540', '#2f8f5b', '#7a4fc9'];
const FACES = ['#f0c8a8', '#c99770', '#8d5a3b', '#5a3825'];

function carpet() {
  const { length, width } = FIELD;
  const size = [length + 2 * APRON.x, width + 2 * APRON.y];
  const [across, down] = size.map((metres) => Math.round(metres * PIXELS_PER_METRE));
  const map = painted(across, down, (pen) => {
    const next = scatter();
    pen.fillStyle = '#5d6066';
    pen.fillRect(0, 0, across, down);
    for (let fleck = 0; fleck < 60_000; fleck++) {
      pen.fillStyle = fleck % 2 ? '#ffffff0d' : '#00000014';
      pen.fillRect(next() * across, next() * down, 3, 2);
    }
    pen.setTransform(PIXELS_PER_METRE, 0, 0, PIXELS_PER_METRE, APRON.x * PIXELS_PER_METRE, APRON.y * PIXELS_PER_METRE);
    /** @type {(color: string, x: number) => void} */
    const tapeAcross = (color, x) => Object.assign(pen, { fillStyle: color }).fillRect(x - TAPE / 2, 0, TAPE, width);
    tapeAcross('#e8e8e8', length / 2);
    tapeAcross(ALLIANCE_COLORS.blue, ZONE_DEPTH - TAPE / 2);
    tapeAcross(ALLIANCE_COLORS.red, length - ZONE_DEPTH + TAPE / 2);
    for (const x of [-1, length + 1]) tapeAcross('#e8e8e8', x);
  });
  return solid(new PlaneGeometry(...size), finish('#fff', { map, roughness: 1 }), [length / 2, width / 2, 0]);
}

/** Along one side, with the field's middle at the origin and the stands towards +y. */
function stands(seed = 1) {
  const { rows, gap, depth, rise, seat } = STANDS;
  const seats = Math.floor((FIELD.length + 4) / seat);
  const front = FIELD.width / 2 + gap;
  const steps = finish('#20252f');
  const [bodies, heads] = [new BoxGeometry(0.4, 0.26, 0.55), new IcosahedronGeometry(0.115, 0)].map(
    (geometry) => new InstancedMesh(geometry, finish('#777'), rows * seats),
  );
  const group = new Group().add(bodies, heads);
  const next = scatter(seed);
  /** @param {string[]} colors */
  const anyOf = (colors) => new Color(colors[Math.floor(next() * colors.length)]);
  let count = 0;
  for (let row = 0; row < rows; row++) {
    const [y, floor] = [front + (row + 0.5) * depth, (row + 1) * rise];
    group.add(box([seats * seat, depth, floor], steps, [0, y, floor / 2]));
    for (let place = 0; place < seats; place++) {
      if (next() < 0.3) continue;
      const [x, z] = [(place + 0.35 + 0.3 * next() - seats / 2) * seat, floor + 0.2 + 0.08 * next()];
      bodies.setMatrixAt(count, new Matrix4().makeTranslation(x, y, z));
      heads.setMatrixAt(count, new Matrix4().makeTranslation(x, y, z + 0.41));
      bodies.setColorAt(count, anyOf(SHIRTS));
      heads.setColorAt(count++, anyOf(FACES));
    }
  }
  bodies.count = count;
  heads.count = count;
  const banner = lettered('MANGONEL', '#151b28', 7);
  for (const x of [-7, 0, 7])
    group.add(upright(solid(new PlaneGeometry(4.2, 0.6), banner, [x, front - 0.3, 0.3]), -Math.PI / 2));
  return group;
}

function lights() {
  const key = new DirectionalLight('#fff8ec', 2.1);
  key.position.set(FIELD.length / 2 - 3, FIELD.width / 2 - 4, 14);
  key.target.position.set(FIELD.length / 2, FIELD.width / 2, 0);
  key.castShadow = true;
  key.shadow.mapSize.set(4096, 2048);
  key.shadow.normalBias = 0.015;
  key.shadow.radius = 3;
  Object.assign(key.shadow.camera, { left: -10.5, right: 10.5, top: 9, bottom: -9, near: 5, far: 25 });
  const fill = new DirectionalLight('#dfe9ff', 0.9);
  fill.position.set(1, 0.8, 0.7);
  const ambient = new HemisphereLight('#ffffff', '#565b66', 1.5);
  ambient.position.set(0, 0, 1);
  return [key, key.target, fill, ambient];
}

export function createArena() {
  const middle = [FIELD.length / 2, FIELD.width / 2, 0];
  const floor = solid(new PlaneGeometry(120, 120), finish('#0c0f16', { roughness: 1 }), middle.with(2, -0.02));
  const sides = [stands(7), stands(1234).rotateZ(Math.PI)];
  for (const side of sides) side.position.fromArray(middle);
  return new Group().add(...lights(), floor, carpet(), ...sides);
}
