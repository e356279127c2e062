import { SiegeWorld } from '../../bindings/index.js';
import { drawFrom } from './everyday/draw.js';
import { list, rotate } from './rigid.js';
import { seedCount } from './tiers.js';

export const STONE = { mass: 3, maxLoad: 100 };

/** The cells of a box, both corners included, as x, y, z, x, ... */
export function cuboid(low, high, keep = () => true) {
  const xyz = [];
  for (let y = low[1]; y <= high[1]; y++) {
    for (let x = low[0]; x <= high[0]; x++) {
      for (let z = low[2]; z <= high[2]; z++) if (keep(x, y, z)) xyz.push(x, y, z);
    }
  }
  return xyz;
}

export function siegeOf(xyz, options, material = STONE) {
  const siege = new SiegeWorld(options);
  siege.structure.addBlocks(xyz, material);
  return siege;
}

/** Every block that is in a body, with where it is now. */
export const rubbleOf = (siege) =>
  siege.world.getBodies().flatMap((body) => {
    const [origin, rotation] = [list(body.getPosition()), body.getRotation()];
    return siege.blocksOf(body).map((block) => ({
      ...block,
      body,
      position: rotate(rotation, block.offset).map((part, axis) => part + origin[axis]),
    }));
  });

export const WEIGHTLESS = { world: { gravity: [0, 0, 0] } };

export const ofType = (type, events) => events.filter((event) => event.type === type);

export const sizesOf = (siege) =>
  siege.world
    .getBodies()
    .map((body) => siege.blocksOf(body).length)
    .filter(Boolean)
    .sort((a, b) => a - b);

/** Plays a kind of scene on both models, with sizes drawn from so many seeds, or the first third without the slow tier. */
export function sweep(seeds, play) {
  for (let seed = 1; seed <= seedCount(Math.ceil(seeds / 3), seeds); seed++) {
    for (const model of ['flow', 'elastic']) {
      try {
        play({ model }, { ...drawFrom(seed), seed });
      } catch (error) {
        throw new Error(`Seed ${seed}, ${model} model: ${error.message}`, { cause: error });
      }
    }
  }
}

/** A siege of boxes of blocks, each given by two corners in metres. */
export function siegeInMetres(options, material, ...boxes) {
  const siege = new SiegeWorld({ ...options, origin: 'corner' });
  const cells = (corner, shift) => corner.map((at) => Math.round(at / siege.blockSize) + shift);
  for (const [low, high] of boxes) siege.structure.addBlocks(cuboid(cells(low, 0), cells(high, -1)), material);
  return siege;
}
