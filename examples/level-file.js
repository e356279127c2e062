// Usage: node level-file.js FILE. Reads a level, and says what it takes to make it stand.
import { readFile } from 'node:fs/promises';
import { init, SiegeWorld } from 'mangonel';
import { readLevel } from 'mangonel/formats';

await init();
const level = await readLevel(await readFile(process.argv[2]));
const siege = new SiegeWorld();
const { blocks, dropped, strengthened } = siege.loadLevel(level);

console.log(`${blocks} blocks stand, ${dropped} were dropped and ${strengthened} strengthened.`);
siege.dispose();
