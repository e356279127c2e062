/** @import { ColliderLike, PieceOptions } from 'mangonel' */
import { BlockMaterials, init, SiegeWorld } from 'mangonel';
import { SiegeView } from 'mangonel/three';
import { createStage } from './stage.js';
import { say } from './status.js';

/** @type {PieceOptions[]} */
const pieces = [];
/** @type {(collider: ColliderLike, position: number[], tag?: number) => void} */
function add(collider, position, tag = 0xe9e1cf) {
  pieces.push({
    colliders: [collider],
    position,
    material: BlockMaterials.STONE,
    tag,
  });
}

const gable = [-1.25, 1.25].flatMap((x) => [x, 0, -3.6, x, 0, 3.6, x, 1.6, 0]);
for (let x = -5; x <= 5; x += 2.5) {
  for (const z of [-2.8, 2.8]) {
    for (const y of [0.25, 1.75, 3.25])
      add({ type: 'cylinder', axis: 'y', radius: 0.5, halfHeight: 0.75 }, [
        x,
        y,
        z,
      ]);
    add({ type: 'box', halfExtents: [1.25, 0.3, 0.6] }, [x, 4.3, z], 0xd6cbb2);
  }
  add({ type: 'hull', points: gable }, [x, 4.6, 0], 0xb9623f);
}

await init();
const siege = new SiegeWorld({ structure: { model: 'elastic' } });
siege.loadLevel({ pieces });

const stage = createStage({ eye: [11, 5, 15], target: [0, 2.4, 0] });
const view = new SiegeView(siege);
stage.scene.add(view);

stage.onClick(({ origin, direction }) => {
  const velocity = direction.multiplyScalar(70);
  siege.launch({ position: origin, velocity, radius: 0.35, mass: 1200 });
});

stage.onFrame((seconds) => {
  view.update(siege.advance(seconds).alpha);
  say(`${siege.stats().standing} of ${pieces.length} pieces stand`);
});
