// What only large things do: an elastic wall that is solved through windows, and a heap that sleeps in parts.
import { BlockMaterials, SiegeWorld, SimBodyBuilder } from '../../bindings/index.js';

const [LENGTH, HEIGHT, DEPTH, BRICKS] = [64, 20, 8, 140];

const brickAt = (x, y) => new SimBodyBuilder().boxCollider(0.495, 0.25, 0.5).mass(10).position(x, y, 30);

export const great = {
  setup() {
    const siege = new SiegeWorld({ structure: { model: 'elastic', solveTolerance: 0.05 } });
    const cells = Array.from({ length: LENGTH * HEIGHT * DEPTH }, (_, i) => [
      i % LENGTH,
      Math.floor(i / LENGTH / DEPTH),
      Math.floor(i / LENGTH) % DEPTH,
    ]);
    siege.loadLevel({ xyz: cells.flat(), materials: [BlockMaterials.STONE] });
    for (let i = 0; i < 2 * BRICKS; i++) siege.world.addBody(brickAt(i / 2, i % 2 ? 0.25 : -0.25));
    return siege;
  },
  update(siege, tick) {
    if (tick % 700 !== 240) return;
    const x = 5 + Math.floor(tick / 40);
    for (let z = DEPTH; z < DEPTH + 6; z++) siege.structure.addBlock(x, 15, z, BlockMaterials.STONE);
    siege.world.addBody(brickAt(x, 2));
  },
};
