// A toll house behind a moat, made with the builder's own tools.
/** @import { Span } from './kit/spans.js' */
/** @import { MaterialName } from './palette.js' */
import { StructureEngine } from 'mangonel';
import { StructureView } from 'mangonel/three';
import { Vector3 } from 'three';
import { Design } from './design.js';
import { changeOfSpan } from './kit/spans.js';

/** The ground's y. */
const G = -0.5;

/** @type {[MaterialName, from: number[], to: number[], height: number][]} */
const BOXES = [
  ['stone', [-4, 0, 0], [-3, 0, 1], 3],
  ['stone', [3, 0, 0], [4, 0, 1], 3],
];

/**
 * A spot is a point, and then the normal there unless that is up.
 * @type {[Span['tool'], MaterialName, from: number[], to: number[], height?: number, width?: number][]}
 */
const SPANS = [
  ['dig', 'earth', [-12, G, 5], [12, G, 6], 2],
  ['raise', 'earth', [-12, G, -10], [-9, G, -7], 2],
  ['plank', 'timber', [0, G, 2.5], [0, G, 9], 0, 3],
  ['arch', 'stone', [-3, 2.5, 0.5], [3, 2.5, 0.5], 3, 2],
  ['door', 'timber', [0, G, 0], [0, G, 0], 3],
  ['masonry', 'brick', [-4.5, G, 0.5], [-11, G, 0.5], 2],
  ['masonry', 'brick', [6, G, -2], [6, G, -8], 3],
  ['masonry', 'brick', [6, G, -8], [12, G, -8], 3],
  ['masonry', 'brick', [12, G, -8], [12, G, -2], 3],
  ['masonry', 'brick', [6, G, -2], [8, G, -2], 3],
  ['masonry', 'brick', [12, G, -2], [10, G, -2], 3],
  ['door', 'timber', [9, G, -2], [9, G, -2], 3],
  ['roof', 'timber', [6, 2.5, -8], [12, 2.5, -2], 2.5],
  ['post', 'timber', [-11, 1.5, -8.5], [-11, 1.5, -8.5], 6],
  ['beam', 'timber', [-11, 7.5, -8.5], [-6.5, 7.5, -8.5]],
  ['strut', 'timber', [-10.75, 5, -8.5, 1, 0, 0], [-8.5, 7.5, -8.5, 0, -1, 0]],
  ['strut', 'timber', [-10.75, 4.5, -8.5, 1, 0, 0], [-8.5, 1.5, -8.5]],
  ['strut', 'timber', [-11, 4.5, -8.25, 0, 0, 1], [-11, 1.5, -6.5]],
  ['strut', 'timber', [-11, 4.5, -8.75, 0, 0, -1], [-11, 1.5, -10.5]],
  ['rope', 'timber', [-6.5, 7.5, -8.5, 0, -1, 0], [-6.5, 7.5, -8.5], 3, 0.5],
  ['rope', 'timber', [-11.25, 7, -8.5, -1, 0, 0], [-15, 0.25, -8.5]],
];

export function createExample() {
  const design = new Design(new StructureEngine({ groundY: -1 }));
  const view = new StructureView(design.engine);
  for (const [name, [x, y, z], to, height] of BOXES)
    design.draw({ tool: 'box', from: { x, y, z }, to: new Vector3(...to), height }, name);
  for (const [tool, name, start, end, height = 0, width = 0] of SPANS) {
    const [from, to] = [start, end].map(([x, y, z, ...normal]) => ({
      point: new Vector3(x, y, z),
      normal: normal.length > 0 ? new Vector3(...normal) : new Vector3(0, 1, 0),
    }));
    view.update();
    design.commit(changeOfSpan({ view, design }, { tool, from, to, height, width }, name));
  }
  view.dispose();
  return design;
}
