// Throws one boulder at a castle, with no renderer.
import { init, SiegeWorld } from 'mangonel';
import { createCastle } from 'mangonel/scenes';

await init();
const siege = new SiegeWorld();
const { blocks } = siege.loadLevel(createCastle());

siege.launchAt({ x: 4, y: 2, z: 70 }, { x: 4, y: 3, z: 34 }, { radius: 1, mass: 11_000 });
for (let tick = 0; tick < 250; tick++) siege.step();

console.log(`${blocks - siege.stats().standing} of ${blocks} blocks are down. Hash: ${siege.hash()}`);
siege.dispose();
