import { BlockMaterials } from 'mangonel';
import { cuboid } from './siege.js';

/**
 * A beam that lies loose on a post, and snaps there. One strut spans its middle, and so is lost; the other braces an end.
 * Each block's tag is its place along the beam, from 1.
 */
export function layLooseBeam(engine) {
  const tags = Array.from({ length: 21 }, (_, i) => i + 1);
  engine.addBlocks(cuboid([0, 0, 0], [0, 5, 0]), BlockMaterials.STEEL);
  engine.addBlocks(cuboid([-10, 6, 0], [10, 6, 0]), { mass: 1, maxLoad: 400, tensile: 100 }, tags);
  engine.graph.disconnect([0, 5, 0], [0, 6, 0]);
  engine.graph.connect([-10, 6, 0], [-8, 6, 0]);
  engine.graph.connect([-3, 6, 0], [3, 6, 0]);
  return engine;
}
