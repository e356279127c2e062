/** @import { StructureEngine, Vector } from 'mangonel' */
import { levelFrom } from 'mangonel/formats';
import { CylinderGeometry, InstancedMesh, Matrix4, MeshLambertMaterial, Quaternion, Vector3 } from 'three';
import { GRAVITY } from '../rules/shots.js';
import { add, distance } from '../rules/vectors.js';

/** @typedef {{ ends: Vector3[], velocities: Vector3[], length: number }} Rod */

const MOST_STRUTS = 500;
/** As `SiegeView` draws those that stand. */
const [RADIUS, COLOR] = [0.15, 0x4b3a2a];
/** In m/s, with which an end flies off. */
const SPRING = 2;
const UP = new Vector3(0, 1, 0);

/** Struts that have been cut or have fallen tumble to the ground. They are only for show, since the siege has none. */
export class LostStruts extends InstancedMesh {
  /** @type {Vector[][]} */
  #standing = [];
  /** @type {Rod[]} */
  #rods = [];
  #hash = '';

  constructor() {
    super(
      new CylinderGeometry(RADIUS, RADIUS, 1, 6).translate(0, 0.5, 0),
      new MeshLambertMaterial({ color: COLOR }),
      MOST_STRUTS,
    );
    this.count = 0;
    this.frustumCulled = false;
    this.castShadow = true;
  }

  /** @param {StructureEngine | undefined} engine Whose struts to watch from now on. */
  watch(engine) {
    const { edges = [], origin = new Vector3() } = engine ? levelFrom(engine) : {};
    const struts = edges.filter(({ joined, from, to }) => joined && distance(from, to) > 1).slice(0, MOST_STRUTS);
    this.#standing = struts.map(({ from, to }) => [add(from, origin), add(to, origin)]);
    this.#rods = [];
    this.count = 0;
  }

  /**
   * @param {number} seconds
   * @param {StructureEngine} engine
   * @returns {boolean} Whether there was anything to move.
   */
  advance(seconds, engine) {
    if (this.#standing.length > 0 && engine.hash() !== this.#hash) this.#release(engine);
    const floor = (engine.groundY ?? -1) + 0.5 + RADIUS;
    const falling = this.#rods.filter(({ ends }) => ends.some(({ y }) => y > floor + RADIUS));
    for (const rod of falling) fall(rod, seconds, floor);
    for (const [i, { ends, length }] of falling.length > 0 ? this.#rods.entries() : []) {
      const turn = new Quaternion().setFromUnitVectors(UP, ends[1].clone().sub(ends[0]).normalize());
      this.setMatrixAt(i, new Matrix4().compose(ends[0], turn, new Vector3(1, length, 1)));
      this.instanceMatrix.needsUpdate = true;
      this.count = i + 1;
    }
    return falling.length > 0;
  }

  /** @param {StructureEngine} engine */
  #release(engine) {
    const { graph } = engine;
    this.#hash = engine.hash();
    this.#standing = this.#standing.filter(([from, to]) => {
      if (graph.hasNode(from) && graph.neighbors(from).some((each) => distance(each, to) === 0)) return true;
      const ends = [from, to].map((end) => new Vector3().copy(end));
      this.#rods.push({
        ends,
        velocities: ends.map(() => new Vector3().randomDirection().multiplyScalar(SPRING)),
        length: distance(from, to),
      });
      return false;
    });
  }
}

/** @type {(rod: Rod, seconds: number, floor: number) => void} */
function fall({ ends, velocities, length }, seconds, floor) {
  for (const [i, end] of ends.entries()) {
    velocities[i].y -= GRAVITY * seconds;
    end.addScaledVector(velocities[i], seconds);
  }
  const span = ends[1].clone().sub(ends[0]);
  const slack = (1 - length / span.length()) / 2;
  ends[0].addScaledVector(span, slack);
  ends[1].addScaledVector(span, -slack);
  for (const [i, end] of ends.entries()) {
    if (end.y > floor) continue;
    end.y = floor;
    velocities[i].setScalar(0);
  }
}
