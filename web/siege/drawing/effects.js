// What is seen of a battle's happenings, beyond its blocks and bodies.
/** @import { SiegeWorld, Vector } from 'mangonel' */
/** @import { Happening } from '../rules/battle.js' */
/** @import { Kind } from './puffs.js' */
import { Group, MathUtils } from 'three';
import { centerOf } from '../rules/masonry.js';
import { flightOf } from '../rules/shots.js';
import { Chips } from './chips.js';
import { Puffs } from './puffs.js';

/** @type {Record<'dust' | 'smoke' | 'flame' | 'fireball', Kind>} */
const KINDS = {
  dust: { seconds: 2.6, opacity: 0.3, glow: 0, growth: 2.4, rise: 0.5 },
  smoke: { seconds: 3.4, opacity: 0.32, glow: 0, growth: 3.2, rise: 3.6 },
  flame: { seconds: 0.75, opacity: 0.9, glow: 0.45, growth: 0.45, rise: 4 },
  fireball: { seconds: 0.6, opacity: 0.7, glow: 0.3, growth: 1.9, rise: 3 },
};
const [DUST, SOOT, GUNSMOKE] = [0xd8cdb6, 0x3a3633, 0xe9e9e6];
const [DULL_FIRE, FIRE, FLASH] = [0xe0571c, 0xffb238, 0xfff6c8];
/** For each burning block, and for all of them together, in a second. */
const [FLAMES_EACH, MOST_FLAMES] = [7, 650];
const SMOKE_PER_FLAME = 0.13;
/** Of each kind in a frame, so that a great collapse does not bury itself in fog. */
const MOST_DUSTY_EVENTS = 5;
/** A larger part that gives way falls whole, and raises its dust when it lands. */
const MOST_BLOCKS_IN_LUMP = 8;
const CHIPS_PER_BLOCK = 3;

/**
 * Whether it tells of blocks that a blow or a load has broken out of a building.
 * @param {Happening & { type: 'collapse' }} collapse
 */
const isLump = ({ reason, blocks }) =>
  blocks <= MOST_BLOCKS_IN_LUMP && ['impact', 'overloaded', 'shattered'].includes(reason);

export class Effects extends Group {
  chips = new Chips();
  #puffs = new Puffs();

  constructor() {
    super();
    this.add(this.chips, this.#puffs);
  }

  /** @type {(happenings: Happening[], siege: SiegeWorld) => void} */
  show(happenings, siege) {
    /** @type {Record<string, number>} */
    const seen = {};
    for (const happening of happenings) {
      if (happening.type === 'collapse' && !isLump(happening)) continue;
      seen[happening.type] = (seen[happening.type] ?? 0) + 1;
      this.#showOne(happening, seen[happening.type] <= MOST_DUSTY_EVENTS, siege);
    }
  }

  /**
   * @param {number} seconds
   * @param {readonly Vector[]} burning
   * @returns {boolean} Whether there was anything to move.
   */
  advance(seconds, burning) {
    const due = seconds * Math.min(FLAMES_EACH * burning.length, MOST_FLAMES);
    for (let left = due; left > Math.random(); left--) {
      const { x, y, z } = burning[MathUtils.randInt(0, burning.length - 1)];
      this.#puffs.emit(KINDS.flame, { x, y: y + 0.5, z }, FIRE, 1.35, 1.5);
      if (Math.random() < SMOKE_PER_FLAME) this.#puffs.emit(KINDS.smoke, { x, y: y + 3, z }, SOOT, 1.4, 2);
    }
    return [this.chips.advance(seconds), this.#puffs.advance(seconds)].includes(true);
  }

  /** @type {(count: number, ...puff: Parameters<Puffs['emit']>) => void} */
  #cloud(count, ...puff) {
    for (let i = 0; i < count; i++) this.#puffs.emit(...puff);
  }

  /** @type {(happening: Happening, isDusty: boolean, siege: SiegeWorld) => void} */
  #showOne(happening, isDusty, siege) {
    const dust = Number(isDusty);
    switch (happening.type) {
      case 'break':
        this.chips.burst(
          happening.point,
          happening.reason === 'burnt' ? SOOT : happening.tag,
          CHIPS_PER_BLOCK,
          happening.reason === 'blast' ? 22 : 9,
        );
        return this.#cloud(dust, KINDS.dust, happening.point, happening.reason === 'burnt' ? SOOT : DUST, 1.2, 4);
      case 'collapse': {
        const { point, body, blocks } = happening;
        const color = body.isRemoved() ? DUST : (siege.blocksOf(body)[0] ?? siege.piecesOf(body)[0]).tag;
        this.chips.burst(point, color, CHIPS_PER_BLOCK * blocks, 9);
        return this.#cloud(dust, KINDS.dust, point, DUST, 1.2, 4);
      }
      case 'crack':
      case 'strain':
        return this.chips.burst(happening.point, happening.tag, dust, 2);
      case 'cut':
        return this.chips.burst(happening.point, SOOT, 8, 10);
      case 'shatter':
        if (happening.energy === 0) return this.#showSnap(happening.point, dust);
        return this.#cloud(
          dust * Math.min(6, Math.ceil(happening.pieces / 5)),
          KINDS.dust,
          happening.point,
          DUST,
          1.2 + Math.min(2, happening.pieces / 15),
          9,
        );
      case 'blast':
        this.#cloud(12, KINDS.smoke, happening.point, SOOT, 2.4, 14);
        this.#cloud(16, KINDS.fireball, happening.point, DULL_FIRE, 2, 30);
        this.#cloud(22, KINDS.fireball, happening.point, FIRE, 1.3, 34);
        return this.#cloud(14, KINDS.fireball, happening.point, FLASH, 0.9, 20);
      case 'splash':
        return this.#cloud(24, KINDS.fireball, happening.point, FIRE, 1, 12);
      case 'action':
        return this.#showAction(happening.action, siege);
    }
  }

  /**
   * Of a chunk that has broken under its load.
   * @type {(point: Vector, dust: number) => void}
   */
  #showSnap(point, dust) {
    this.chips.burst(point, DUST, 6 * dust, 4);
    this.#cloud(3 * dust, KINDS.dust, point, DUST, 1, 3);
  }

  /** @type {(action: import('../rules/battle.js').Action, siege: SiegeWorld) => void} */
  #showAction(action, { structure }) {
    if (action.type === 'repair') this.#cloud(8, KINDS.dust, centerOf(structure, action.cell), GUNSMOKE, 1.2, 5);
    if (action.type === 'reinforce') this.chips.burst(centerOf(structure, action.cell), FIRE, 20, 10);
    if (action.type !== 'cannonball') return;
    const { position } = flightOf(action.type, action.from, action.target);
    this.#cloud(9, KINDS.dust, position, GUNSMOKE, 1, 7);
    this.#cloud(6, KINDS.flame, position, FIRE, 1.5, 5);
  }
}
