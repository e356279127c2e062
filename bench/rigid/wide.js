/** @import { Suite } from '../lib/session.js' */
import { printTable, printTarget } from '../lib/report.js';

/** @type {(name: string, description: string) => Suite[string]} */
const scene = (name, description) => (session) => {
  const results = session.compare('scene', { subject: name });
  printTable(`${name}: ${description}`, results);
  const faster = Math.min(
    ...[results.havok, results['rapier-simd']].flatMap((peer) => (peer ? Number(peer.meanMs) : [])),
  );
  printTarget('mean', Number(results.mangonel?.meanMs) / faster, 0.8, '× the faster peer');
};

/** @type {Suite} */
export const WIDE = {
  rocks: scene('rocks', '1,960 hulls of 10 corners fall into a pen'),
  boulders: scene('boulders', '1,000 hulls of 32 corners fall into a pen'),
  greatPyramid: scene('greatPyramid', '5,050 cubes in 100 rows'),
  manyPyramids: scene('manyPyramids', '196 pyramids of 55 cubes'),
  net: scene('net', '10,000 balls hang in a net of ball joints'),
  drum: scene('drum', '2,744 cubes tumble in a kinematic drum of 42 hulls'),
  ragdolls: scene('ragdolls', '200 ragdolls of ten parts fall on a mesh'),
  mixed: scene('mixed', '500 boxes, balls, capsules and hulls fall on a height field'),
  cars: scene('cars', '50 cars with four driven wheels cross a height field'),
};
