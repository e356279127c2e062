// Draws the height fields of a siege, with their craters, its water, and woods on them.
/** @import { SiegeWorld, SimBody } from 'mangonel' */
/** @import { Land } from '../rules/lands.js' */
import { BufferAttribute, BufferGeometry, Color, Group, MathUtils, Mesh, MeshLambertMaterial } from 'three';
import { createTurf, noise, plantWoods, REACH } from '../../common/scenery.js';
import { createWaterSheet } from './water-sheet.js';

/**
 * @typedef {object} Grid
 * @property {number[]} xs Of its columns.
 * @property {number[]} zs Of its rows.
 * @property {ArrayLike<number>} heights
 * @property {ArrayLike<unknown>} [holes]
 */

const [GRASS, HAY, EARTH, SAND, ROCK, SILT, CRATER] = [
  0x55873a, 0x98a850, 0x9d8d62, 0xcdbd8b, 0x8a8578, 0x35565a, 0x4d3a28,
].map((hex) => new Color(hex));
/** Metres of digging that leave bare soil, at a scale of 1. */
const TURF_DEPTH = 0.35;

/** @type {(field: SimBody) => Grid | undefined} */
function gridOf(field) {
  const [shape] = field.getColliders();
  if (shape.type !== 'heightField') return undefined;
  const { x, y, z } = field.getPosition();
  const [across, along] = [shape.spacing].flat().concat(shape.spacing);
  return {
    xs: Array.from({ length: shape.columns }, (_, i) => x + i * across),
    zs: Array.from({ length: shape.rows }, (_, i) => z + i * along),
    heights: Float32Array.from(shape.heights, (height) => y + height),
    holes: shape.holes,
  };
}

/** @type {(grid: Grid) => Grid} Level ground from the edge of a build's own to the horizon. */
function plainAround({ xs, zs, heights }) {
  const lines = (/** @type {number[]} */ own) => {
    const steps = Array.from({ length: 24 }, (_, i) => REACH * ((i + 1) / 24) ** 2);
    return [
      ...steps.map((step) => own[0] - step).reverse(),
      own[0],
      own[own.length - 1],
      ...steps.map((step) => own[own.length - 1] + step),
    ];
  };
  const [columns, rows] = [lines(xs), lines(zs)];
  const cells = (columns.length - 1) ** 2;
  const holes = Array.from({ length: cells }, (_, i) => i === (cells - 1) / 2);
  return { xs: columns, zs: rows, heights: new Float32Array(columns.length ** 2).fill(heights[0]), holes };
}

/** @type {(grid: Grid) => number[]} Each cell is cut as the engine cuts it. */
function trianglesOf({ xs: { length: columns }, zs, holes }) {
  const indices = [];
  for (let cell = 0; cell < (columns - 1) * (zs.length - 1); cell++) {
    const at = cell + Math.floor(cell / (columns - 1));
    if (!holes?.[cell]) indices.push(at, at + columns, at + 1, at + 1, at + columns, at + columns + 1);
  }
  return indices;
}

export class Terrain extends Group {
  #material = new MeshLambertMaterial({ vertexColors: true, map: createTurf() });
  /** @type {{ geometry: BufferGeometry, heights: ArrayLike<number>, colors: Float32Array } | undefined} Before any crater. */
  #near;
  #scale = 1;

  /**
   * Starts again, with a siege that nothing has yet dented.
   * @type {(siege: SiegeWorld, land: Land | undefined, scale: number) => void}
   */
  lay(siege, land, scale) {
    for (const part of /** @type {Mesh<BufferGeometry, MeshLambertMaterial>[]} */ ([...this.children])) {
      part.removeFromParent().geometry.dispose();
      if (part.material !== this.#material) part.material.dispose();
      /** @type {{ dispose?: () => void }} */ (part).dispose?.();
    }
    [this.#near, this.#scale] = [undefined, scale];
    const grids = siege.getFoundations().flatMap((field) => gridOf(field) ?? []);
    if (grids.length === 0) return;
    if (!land) grids.push(plainAround(grids[0]));
    this.#material.map?.repeat.setScalar(1 / (40 * scale));
    const [{ geometry }] = grids.map((grid) => this.#addField(grid, land));
    this.#near = { geometry, heights: grids[0].heights, colors: Float32Array.from(geometry.attributes.color.array) };
    if (land?.water) this.add(createWaterSheet(land.water, land.middle));
    this.#plant(land ?? { middle: { x: 0, z: 0 }, plain: 0, heightAt: () => grids[0].heights[0] });
  }

  /** @param {SiegeWorld} siege Whose craters it shows from now on. */
  follow(siege) {
    const heights = this.#near && gridOf(siege.getFoundations()[0])?.heights;
    if (!this.#near || !heights) return;
    const { geometry, heights: whole, colors } = this.#near;
    const { position, color } = geometry.attributes;
    const shade = new Color();
    let isChanged = false;
    for (let i = 0; i < heights.length; i++) {
      if (heights[i] === position.getY(i)) continue;
      const bare = Math.min(0.9, Math.abs(heights[i] - whole[i]) / (TURF_DEPTH * this.#scale));
      shade
        .fromArray(colors, 3 * i)
        .lerp(CRATER, bare)
        .toArray(color.array, 3 * i);
      position.setY(i, heights[i]);
      isChanged = true;
    }
    if (!isChanged) return;
    geometry.computeVertexNormals();
    position.needsUpdate = color.needsUpdate = true;
  }

  /** @type {(grid: Grid, land: Land | undefined) => Mesh} */
  #addField(grid, land) {
    const { xs, zs, heights } = grid;
    const [points, uvs, colors] = [3, 2, 3].map((width) => new Float32Array(width * heights.length));
    for (let i = 0; i < heights.length; i++) {
      const [x, z] = [xs[i % xs.length], zs[Math.floor(i / xs.length)]];
      points.set([x, heights[i], z], 3 * i);
      uvs.set([x, z], 2 * i);
    }
    const geometry = new BufferGeometry().setIndex(trianglesOf(grid));
    geometry.setAttribute('position', new BufferAttribute(points, 3)).setAttribute('uv', new BufferAttribute(uvs, 2));
    geometry.setAttribute('color', new BufferAttribute(colors, 3)).computeVertexNormals();
    for (let i = 0; i < heights.length; i++)
      this.#colorAt(points.subarray(3 * i), geometry.attributes.normal.getY(i), land).toArray(colors, 3 * i);
    const mesh = Object.assign(new Mesh(geometry, this.#material), { receiveShadow: true });
    this.add(mesh);
    return mesh;
  }

  /** @type {(point: Float32Array, levelness: number, land: Land | undefined) => Color} */
  #colorAt(point, levelness, land) {
    const { middle = { x: 0, z: 0 }, water } = land ?? {};
    const [x, y, z] = [point[0] - middle.x, point[1], point[2] - middle.z].map((metres) => metres / this.#scale);
    const { min, max } = water?.basin ?? {};
    const isByWater =
      water && (!min || !max || (point[0] > min.x && point[0] < max.x && point[2] > min.z && point[2] < max.z));
    const above = isByWater ? point[1] - water.level : Infinity;
    const stone = ROCK.clone().multiplyScalar(0.9 + 0.9 * noise(x + 9 * y, z - 7 * y, 9));
    return GRASS.clone()
      .lerp(HAY, MathUtils.clamp(0.4 + noise(x, z, 55) + noise(x, z, 17) / 2, 0, 1))
      .lerp(EARTH, 0.75 - 0.75 * MathUtils.smoothstep(Math.hypot(x, z) + 16 * noise(x, z, 13), 12, 26))
      .lerp(EARTH, 0.6 - 0.6 * MathUtils.smoothstep(levelness || 1, 0.8, 0.95))
      .lerp(SAND, 1 - MathUtils.smoothstep(above, 0, 0.7))
      .lerp(stone, Math.max(1 - MathUtils.smoothstep(levelness || 1, 0.62, 0.8), MathUtils.smoothstep(y, 40, 100)))
      .lerp(SILT, MathUtils.smoothstep(-above, 0, 3));
  }

  /** @param {Land} land */
  #plant({ middle, heightAt, water }) {
    const lowest = water && !water.basin ? water.level + 1 : -Infinity;
    const woods = plantWoods(Math.sqrt(this.#scale) * 1.1, (x, z) => {
      const heights = [-12, 0, 12].map((step) => heightAt(middle.x + x + step, middle.z + z));
      return Math.min(...heights) > lowest ? heights[1] - 0.5 : undefined;
    });
    woods.position.set(middle.x, 0, middle.z);
    this.add(woods);
  }
}
