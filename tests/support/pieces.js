// Pieces and buildings of them, for ground whose surface is at y = 0.
import { SiegeWorld, SimBodyBuilder, StructureEngine } from '../../bindings/index.js';

export const FIRM = { mass: 3, maxLoad: 1e6, tensile: 1e6, shear: 1e6 };

export const aboutY = (angle) => ({ w: Math.cos(angle / 2), x: 0, y: Math.sin(angle / 2), z: 0 });
export const aboutZ = (angle) => ({ w: Math.cos(angle / 2), x: 0, y: 0, z: Math.sin(angle / 2) });
export const turnedAboutY = ([x, y, z], angle) => [
  x * Math.cos(angle) + z * Math.sin(angle),
  y,
  z * Math.cos(angle) - x * Math.sin(angle),
];

/** A box between two corners, and then turned about the y axis. */
export const slab = (low, high, material = FIRM, heading = 0) => ({
  colliders: [{ type: 'box', halfExtents: low.map((at, axis) => (high[axis] - at) / 2) }],
  position: turnedAboutY(
    low.map((at, axis) => (high[axis] + at) / 2),
    heading,
  ),
  rotation: aboutY(heading),
  material,
});

export const raised = (piece, height) => ({ ...piece, position: piece.position.with(1, piece.position[1] + height) });

/** Four walls and a roof, 6 by 4 and 3.2 high. */
export const hut = (material, heading = 0) =>
  [
    [-3, 0, -2, 3, 3, -1.7],
    [-3, 0, 1.7, 3, 3, 2],
    [-3, 0, -1.7, -2.7, 3, 1.7],
    [2.7, 0, -1.7, 3, 3, 1.7],
    [-3, 3, -2, 3, 3.2, 2],
  ].map((corners) => slab(corners.slice(0, 3), corners.slice(3), material, heading));

/** A wall of bricks 1 by 0.5 by 0.5 in running bond. */
export function brickWall(length, courses, material, heading = 0) {
  const bricks = [];
  for (let row = 0; row < courses; row++) {
    for (let i = 0; i < length - (row % 2); i++) {
      const x = i + (row % 2) / 2 - length / 2;
      bricks.push(slab([x, row / 2, -0.25], [x + 1, (row + 1) / 2, 0.25], material, heading));
    }
  }
  return bricks;
}

/** An engine's ground is at a half, so the pieces are raised by that. Returns it and their names. */
export function engineOf(pieces, options) {
  const engine = new StructureEngine({ groundY: 0, solveTolerance: 1e-5, ...options });
  return [engine, engine.addPieces(pieces.map((piece) => raised(piece, 0.5)))];
}

/** A siege's ground is at minus a half, so the pieces are lowered by that. Returns it and their names. */
export function siegeOfPieces(pieces, options) {
  const siege = new SiegeWorld(options);
  return [siege, siege.structure.addPieces(pieces.map((piece) => raised(piece, -0.5)))];
}

/** 41 by 41 heights a metre apart, with the origin in the middle. */
export const fieldOf = (heightAt) => ({
  heights: Array.from({ length: 41 * 41 }, (_, i) => heightAt((i % 41) - 20, Math.floor(i / 41) - 20)),
  columns: 41,
  rows: 41,
  spacing: 1,
  axis: 'y',
});

export const hillOf = (heightAt) =>
  new SimBodyBuilder().heightFieldCollider(fieldOf(heightAt)).position(-20, 0, -20).isStatic();

/** Every piece and shard that has come loose, with its body. */
export const fallenOf = (siege) =>
  siege.world.getBodies().flatMap((body) => siege.piecesOf(body).map((piece) => ({ ...piece, body })));
