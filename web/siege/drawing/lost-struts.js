/** @import { SiegeWorld, SimBody, StructureEngine, Vector } from 'mangonel' */
/** @import { Level } from 'mangonel/formats' */
/** @import { Follow } from './engines.js' */
import { CylinderGeometry, InstancedMesh, Matrix4, MeshLambertMaterial, Object3D, Quaternion, Vector3 } from 'three';
import { add, distance } from '../../common/vectors.js';
import { groundAt } from '../rules/ground.js';
import { GRAVITY } from '../rules/shots.js';

/**
 * @typedef {object} Strut
 * @property {Vector[]} cells In which its ends stood.
 * @property {number} length
 * @property {Vector3[]} ends Where they are.
 * @property {Vector3[]} velocities Of its ends, once it is loose.
 * @property {'standing' | 'loose' | { body: SimBody, offsets: Vector[] }} state The last is the chunk that carries it.
 */

const MOST_STRUTS = 500;
/** As `SiegeView` draws those that stand. */
const [RADIUS, COLOR] = [0.15, 0x4b3a2a];
/** In m/s, with which an end flies off. */
const SPRING = 2;
const UP = new Vector3(0, 1, 0);

/** @param {Vector[]} cells */
const keyOf = (cells) => cells.flatMap(({ x, y, z }) => [x, y, z]).join();

/** @type {(engine: StructureEngine, strut: Strut) => boolean} */
const stands = ({ graph }, { cells: [from, to] }) =>
  graph.hasNode(from) && graph.neighbors(from).some((each) => distance(each, to) === 0);

/** Struts that no longer stand. `SiegeView` draws one that is part of a chunk; the rest tumble, only for show. */
export class LostStruts extends InstancedMesh {
  /** @type {Strut[]} */
  #struts = [];
  #hash = '';
  #floor = 0;
  /** @type {Strut[]} Those that came loose after `#tick`. What an edit cuts loose becomes a chunk only in the next. */
  #unsettled = [];
  #tick = 0;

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

  /**
   * Starts again, at any tick of a siege of a level. What is loose by then lies on the ground.
   * @type {(level: Level, siege: SiegeWorld) => void}
   */
  watch({ edges = [], origin = new Vector3() }, siege) {
    const long = edges.filter(({ joined, from, to }) => joined && distance(from, to) > 1).slice(0, MOST_STRUTS);
    this.#struts = long.map(({ from, to }) => {
      const cells = [add(from, origin), add(to, origin)];
      const ends = cells.map((cell) => new Vector3().copy(cell));
      const velocities = ends.map(() => new Vector3().randomDirection().multiplyScalar(SPRING));
      return { cells, length: distance(from, to), ends, velocities, state: 'standing' };
    });
    this.#hash = '';
    this.#unsettled = [];
    const [{ x = 0, z = 0 } = {}] = this.#struts[this.#struts.length >> 1]?.ends ?? [];
    this.#floor = groundAt(siege, x, z) + RADIUS;
    this.#release(siege);
    for (const { ends, state } of this.#struts) if (state === 'loose') for (const end of ends) end.y = this.#floor;
  }

  /**
   * @param {number} seconds
   * @returns {boolean} Whether there was anything to move.
   */
  advance(seconds) {
    const falling = this.#struts.filter(
      ({ ends, state }) => state === 'loose' && ends.some(({ y }) => y > this.#floor + RADIUS),
    );
    for (const strut of falling) fall(strut, seconds, this.#floor);
    return falling.length > 0;
  }

  /** @type {(siege: SiegeWorld, follow: Follow) => void} */
  update(siege, follow) {
    if (this.#struts.length > 0) this.#release(siege);
    const frame = new Object3D();
    this.count = 0;
    for (const { ends, state } of this.#struts) {
      if (state === 'standing') continue;
      if (state !== 'loose') {
        // It will start to tumble from where it last was.
        follow(frame, state.body);
        for (const [i, end] of ends.entries())
          end.copy(state.offsets[i]).applyQuaternion(frame.quaternion).add(frame.position);
        continue;
      }
      const span = ends[1].clone().sub(ends[0]);
      const scale = new Vector3(1, span.length(), 1);
      const turn = new Quaternion().setFromUnitVectors(UP, span.normalize());
      this.setMatrixAt(this.count++, new Matrix4().compose(ends[0], turn, scale));
      this.instanceMatrix.needsUpdate = true;
    }
  }

  /**
   * Finds what has become of each strut that has just lost its place, in the structure or in a chunk.
   * @param {SiegeWorld} siege
   */
  #release(siege) {
    const hasChanged = siege.structure.hash() !== this.#hash;
    this.#hash = siege.structure.hash();
    const released = this.#struts.filter((strut) =>
      strut.state === 'standing'
        ? hasChanged && !stands(siege.structure, strut)
        : strut.state !== 'loose' && strut.state.body.isRemoved(),
    );
    if (siege.world.tick !== this.#tick) released.push(...this.#unsettled.splice(0));
    this.#tick = siege.world.tick;
    if (released.length === 0) return;
    const carried = carriedStruts(siege);
    for (const strut of released) {
      const hasStood = strut.state === 'standing';
      strut.state = carried.get(keyOf(strut.cells)) ?? 'loose';
      if (hasStood && strut.state === 'loose') this.#unsettled.push(strut);
    }
  }
}

/** @type {(siege: SiegeWorld) => Map<string, Strut['state']>} */
function carriedStruts(siege) {
  const carried = new Map();
  for (const body of siege.world.getBodies()) {
    const struts = siege.strutsOf(body);
    if (struts.length === 0) continue;
    const offsets = new Map(siege.blocksOf(body).map((block) => [keyOf([block]), block.offset]));
    for (const { from, to } of struts) {
      for (const cells of [
        [from, to],
        [to, from],
      ])
        carried.set(keyOf(cells), { body, offsets: cells.map((cell) => offsets.get(keyOf([cell]))) });
    }
  }
  return carried;
}

/** @type {(strut: Strut, seconds: number, floor: number) => void} */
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
