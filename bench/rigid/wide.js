/** @import { Suite } from '../lib/session.js' */
import { printTable, printTarget } from '../lib/report.js';

/** @type {(name: string, description: string) => Suite[string]} */
const scene = (name, description) => (session) => {
  const results = session.compare('scene', { subject: name });
  printTable(`${name}: ${description}`, results);
  printTarget('mean', Number(results.mangonel?.meanMs) / Number(results.havok?.meanMs), 1, '× Havok');
};

/** @type {Suite} */
export const WIDE = {
  rocks: scene('rocks', '1,960 hulls of 10 corners fall into a pen'),
  boulders: scene('boulders', '1,000 hulls of 32 corners fall into a pen'),
  greatPyramid: scene('greatPyramid', '5,050 cubes in 100 rows'),
  manyPyramids: scene('manyPyramids', '196 pyramids of 55 cubes'),
  net: scene('net', '10,000 balls hang in a net of ball joints'),
  drum: scene('drum', '2,744 cubes tumble in a kinematic drum of 42 hulls'),
};
