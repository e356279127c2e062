import { init, SiegeWorld } from 'mangonel';
import { createCastle } from 'mangonel/scenes';
import { SiegeView } from 'mangonel/three';
import { createStage } from './stage.js';
import { say } from './status.js';

await init();
const siege = new SiegeWorld();
const { blocks } = siege.loadLevel(createCastle(), { position: [0, 0, 0] });

const stage = createStage({ eye: [42, 36, 68], target: [0, 13, 0] });
const view = new SiegeView(siege);
stage.scene.add(view);

const boulder = { radius: 1.6, mass: 120_000, speed: 70 };
siege.launchAt([30, 5, 70], [19, 7, 16], boulder);

stage.onClick((ray) => {
  const hit = view.pick(ray);
  if (!hit || hit.distance < 10 || hit.distance > 150) return;
  siege.launchAt(ray.origin, hit.point, boulder);
});

stage.onFrame((seconds) => {
  const { alpha } = siege.advance(seconds);
  view.update(alpha);
  say(`${blocks - siege.stats().standing} of ${blocks} blocks are down`);
});
