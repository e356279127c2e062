// The two fields of REBUILT, the 2026 game. The origin is the blue wall's right corner, and x leads to the red wall.
// The blue half is written out, and the red half is its twin. docs/fields.md says which dimensions are unconfirmed.
import { rulesOf2026 } from './game/rules-2026.js';
import { ANDYMARK_TAGS, WELDED_TAGS } from './game/tags-2026.js';

/** @import { FieldData, FieldPart, GoalData, PieceData } from './field.js' */
/** @import { ColliderLike } from '../rigid/colliders.js' */
/** @typedef {readonly number[]} Point */
/** @typedef {readonly [low: number, high: number]} Span */

/**
 * @typedef {object} Plan What differs between the fields, as their tags show it.
 * @property {string} name
 * @property {import('./game/tags-2026.js').TagLayout} tagLayout
 * @property {number} length
 * @property {number} width
 * @property {{ x: number, y: number }} hub The bumps, trenches, net and depot keep their distance from it.
 * @property {number} towerY
 * @property {number} outpostY
 */

/** @type {Plan} */
const WELDED = {
  name: 'REBUILT',
  tagLayout: WELDED_TAGS,
  ...WELDED_TAGS.field,
  hub: { x: 4.6256, y: 4.0346 },
  towerY: 3.746,
  outpostY: 0.666,
};
/** @type {Plan} */
const ANDYMARK = {
  name: 'REBUILT, AndyMark',
  tagLayout: ANDYMARK_TAGS,
  ...ANDYMARK_TAGS.field,
  hub: { x: 4.6116, y: 4.0214 },
  towerY: 3.73,
  outpostY: 0.651,
};

const TOWER = { x: 1.062, width: 1.251, height: 1.988, rungs: [0.686, 1.143, 1.6], rungSize: 0.042 };
/** Metres from a rung within which the middle of a robot that hangs from it must be. */
const CLIMBING_REACH = 0.9;
const TRENCH_ARM = 0.075;
const HUB = { half: 0.597, mouth: 1.059 / 2, mouthZ: 1.829, throat: 0.3, throatZ: 1.435 };
const RADIUS = 0.075;
/** Between the centres of pieces that lie side by side. */
const PITCH = 0.152;
const WALL_THICKNESS = 0.3;

const CARPET = { friction: 0.8, restitution: 0.65 };
const PANEL = { friction: 0.3, restitution: 0.65 };
const FUNNEL = { friction: 0.3, restitution: 0.3 };
const NET = { friction: 0.8, restitution: 0.05 };

/**
 * The foam ball of 2026.
 * @type {Readonly<PieceData>}
 */
export const FUEL = deepFrozen({
  name: 'fuel',
  collider: { type: 'sphere', radius: RADIUS },
  mass: 0.215,
  material: { friction: 0.8, restitution: 0.65, rollingResistance: 0.04 },
  aerodynamics: { radius: RADIUS },
});

/**
 * @template T
 * @param {T} value
 * @returns {T}
 */
function deepFrozen(value) {
  if (typeof value === 'object' && value !== null) for (const each of Object.values(value)) deepFrozen(each);
  return Object.freeze(value);
}

/** @type {(center: number, size: number) => Span} */
const about = (center, size) => [center - size / 2, center + size / 2];
/**
 * Carries an x or a y from the welded field to another, keeping its distance from the hub.
 * @type {(plan: Plan, axis: 'x' | 'y') => (welded: number) => number}
 */
const shifted = (plan, axis) => (welded) => welded + (plan.hub[axis] - WELDED.hub[axis]);

/**
 * Shapes that are given on the blue half, and put on either.
 * @param {Plan} plan
 * @param {'red' | 'blue'} alliance
 */
function drawingOf({ length, width }, alliance) {
  const isRed = alliance === 'red';
  /** @type {(point: Point) => number[]} */
  const point = ([x, y, z = 0]) => (isRed ? [length - x, width - y, z] : [x, y, z]);
  /** @type {(...spans: Span[]) => { min: number[], max: number[] }} */
  const bounds = (...spans) => {
    const [a, b] = [0, 1].map((end) => point(spans.map((span) => span[end])));
    return { min: a.map((each, i) => Math.min(each, b[i])), max: a.map((each, i) => Math.max(each, b[i])) };
  };
  return {
    point,
    bounds,
    /** @type {(direction: Point) => number[]} */
    direction: ([x, y, z]) => (isRed ? [0 - x, 0 - y, z] : [x, y, z]),
    /** @type {(...spans: Span[]) => ColliderLike} */
    box: (...spans) => ({
      type: 'box',
      position: point(spans.map(([low, high]) => (low + high) / 2)),
      halfExtents: spans.map(([low, high]) => (high - low) / 2),
    }),
    /** @type {(points: Point[]) => ColliderLike} */
    hull: (points) => ({ type: 'hull', points: points.map(point) }),
  };
}

/**
 * Six wedges, which fill the space between the hexagonal funnel and the hub's square top.
 * @param {Plan} plan
 */
function funnelWedges({ hub }) {
  const slant = 1 / Math.sqrt(3);
  const corners = [
    [1, -slant],
    [1, slant],
    [0, 2 * slant],
    [-1, slant],
    [-1, -slant],
    [0, -2 * slant],
  ];
  /** @type {(corner: Point, scale: number, z: number) => Point} */
  const at = ([x, y], scale, z) => [hub.x + x * scale, hub.y + y * scale, z];
  return corners.map((from, i) => {
    const ends = [from, corners[(i + 1) % 6]];
    const rim = ends.map(([x, y]) => [x, x === 0 ? Math.sign(y) : y]);
    const isFlat = ends[0][0] === ends[1][0];
    if (!isFlat) rim.push([ends[0][0] + ends[1][0], Math.sign(from[1])]);
    return [
      ...ends.map((end) => at(end, HUB.mouth, HUB.mouthZ)),
      ...ends.map((end) => at(end, HUB.throat, HUB.throatZ)),
      ...rim.map((end) => at(end, HUB.half, HUB.throatZ)),
    ];
  });
}

/**
 * Ramps of 15° from a ridge, which leaves a lip of 14 mm.
 * @param {Plan} plan
 * @param {Span} y
 * @returns {Point[]}
 */
const bump = (plan, y) =>
  [
    [4.062, 0],
    [4.062, 0.014],
    [4.6255, 0.165],
    [5.189, 0.014],
    [5.189, 0],
  ].flatMap(([x, z]) => y.map((side) => [shifted(plan, 'x')(x), side, z]));

/**
 * @param {Plan} plan
 * @param {'red' | 'blue'} alliance
 * @returns {FieldPart[]}
 */
function partsOf(plan, alliance) {
  const { length, width, hub, towerY } = plan;
  const [atX, atY] = [shifted(plan, 'x'), shifted(plan, 'y')];
  const { box, hull } = drawingOf(plan, alliance);
  /** @type {(kind: string, name: string, colliders: ColliderLike[], material?: FieldPart['material']) => FieldPart} */
  const part = (kind, name, colliders, material = PANEL) => ({
    name: `${alliance} ${name}`,
    kind,
    alliance,
    colliders,
    material,
  });
  const hubX = about(hub.x, 2 * HUB.half);
  const [depotRight, depotLeft] = about(atY(5.963), 1.067);
  /** @type {Span} */
  const rim = [0, 0.029];
  const sides = ['right', 'left'].flatMap((side) => {
    /** @type {(y: Span) => Span} */
    const on = ([low, high]) => (side === 'left' ? [width - high, width - low] : [low, high]);
    const rail = box([-WALL_THICKNESS, length / 2], on([-WALL_THICKNESS, 0]), [0, 0.508]);
    return [
      part('guardrail', `${side} guardrail`, [rail]),
      part('bump', `${side} bump`, [hull(bump(plan, on([atY(1.584), atY(3.438)])))], CARPET),
      part('trench', `${side} trench`, [
        box(about(hub.x, TRENCH_ARM), on([0, atY(1.279)]), [0.565, 1.022]),
        box(hubX, on([atY(1.279), atY(1.584)]), [0, 1.022]),
      ]),
    ];
  });
  return [
    part('wall', 'wall', [box([-WALL_THICKNESS, 0], [0, width], [0, 1.98])]),
    ...sides,
    part('hub', 'hub', [box(hubX, about(hub.y, 2 * HUB.half), [0, HUB.throatZ])], FUNNEL),
    part('funnel', 'funnel', funnelWedges(plan).map(hull), FUNNEL),
    part('net', 'net', [box(about(atX(5.483), 0.04), about(hub.y, 1.484), [1.264, 3.057])], NET),
    part('tower', 'tower', [
      ...[3.315, 4.172].map((y) =>
        box(about(TOWER.x, 0.089), about(y + (towerY - WELDED.towerY), 0.038), [0, TOWER.height]),
      ),
      ...TOWER.rungs.map((z) =>
        box(about(TOWER.x, TOWER.rungSize), about(towerY, TOWER.width), about(z, TOWER.rungSize)),
      ),
    ]),
    part(
      'depot',
      'depot',
      [
        box([0, 0.686], [depotRight, depotRight + 0.076], rim),
        box([0, 0.686], [depotLeft - 0.076, depotLeft], rim),
        box([0.61, 0.686], [depotRight + 0.076, depotLeft - 0.076], rim),
      ],
      CARPET,
    ),
  ];
}

/**
 * @param {Plan} plan
 * @param {'red' | 'blue'} alliance
 * @returns {GoalData[]}
 */
function goalsOf(plan, alliance) {
  const { hub, outpostY } = plan;
  const { point, direction, bounds } = drawingOf(plan, alliance);
  const slot = about(outpostY, 0.808);
  const shelf = bounds([-0.92, -WALL_THICKNESS], about(outpostY, 0.92), [0.714, 0.892]);
  return [
    {
      name: `${alliance} hub`,
      kind: 'hub',
      alliance,
      box: bounds(about(hub.x, 2 * HUB.throat), about(hub.y, 2 * HUB.throat), [HUB.throatZ, 1.68]),
      store: bounds(about(hub.x, 1), about(hub.y, 1), [0.1, 1.3]),
      exit: {
        position: point([hub.x + HUB.half + 0.1, hub.y, 0.75]),
        spread: [0, 0.45, 0],
        velocity: direction([1.8, 0, 0]),
      },
      delay: 1,
      interval: 0.06,
    },
    {
      name: `${alliance} outpost`,
      kind: 'outpost',
      alliance,
      box: shelf,
      exit: {
        position: point([0.1, outpostY, 0.803]),
        spread: [0, (slot[1] - slot[0]) / 2 - RADIUS, 0],
        velocity: direction([1.5, 0, 0]),
      },
      interval: 0.1,
      stock: 24,
    },
  ];
}

/** @type {(x: number, y: number, columns: number, rows: number) => Point[]} */
const patch = (x, y, columns, rows) =>
  Array.from({ length: columns * rows }, (_, i) => [
    x + PITCH * ((i % columns) - (columns - 1) / 2),
    y + PITCH * (Math.floor(i / columns) - (rows - 1) / 2),
    RADIUS,
  ]);

/**
 * @param {Plan} plan
 * @param {'red' | 'blue'} alliance
 */
function stationsOf(plan, alliance) {
  const { length, width, hub } = plan;
  const { point } = drawingOf(plan, alliance);
  // Each keeps to a lane of its own: over a bump, or under a trench.
  const lanes = [
    [
      [2.6, 5.3],
      [3.3, 5.56],
    ],
    [
      [2.2, 3.2],
      [3.3, 2.51],
    ],
    [
      [2.7, 1.5],
      [3.3, 0.64],
    ],
  ];
  return lanes.map(([spot, gate], i) => {
    const [x, y] = point(gate);
    const routine = {
      route: [spot, gate, [6.1, gate[1]]].map(point),
      target: point([hub.x, hub.y, HUB.mouthZ]),
      area: { min: [6, 0.5, 0], max: [length - 6, width - 0.5, 0.3] },
    };
    return [
      `${alliance.toUpperCase()}_${i + 1}`,
      { pose: { x, y, heading: alliance === 'red' ? Math.PI : 0 }, routine },
    ];
  });
}

const ALLIANCES = /** @type {const} */ (['blue', 'red']);

/**
 * @param {Plan} plan
 * @returns {Required<FieldData>}
 */
function fieldOf(plan) {
  const { name, length, width, tagLayout, towerY } = plan;
  const [blue, red] = ALLIANCES.map((alliance) =>
    drawingOf(plan, alliance).bounds([0, TOWER.x + CLIMBING_REACH], about(towerY, TOWER.width + 2 * CLIMBING_REACH), [
      0,
      TOWER.height,
    ]),
  );
  return {
    name,
    length,
    width,
    tagLayout,
    rules: rulesOf2026(
      { blue, red },
      TOWER.rungs.map((z) => z + TOWER.rungSize / 2),
    ),
    parts: [
      { name: 'carpet', kind: 'floor', colliders: [{ type: 'plane', normal: [0, 0, 1], offset: 0 }], material: CARPET },
      ...ALLIANCES.flatMap((alliance) => partsOf(plan, alliance)),
    ],
    piece: FUEL,
    pieces: [
      ...ALLIANCES.flatMap((alliance) =>
        patch(0.305, shifted(plan, 'y')(5.963), 4, 6).map(drawingOf(plan, alliance).point),
      ),
      ...patch(length / 2, width / 2, 12, 30),
      // Last come the 48 that six robots may preload, at the ends of the pile.
      ...patch(length / 2, width / 2 - 16 * PITCH, 12, 2).flatMap((each) => [each, drawingOf(plan, 'red').point(each)]),
    ],
    goals: [
      ...ALLIANCES.flatMap((alliance) => goalsOf(plan, alliance)),
      {
        name: 'out of bounds',
        kind: 'bounds',
        box: { min: [0, 0, -1], max: [length, width, 1000] },
        inverted: true,
        store: { min: [length / 2 - 1, -1.2, 0], max: [length / 2 + 1, -0.6, 0.16] },
        exit: { position: [length / 2, 0.2, 0.8], spread: [2, 0, 0], velocity: [0, 1.5, 0] },
        delay: 2,
        interval: 0.2,
      },
    ],
    stations: Object.fromEntries(ALLIANCES.flatMap((alliance) => stationsOf(plan, alliance))),
  };
}

/**
 * The welded field of 2026, with its 504 balls, its AprilTags and the rules of its match, for `addField`.
 * @type {Readonly<Required<FieldData>>}
 */
export const REBUILT_2026 = deepFrozen(fieldOf(WELDED));

/**
 * The same on AndyMark's perimeter, which is 23 mm shorter and 26 mm narrower.
 * @type {Readonly<Required<FieldData>>}
 */
export const REBUILT_2026_ANDYMARK = deepFrozen(fieldOf(ANDYMARK));
