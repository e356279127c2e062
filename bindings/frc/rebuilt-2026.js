// The welded field of REBUILT, the 2026 game. The origin is the blue wall's right corner, and x leads to the red wall.
// The blue half is written out, and the red half is its twin. docs/fields.md says which dimensions are unconfirmed.

/** @import { FieldData, FieldPart, GoalData, PieceData } from './field.js' */
/** @import { ColliderLike } from '../rigid/colliders.js' */
/** @typedef {readonly number[]} Point */
/** @typedef {readonly [low: number, high: number]} Span */

const LENGTH = 16.541;
const WIDTH = 8.069;
const HUB = { x: 4.6256, y: 4.0346, half: 0.597, mouth: 1.059 / 2, mouthZ: 1.829, throat: 0.3, throatZ: 1.435 };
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
/** @type {(y: Span) => Span} */
const acrossField = ([low, high]) => [WIDTH - high, WIDTH - low];

/** @type {(alliance: 'red' | 'blue') => ReturnType<typeof drawing>} */
const drawingOf = (alliance) => drawing(alliance === 'red');

/**
 * Shapes that are given on the blue half, and put on either.
 * @param {boolean} isRed
 */
function drawing(isRed) {
  /** @type {(point: Point) => number[]} */
  const point = ([x, y, z = 0]) => (isRed ? [LENGTH - x, WIDTH - y, z] : [x, y, z]);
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

/** Six wedges, which fill the space between the hexagonal funnel and the hub's square top. */
function funnelWedges() {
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
  const at = ([x, y], scale, z) => [HUB.x + x * scale, HUB.y + y * scale, z];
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
 * @param {Span} y
 * @returns {Point[]}
 */
const bump = (y) =>
  [
    [4.062, 0],
    [4.062, 0.014],
    [4.6255, 0.165],
    [5.189, 0.014],
    [5.189, 0],
  ].flatMap(([x, z]) => y.map((side) => [x, side, z]));

/**
 * @param {'red' | 'blue'} alliance
 * @returns {FieldPart[]}
 */
function partsOf(alliance) {
  const { box, hull } = drawingOf(alliance);
  /** @type {(kind: string, name: string, colliders: ColliderLike[], material?: FieldPart['material']) => FieldPart} */
  const part = (kind, name, colliders, material = PANEL) => ({
    name: `${alliance} ${name}`,
    kind,
    alliance,
    colliders,
    material,
  });
  const hubX = about(HUB.x, 2 * HUB.half);
  const [depotRight, depotLeft] = about(5.963, 1.067);
  /** @type {Span} */
  const rim = [0, 0.029];
  const sides = ['right', 'left'].flatMap((side) => {
    /** @type {(y: Span) => Span} */
    const on = (y) => (side === 'left' ? acrossField(y) : y);
    const rail = box([-WALL_THICKNESS, LENGTH / 2], on([-WALL_THICKNESS, 0]), [0, 0.508]);
    return [
      part('guardrail', `${side} guardrail`, [rail]),
      part('bump', `${side} bump`, [hull(bump(on([1.584, 3.438])))], CARPET),
      part('trench', `${side} trench`, [
        box(about(HUB.x, 0.152), on([0, 1.279]), [0.565, 1.022]),
        box(hubX, on([1.279, 1.584]), [0, 1.022]),
      ]),
    ];
  });
  return [
    part('wall', 'wall', [box([-WALL_THICKNESS, 0], [0, WIDTH], [0, 1.98])]),
    ...sides,
    part('hub', 'hub', [box(hubX, about(HUB.y, 2 * HUB.half), [0, HUB.throatZ])], FUNNEL),
    part('funnel', 'funnel', funnelWedges().map(hull), FUNNEL),
    part('net', 'net', [box(about(5.483, 0.04), about(HUB.y, 1.484), [1.264, 3.057])], NET),
    part('tower', 'tower', [
      ...[3.315, 4.172].map((y) => box(about(1.062, 0.089), about(y, 0.038), [0, 1.988])),
      ...[0.686, 1.143, 1.6].map((z) => box(about(1.062, 0.042), about(3.746, 1.251), about(z, 0.042))),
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
 * @param {'red' | 'blue'} alliance
 * @returns {GoalData[]}
 */
function goalsOf(alliance) {
  const { point, direction, bounds } = drawingOf(alliance);
  const slot = about(0.666, 0.808);
  const shelf = bounds([-0.92, -WALL_THICKNESS], about(0.666, 0.92), [0.714, 0.892]);
  return [
    {
      name: `${alliance} hub`,
      kind: 'hub',
      alliance,
      box: bounds(about(HUB.x, 2 * HUB.throat), about(HUB.y, 2 * HUB.throat), [HUB.throatZ, 1.68]),
      store: bounds(about(HUB.x, 1), about(HUB.y, 1), [0.1, 1.3]),
      exit: {
        position: point([HUB.x + HUB.half + 0.1, HUB.y, 0.75]),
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
        position: point([0.1, 0.666, 0.803]),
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

/** @param {'red' | 'blue'} alliance */
function stationsOf(alliance) {
  const { point } = drawingOf(alliance);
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
      target: point([HUB.x, HUB.y, HUB.mouthZ]),
      area: { min: [6, 0.5, 0], max: [LENGTH - 6, WIDTH - 0.5, 0.3] },
    };
    return [
      `${alliance.toUpperCase()}_${i + 1}`,
      { pose: { x, y, heading: alliance === 'red' ? Math.PI : 0 }, routine },
    ];
  });
}

const ALLIANCES = /** @type {const} */ (['blue', 'red']);

/**
 * The field of 2026, with its 504 balls, for `addField`.
 * @type {Readonly<Required<FieldData>>}
 */
export const REBUILT_2026 = deepFrozen({
  name: 'REBUILT',
  length: LENGTH,
  width: WIDTH,
  parts: [
    { name: 'carpet', kind: 'floor', colliders: [{ type: 'plane', normal: [0, 0, 1], offset: 0 }], material: CARPET },
    ...ALLIANCES.flatMap(partsOf),
  ],
  piece: FUEL,
  pieces: [
    ...ALLIANCES.flatMap((alliance) => patch(0.305, 5.963, 4, 6).map(drawingOf(alliance).point)),
    ...patch(LENGTH / 2, WIDTH / 2, 12, 30),
    // Last come the 48 that six robots may preload, at the ends of the pile.
    ...patch(LENGTH / 2, WIDTH / 2 - 16 * PITCH, 12, 2).flatMap((each) => [each, drawingOf('red').point(each)]),
  ],
  goals: [
    ...ALLIANCES.flatMap(goalsOf),
    {
      name: 'out of bounds',
      kind: 'bounds',
      box: { min: [0, 0, -1], max: [LENGTH, WIDTH, 1000] },
      inverted: true,
      store: { min: [LENGTH / 2 - 1, -1.2, 0], max: [LENGTH / 2 + 1, -0.6, 0.16] },
      exit: { position: [LENGTH / 2, 0.2, 0.8], spread: [2, 0, 0], velocity: [0, 1.5, 0] },
      delay: 2,
      interval: 0.2,
    },
  ],
  stations: Object.fromEntries(ALLIANCES.flatMap(stationsOf)),
});
