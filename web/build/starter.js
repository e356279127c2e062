import { StructureEngine } from 'mangonel';
import { PALETTE } from './palette.js';
import { cellsIn } from './shapes.js';

/**
 * Two towers, a bridge, a hoist with its counterweight, and a plank, as boxes from one corner to the other.
 * @type {[keyof typeof PALETTE, number[], number[]][]}
 */
const BOXES = [
  ['stone', [-7, 0, -1], [-5, 9, 1]],
  ['brick', [3, 0, -1], [5, 6, 1]],
  ['timber', [-4, 4, -1], [2, 4, 1]],
  ['timber', [-6, 10, 0], [-6, 12, 0]],
  ['timber', [-7, 12, 0], [-2, 12, 0]],
  ['stone', [-8, 12, 0], [-8, 12, 0]],
  ['timber', [3, 7, 0], [7, 7, 0]],
];

/** Something whose stresses are worth a look. */
export function createStarter() {
  const engine = new StructureEngine({ groundY: -1 });
  for (const [name, ...corners] of BOXES) {
    const [min, max] = corners.map(([x, y, z]) => ({ x, y, z }));
    for (const cell of cellsIn(min, max)) engine.setBlock(cell, PALETTE[name].material, PALETTE[name].color);
  }
  return engine;
}
