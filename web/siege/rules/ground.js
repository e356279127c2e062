// Lays a land as height fields and water, finds its height, and dents it.
/** @import { SiegeWorld, Vector } from 'mangonel' */
/** @import { Land } from './lands.js' */
import { SimBodyBuilder } from 'mangonel';
import { distance } from '../../common/vectors.js';
import { mix, smoothstep } from './noise.js';

/** The near field has so many cells a side. The far one has a hole for it, and each of its cells is so many of those. */
const [NEAR_CELLS, FAR_CELLS, COARSENESS] = [128, 96, 16];
/** Metres across a near cell, at a scale of 1. */
const SPACING = 2;
/** Metres from its middle to the edge of the near field, at a scale of 1. */
export const NEAR_REACH = (SPACING * NEAR_CELLS) / 2;
const TURF = { friction: 0.8, restitution: 0.05 };
/** Of a moat's water, in metres. */
const WATER_DEPTH = 20;
/** A crater's depth, and the height of its lip, over its radius. */
const [CRATER_DEPTH, CRATER_LIP] = [0.38, 0.06];

/**
 * @param {Land} land
 * @param {number} cells
 * @param {number} spacing
 * @param {(x: number, z: number) => number} heightAt From the land's middle.
 * @param {boolean[]} [holes]
 */
function fieldOf({ middle }, cells, spacing, heightAt, holes) {
  const [side, corner] = [cells + 1, (-spacing * cells) / 2];
  const heights = Float32Array.from({ length: side * side }, (_, i) =>
    heightAt(corner + spacing * (i % side), corner + spacing * Math.floor(i / side)),
  );
  return new SimBodyBuilder()
    .heightFieldCollider({ heights, columns: side, rows: side, spacing, axis: 'y', holes })
    .material(TURF)
    .position(middle.x + corner, 0, middle.z + corner)
    .isStatic();
}

/** @param {NonNullable<Land['water']>} water */
function waterOf({ level, current, basin }) {
  const builder = new SimBodyBuilder('water').isStatic().water({ current, damping: 0.6 });
  if (!basin) return builder.collider({ type: 'plane', normal: [0, 1, 0], offset: level, sensor: true });
  const { min, max } = basin;
  return builder
    .boxCollider((max.x - min.x) / 2, WATER_DEPTH / 2, (max.z - min.z) / 2, { sensor: true })
    .position((min.x + max.x) / 2, level - WATER_DEPTH / 2, (min.z + max.z) / 2);
}

/** @type {(siege: SiegeWorld, land: Land, scale: number) => void} The near field is the first foundation. */
export function layLand(siege, land, scale) {
  const [near, far, reach] = [SPACING * scale, COARSENESS * SPACING * scale, NEAR_REACH * scale];
  /** @type {(x: number, z: number) => number} */
  const exact = (x, z) => land.heightAt(land.middle.x + x, land.middle.z + z);
  /** @type {typeof exact} Towards its edge, the near field comes to agree with the far one. */
  const blended = (x, z) => {
    const share = smoothstep(Math.max(Math.abs(x), Math.abs(z)), 0.8 * reach, reach);
    if (share === 0) return exact(x, z);
    const [left, back] = [x, z].map((at) => far * Math.floor(at / far));
    const along = (/** @type {number} */ row) => mix(exact(left, row), exact(left + far, row), (x - left) / far);
    return mix(exact(x, z), mix(along(back), along(back + far), (z - back) / far), share);
  };
  const isInHole = (/** @type {number} */ cell) => Math.abs(cell + 0.5 - FAR_CELLS / 2) < NEAR_CELLS / COARSENESS / 2;
  const holes = Array.from(
    { length: FAR_CELLS * FAR_CELLS },
    (_, i) => isInHole(i % FAR_CELLS) && isInHole(Math.floor(i / FAR_CELLS)),
  );
  siege.addFoundation(fieldOf(land, NEAR_CELLS, near, blended));
  siege.addFoundation(fieldOf(land, FAR_CELLS, far, exact, holes));
  if (land.water) siege.world.addBody(waterOf(land.water));
}

/**
 * The height of the ground, under any building or water.
 * @type {(siege: SiegeWorld, x: number, z: number) => number}
 */
export function groundAt(siege, x, z) {
  const level = ((siege.structure.groundY ?? -1) + 0.5) * siege.blockSize;
  const foundations = siege.getFoundations();
  if (foundations.length === 0) return level;
  const ray = { origin: [x, 1000, z], direction: [0, -1, 0], types: /** @type {const} */ (['static']) };
  return siege.world.raycast({ ...ray, filter: (body) => foundations.includes(body) })?.point.y ?? level;
}

/**
 * Digs the crater of a blast, as far as it reaches the near field. Says whether it did.
 * @type {(siege: SiegeWorld, point: Vector, radius: number) => boolean}
 */
export function dent(siege, point, radius) {
  const [field] = siege.getFoundations();
  const shape = field?.getColliders()[0];
  if (shape?.type !== 'heightField') return false;
  const corner = field.getPosition();
  const [across, along] = [shape.spacing].flat().concat(shape.spacing);
  /** @type {(at: number, spacing: number, count: number) => number[]} The rim stays, so that it meets what is beyond. */
  const spanOf = (at, spacing, count) => [
    Math.max(1, Math.ceil((at - 1.5 * radius) / spacing)),
    Math.min(count - 2, Math.floor((at + 1.5 * radius) / spacing)),
  ];
  const [column, lastColumn] = spanOf(point.x - corner.x, across, shape.columns);
  const [row, lastRow] = spanOf(point.z - corner.z, along, shape.rows);
  const heights = [];
  let isDented = false;
  for (let k = row; k <= lastRow; k++) {
    for (let i = column; i <= lastColumn; i++) {
      const height = shape.heights[k * shape.columns + i];
      const out = distance(point, { x: corner.x + i * across, y: corner.y + height, z: corner.z + k * along }) / radius;
      const lip = out < 1.5 ? CRATER_LIP * 16 * (out - 1) * (1.5 - out) : 0;
      heights.push(height + radius * (out < 1 ? CRATER_DEPTH * (out * out - 1) : lip));
      isDented ||= out < 1;
    }
  }
  if (isDented) field.setHeights({ column, row, columns: lastColumn - column + 1, heights });
  return isDented;
}
