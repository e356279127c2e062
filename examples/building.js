// Usage: node building.js FILE.glb. Stands a building on a hill, and knocks it down.
import { readFile } from 'node:fs/promises';
import { init, SiegeWorld, SimBodyBuilder } from 'mangonel';
import { piecesOf, readModel } from 'mangonel/models';

await init();
const level = await piecesOf(await readModel(await readFile(process.argv[2])), { height: 8 });
const siege = new SiegeWorld({ ground: false, structure: { model: level.model } });

const radii = Array.from({ length: 81 * 81 }, (_, i) => Math.hypot((i % 81) - 40, Math.floor(i / 81) - 40));
const heights = radii.map((radius) => 5 * Math.exp(-((radius / 20) ** 2)));
const hill = new SimBodyBuilder().heightFieldCollider({ heights, columns: 81, rows: 81, spacing: 1, axis: 'y' });
siege.addFoundation(hill.position(-40, 0, -40).isStatic());
siege.loadLevel(level, { position: [0, 0, 0] }); // it seats itself on the hill

for (let tick = 0; tick < 500; tick++) {
  if (tick % 50 === 0) siege.launchAt([0, 8, 35], [((tick / 50) % 5) * 2 - 4, 6, 0], { radius: 1, mass: 11_000 });
  siege.step();
}
console.log(`${level.pieces.length - siege.stats().standing} of ${level.pieces.length} pieces are down.`);
