// The plot's ground and its grid. Only cells that are not level are drawn: the landscape shows everywhere else.
/** @import { Ground } from '../../common/fittings.js' */
/** @import { Plot } from '../design.js' */
import {
  AlwaysDepth,
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  LineBasicMaterial,
  LineSegments,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
  Object3D,
  ShaderMaterial,
} from 'three';
import { sideOf } from '../../common/fittings.js';
import { cornerHeight, heightAt } from '../kit/ground.js';

const [DUST, GRASS, BANK, MUD] = [0x98995c, 0x6f9a45, 0x8d7350, 0x5b4a35].map((hex) => new Color(hex));
const MOST_GRID_LINES = 400;
/** Metres above the ground. */
const GRID_LIFT = 0.015;
/** Each of a cell's two triangles, as steps from its first corner. */
const TRIANGLES = [
  [0, 0],
  [0, 1],
  [1, 0],
  [0, 1],
  [1, 1],
  [1, 0],
];

const SOIL = new MeshLambertMaterial({ vertexColors: true });
const LINES = new LineBasicMaterial({ transparent: true, opacity: 0.3 });
/** Drawn over a pit after the landscape and before the build, it takes the land there out of the depth buffer. */
const OPENING = new ShaderMaterial({
  vertexShader: 'void main() { gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }',
  fragmentShader: 'void main() { gl_FragDepth = 1.0; gl_FragColor = vec4(0.0); }',
  colorWrite: false,
  depthFunc: AlwaysDepth,
});

/** @type {(positions: number[]) => BufferGeometry} */
const geometryOf = (positions) =>
  new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions, 3));

/** @type {(ground: Ground | undefined) => { soil: BufferGeometry, openings: BufferGeometry }} */
function surfacesOf(ground) {
  /** @type {number[][]} */
  const [soil, colors, openings] = [[], [], []];
  const cells = ground ? sideOf(ground) - 1 : 0;
  for (let cell = 0; ground && cell < cells * cells; cell++) {
    const [column, row] = [cell % cells, Math.floor(cell / cells)];
    const heights = TRIANGLES.map(([u, v]) => cornerHeight(ground, column + u, row + v));
    const [low, high] = [Math.min(...heights), Math.max(...heights)];
    if (low === 0 && high === 0) continue;
    const grain = 0.9 + 0.1 * MathUtils.seededRandom(cell);
    for (const [i, [u, v]] of TRIANGLES.entries()) {
      const [x, z] = [column + u, row + v].map((index) => index - ground.half - 0.5);
      const color = DUST.clone()
        .lerp(heights[i] > 0 ? GRASS : MUD, Math.min(1, Math.abs(heights[i]) / 1.5))
        .lerp(BANK, MathUtils.smoothstep(high - low, 0.7, 2));
      soil.push(x, ground.level + heights[i], z);
      colors.push(...color.multiplyScalar(grain * (1 - 0.55 * MathUtils.smoothstep(-heights[i], 0, 3))));
      if (low < 0) openings.push(x, ground.level + Math.max(0, heights[i]), z);
    }
  }
  const geometry = geometryOf(soil).setAttribute('color', new Float32BufferAttribute(colors, 3));
  geometry.computeVertexNormals();
  return { soil: geometry, openings: geometryOf(openings) };
}

/** @type {(plot: Plot, ground: Ground | undefined) => BufferGeometry} */
function gridOf({ min, max }, ground) {
  const [edge, cells] = [min.x - 0.5, max.x - min.x + 1];
  const lines = Math.min(cells, MOST_GRID_LINES);
  const [pitch, steps] = [cells / lines, ground ? lines : 1];
  /** @type {(x: number, z: number) => number[]} */
  const on = (x, z) => [x, (ground ? heightAt(ground, x, z) : min.y - 0.5) + GRID_LIFT, z];
  const positions = [];
  for (let line = 0; line <= lines; line++) {
    for (let step = 0; step < steps; step++) {
      const [across, from, to] = [edge + pitch * line, ...[step, step + 1].map((at) => edge + (cells * at) / steps)];
      positions.push(...on(across, from), ...on(across, to), ...on(from, across), ...on(to, across));
    }
  }
  return geometryOf(positions);
}

/** It must be in a group that is drawn after the landscape. */
export class Terrain extends Object3D {
  grid = new LineSegments(new BufferGeometry(), LINES);
  #soil = Object.assign(new Mesh(new BufferGeometry(), SOIL), { receiveShadow: true });
  #openings = Object.assign(new Mesh(new BufferGeometry(), OPENING), { renderOrder: -2 });
  #plot;
  /** @type {Ground | undefined | null} Null before any is drawn. */
  #shown = null;

  /** @param {Plot} plot */
  constructor(plot) {
    super();
    this.#plot = plot;
    this.add(this.#openings, this.#soil, this.grid);
  }

  /** @param {Ground | undefined} ground */
  show(ground) {
    if (ground === this.#shown) return;
    this.#shown = ground;
    this.dispose();
    const { soil, openings } = surfacesOf(ground);
    [this.#soil.geometry, this.#openings.geometry, this.grid.geometry] = [soil, openings, gridOf(this.#plot, ground)];
    for (const part of [this.#soil, this.#openings]) part.visible = part.geometry.attributes.position.count > 0;
  }

  /** @override */
  dispose() {
    for (const { geometry } of [this.#soil, this.#openings, this.grid]) geometry.dispose();
  }
}
