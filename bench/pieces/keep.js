// A keep of 2,000 pieces, turned off the axes, and the blow that fells it.
/** @import { PieceOptions } from '../../bindings/structure/pieces.js' */
import { BlockMaterials, SiegeWorld, SimBodyBuilder } from '../../bindings/index.js';
import { range } from '../peers/lib/math.js';

/** @typedef {'boxes' | 'hulls'} Shapes */
/** @typedef {{ center: number[], half: number[], material: PieceOptions['material'] }} Box In the keep's frame. */

const HEADING = 0.5;
const ROTATION = { w: Math.cos(HEADING / 2), x: 0, y: Math.sin(HEADING / 2), z: 0 };
/** Its height. */
export const CLIFF = 8;
/** Bricks are 1 by 0.5 by 0.5. */
const [BRICKS_A_SIDE, COURSES, FLOORS, PLANKS_A_FLOOR] = [12, 40, 5, 16];
/** From the keep's middle to the middle of a wall. */
const WALL = BRICKS_A_SIDE / 2;

/** @type {(point: number[], angle?: number) => [number, number, number]} */
export const turned = ([x, y, z], angle = HEADING) => [
  x * Math.cos(angle) + z * Math.sin(angle),
  y,
  z * Math.cos(angle) - x * Math.sin(angle),
];

/**
 * Four walls of stone in running bond, and floors of planks between them, on ground whose surface is at y = 0.
 * @returns {Box[]}
 */
export function keepBoxes() {
  const bricks = range(COURSES).flatMap((course) =>
    range(4 * BRICKS_A_SIDE).map((i) => {
      const side = Math.floor(i / BRICKS_A_SIDE);
      const along = (i % BRICKS_A_SIDE) - WALL + (course % 2 ? 0.75 : 0.25);
      return {
        center: turned([along, course / 2 + 0.25, WALL], (side * Math.PI) / 2),
        half: side % 2 ? [0.25, 0.25, 0.5] : [0.5, 0.25, 0.25],
        material: BlockMaterials.STONE,
      };
    }),
  );
  const reach = WALL - 0.25;
  const width = (2 * reach) / PLANKS_A_FLOOR;
  const planks = range(FLOORS).flatMap((floor) =>
    range(PLANKS_A_FLOOR).map((i) => ({
      center: [0, ((floor + 1) * COURSES) / FLOORS / 2 - 0.25, (i + 0.5) * width - reach],
      half: [reach, 0.2, width / 2],
      material: BlockMaterials.TIMBER,
    })),
  );
  return [...bricks, ...planks];
}

/**
 * Bits 0, 1 and 2 of a corner's index are set if it is at the high end of x, y and z.
 * @type {(half: number[]) => [number, number, number][]}
 */
export const cornersOf = ([x, y, z]) => range(8).map((i) => [i & 1 ? x : -x, i & 2 ? y : -y, i & 4 ? z : -z]);

/**
 * The keep for an engine with `groundY: 0`, and so as a level has it.
 * @type {(shapes: Shapes) => PieceOptions[]}
 */
export const keepPieces = (shapes) =>
  keepBoxes().map(({ center: [x, y, z], half, material }) => ({
    colliders: [
      shapes === 'boxes'
        ? { type: 'box', halfExtents: [half[0], half[1], half[2]] }
        : { type: 'hull', points: cornersOf(half) },
    ],
    position: turned([x, y + 0.5, z]),
    rotation: ROTATION,
    material,
  }));

/**
 * The keep on a cliff of two rocks. The second bears three quarters of its depth.
 * @type {(shapes: Shapes, model: 'flow' | 'elastic') => SiegeWorld}
 */
export function keepSiege(shapes, model) {
  const siege = new SiegeWorld({ structure: { model } });
  for (const [back, front] of [
    [-WALL - 1, -WALL / 2],
    [-WALL / 2, WALL + 1],
  ]) {
    const rock = new SimBodyBuilder().boxCollider(WALL + 1, CLIFF / 2, (front - back) / 2).isStatic();
    siege.addFoundation(rock.position(turned([0, CLIFF / 2 - 0.5, (front + back) / 2])).rotation(ROTATION));
  }
  siege.loadLevel({ xyz: [], pieces: keepPieces(shapes) }, { position: [0, 0, 0] });
  return siege;
}

/**
 * Takes the second rock away, so that the whole keep goes over the edge.
 * @param {SiegeWorld} siege
 */
export const undermine = (siege) => siege.world.removeBody(siege.getFoundations()[1]);
