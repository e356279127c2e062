// A golden scene of a hut of pieces and blocks on a height field, in the form of those in scenes.js.
import { SiegeWorld, SimBodyBuilder } from '../../bindings/index.js';

const SIDE = 17;
const STONE = { mass: 3, maxLoad: 200, tensile: 40, shear: 40 };
const GABLE = [-3, 0, -2, 3, 0, -2, -3, 0, 2, 3, 0, 2, -3, 1, 0, 3, 1, 0];
const CHIMNEY = [0, 1, 2, 3].flatMap((y) => [3, y, 0]);

/** A dome, in steps that are exact on every runtime. */
const heightAt = (column, row) => -((column - 8) * (column - 8) + (row - 8) * (row - 8)) / 128;

const piece = (collider, position) => ({ colliders: [collider], position, material: STONE });
const HUT = [
  piece({ type: 'box', halfExtents: [0.25, 1.5, 2] }, [2.25, 0.75, 0]),
  ...[-1.75, 1.75].map((z) => piece({ type: 'box', halfExtents: [2, 1.5, 0.25] }, [0, 0.75, z])),
  piece({ type: 'cylinder', radius: 0.25, halfHeight: 1.5, axis: 'y' }, [-2.5, 0.75, 0]),
  piece({ type: 'hull', points: GABLE }, [-0.5, 2.25, 0]),
];

export const hamlet = {
  setup() {
    const siege = new SiegeWorld({ ground: false, maxRubble: 40 });
    const heights = Array.from({ length: SIDE * SIDE }, (_, i) => heightAt(i % SIDE, Math.floor(i / SIDE)));
    const hill = { heights, columns: SIDE, rows: SIDE, spacing: 2, axis: 'y' };
    siege.addFoundation(new SimBodyBuilder().heightFieldCollider(hill).position(-16, -0.375, -16).isStatic());
    return siege;
  },
  update(siege, tick) {
    const { structure } = siege;
    if (tick % 500 === 0) {
      for (const { x, y, z } of structure.getPieces()) structure.removeBlock(x, y, z);
      structure.setBlocks(CHIMNEY, [0, 0, 0, 0], [STONE]);
      structure.addPieces(HUT);
    }
    if (tick % 500 === 20) siege.launchAt([0.5, 2, 12], [0, 1, 1.75], { speed: 50 });
    if (tick % 500 === 200) siege.detonate({ point: [1, 1, -1], power: 4 });
  },
};
