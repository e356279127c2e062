/** @import { Figures } from '../lib/isolate.js' */
/** @import { Session, Suite } from '../lib/session.js' */
import { interleaved, isolated } from '../lib/isolate.js';
import { printTable, printTarget } from '../lib/report.js';
import { HAVOK_RAYS } from './meshes.js';

const MESHES = new URL('meshes.js', import.meta.url);
const CHARACTERS = new URL('characters.js', import.meta.url);

/** The most that rays and characters may take of the faster peer's time. */
const SHARE_OF_FASTER_PEER = 0.8;

/** @type {(session: Session, engines: string[], module: URL, name: string, ...args: string[]) => Record<string, Figures>} */
function compare({ rounds }, engines, module, name, ...args) {
  return interleaved(engines, rounds, (engine) => isolated(module, name, engine, ...args));
}

/** @param {Session} session */
const withoutHavok = ({ engines }) => engines.filter((engine) => engine !== 'havok');

/** @param {Session} session */
const rayCasters = ({ engines }) =>
  engines.flatMap((engine) => (engine === 'havok' ? Object.keys(HAVOK_RAYS) : engine));

/**
 * Prints nothing unless Havok and Rapier were both measured.
 * @type {(name: string, results: ReturnType<typeof compare>, figure: string) => void}
 */
function printShareOfFasterPeer(name, { mangonel, ...peers }, figure) {
  if (!peers.havok || !peers['rapier-simd']) return;
  const fastest = Math.min(...Object.values(peers).map((peer) => Number(peer[figure])));
  printTarget(name, Number(mangonel?.[figure]) / fastest, SHARE_OF_FASTER_PEER, '× the faster peer');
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
    const results = compare(session, withoutHavok(session), MESHES, 'building');
    printTable('ground: a world is made and stepped, with 100,000 triangles or with 256 × 256 heights', results);
    printShare('mesh', results, 'meshMs');
    printShare('height field', results, 'heightFieldMs');
  },
  queries(session) {
    for (const [name, description] of Object.entries(QUERIES)) {
      const engines = name === 'ray' ? rayCasters(session) : withoutHavok(session);
      const results = compare(session, engines, MESHES, 'querying', name);
      printTable(`${name}: ${description}, from JavaScript, on a level of 100,000 triangles`, results);
      printShare('time', results, 'microseconds');
      if (name === 'ray') printShareOfFasterPeer('time', results, 'microseconds');
    }
  },
  characters(session) {
    const scale = session.scale();
    for (const [level, description] of Object.entries({
      boxes: 'over steps and ramps',
      hills: 'on 100,000 triangles',
    })) {
      const results = compare(session, session.engines, CHARACTERS, 'walking', level);
      printTable(`characters, ${level}: a hundred walk ${description}`, results);
      printTarget('mean tick', results.mangonel?.meanMs, scale, 'ms');
      printShareOfFasterPeer('mean tick', results, 'meanMs');
    }
  },
};
