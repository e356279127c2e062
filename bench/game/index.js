/** @import { Session, Suite } from '../lib/session.js' */
import { interleaved, isolated } from '../lib/isolate.js';
import { printTable, printTarget } from '../lib/report.js';

const MESHES = new URL('meshes.js', import.meta.url);
const CHARACTERS = new URL('characters.js', import.meta.url);

/** @type {(session: Session, module: URL, name: string, ...args: string[]) => ReturnType<typeof interleaved<string>>} */
function compare({ engines, rounds }, module, name, ...args) {
  const chosen = engines.filter((engine) => engine !== 'havok');
  return interleaved(chosen, rounds, (engine) => isolated(module, name, engine, ...args));
}

/** @type {(name: string, results: ReturnType<typeof compare>, figure: string) => void} */
function printShare(name, { mangonel, 'rapier-simd': rapier }, figure) {
  printTarget(name, Number(mangonel?.[figure]) / Number(rapier?.[figure]), 1, '× Rapier');
}

const QUERIES = {
  ray: 'a ray',
  sphere: 'a cast of a sphere',
  capsule: 'a cast of a capsule',
  box: 'a cast of a box',
  nearest: 'the nearest point',
};

/** @type {Suite} */
export const GAME = {
  ground(session) {
    const results = compare(session, MESHES, 'building');
    printTable('ground: a world is made and stepped, with 100,000 triangles or with 256 × 256 heights', results);
    printShare('mesh', results, 'meshMs');
    printShare('height field', results, 'heightFieldMs');
  },
  queries(session) {
    for (const [name, description] of Object.entries(QUERIES)) {
      const results = compare(session, MESHES, 'querying', name);
      printTable(`${name}: ${description}, from JavaScript, on a level of 100,000 triangles`, results);
      printShare('time', results, 'microseconds');
    }
  },
  characters(session) {
    const scale = session.scale();
    for (const [level, description] of Object.entries({
      boxes: 'over steps and ramps',
      hills: 'on 100,000 triangles',
    })) {
      const results = compare(session, CHARACTERS, 'walking', level);
      printTable(`characters, ${level}: a hundred walk ${description}`, results);
      printTarget('mean tick', results.mangonel?.meanMs, scale, 'ms');
    }
  },
};
