import { init, SiegeWorld } from 'mangonel';
import { createAqueduct } from 'mangonel/scenes';
import { SiegeView } from 'mangonel/three';
import { createStage } from './stage.js';
import { say } from './status.js';

await init();
const siege = new SiegeWorld({ structure: { model: 'elastic' } });
siege.loadLevel(createAqueduct(), { position: [0, 0, 0] });

const stage = createStage({ eye: [52, 23, 63], target: [8, 10, 0] });
const view = new SiegeView(siege, { showStress: 'tension' });
stage.scene.add(view);

stage.onClick((ray) => {
  const hit = view.pick(ray);
  if (hit?.cell) siege.detonate({ point: hit.point, power: 5 });
});

stage.onFrame((seconds) => {
  view.update(siege.advance(seconds).alpha);
  const { standing, rubble } = siege.stats();
  say(`${standing} blocks stand, and ${rubble} have fallen`);
});
