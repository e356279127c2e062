// What is seen of a battle's happenings, beyond its blocks and bodies.
/** @import { SiegeWorld, Vector } from 'mangonel' */
/** @import { Happening } from '../rules/battle.js' */
/** @import { Kind } from './puffs.js' */
/** @import { Substance, SubstanceOf } from '../substances.js' */
import { Group, MathUtils } from 'three';
import { inMetres } from '../../common/vectors.js';
import { centerOf } from '../rules/masonry.js';
import { flightOf } from '../rules/shots.js';
import { splashIn, tagIn } from '../substances.js';
import { Chips } from './chips.js';
import { Puffs } from './puffs.js';

/** @type {Record<'dust' | 'smoke' | 'flame' | 'fireball' | 'spray', Kind>} */
const KINDS = {
  dust: { seconds: 2.6, opacity: 0.3, glow: 0, growth: 2.4, rise: 0.5 },
  smoke: { seconds: 3.4, opacity: 0.32, glow: 0, growth: 3.2, rise: 3.6 },
  flame: { seconds: 0.75, opacity: 0.9, glow: 0.45, growth: 0.45, rise: 4 },
  fireball: { seconds: 0.6, opacity: 0.7, glow: 0.3, growth: 1.9, rise: 3 },
  spray: { seconds: 1.1, opacity: 0.6, glow: 0, growth: 2.2, rise: 2 },
};
const [DUST, SOOT, GUNSMOKE] = [0xd8cdb6, 0x3a3633, 0xe9e9e6];
const FOAM = 0xf2f8fb;
/** @type {Record<Substance, import('./chips.js').Shape & { chips: number, dust: number, puff: number }>} For a block. */
const DEBRIS = {
  stone: { sides: [1, 1, 1], drag: 0, chips: 3, dust: DUST, puff: 1.2 },
  brick: { sides: [1, 0.35, 0.5], drag: 0, chips: 5, dust: 0xc98566, puff: 1.3 },
  timber: { sides: [0.18, 2.6, 0.25], drag: 0.5, chips: 4, dust: 0xb99a68, puff: 0.7 },
  thatch: { sides: [0.07, 2.2, 0.07], drag: 4, chips: 9, dust: 0xe2cd86, puff: 1.1 },
  glass: { sides: [0.7, 0.04, 0.45], drag: 0.3, chips: 9, dust: 0xeaf6ff, puff: 0.4 },
  metal: { sides: [0.6, 0.15, 0.4], drag: 0, chips: 2, dust: SOOT, puff: 0.5 },
  daub: { sides: [1, 0.3, 0.9], drag: 0.4, chips: 3, dust: 0xf1ebdc, puff: 1.5 },
};
const [DULL_FIRE, FIRE, FLASH] = [0xe0571c, 0xffb238, 0xfff6c8];
/** For each burning block, and for all of them together, in a second. */
const [FLAMES_EACH, MOST_FLAMES] = [7, 650];
const SMOKE_PER_FLAME = 0.13;
/** Of each kind in a frame, so that a great collapse does not bury itself in fog. */
const MOST_DUSTY_EVENTS = 5;
/** A larger part that gives way falls whole, and raises its dust when it lands. */
const MOST_BLOCKS_IN_LUMP = 8;
/** Chips from a hammer are smaller, since they are seen from close by. */
const CHIPS_BY_HAND = 0.25;

/**
 * Whether it tells of blocks that a blow or a load has broken out of a building.
 * @param {Happening & { type: 'collapse' }} collapse
 */
const isLump = ({ reason, blocks }) =>
  blocks <= MOST_BLOCKS_IN_LUMP && ['impact', 'overloaded', 'shattered'].includes(reason);

export class Effects extends Group {
  chips = new Chips();
  #puffs = new Puffs();
  /** @type {SubstanceOf} */
  #substanceOf = () => 'stone';
  #scale = 1;

  constructor() {
    super();
    this.add(this.chips, this.#puffs);
  }

  /** @type {(substanceOf: SubstanceOf, scale: number) => void} For another level. */
  suit(substanceOf, scale) {
    [this.#substanceOf, this.#scale, this.chips.size, this.#puffs.size] = [substanceOf, scale, scale, scale];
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
      this.#puffs.emit(KINDS.flame, { x, y: y + 0.5 * this.#scale, z }, FIRE, 1.35, 1.5);
      if (Math.random() < SMOKE_PER_FLAME)
        this.#puffs.emit(KINDS.smoke, { x, y: y + 3 * this.#scale, z }, SOOT, 1.4, 2);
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
        if (happening.reason !== 'burnt')
          return this.#crumble(happening.point, happening.tag, 1, happening.reason === 'blast' ? 22 : 9, dust);
        this.chips.burst(happening.point, SOOT, 3, 9);
        return this.#cloud(dust, KINDS.dust, happening.point, SOOT, 1.2, 4);
      case 'collapse':
        return this.#crumble(happening.point, tagIn(happening, siege), happening.blocks, 9, dust);
      case 'blow':
        this.chips.size = this.#puffs.size = CHIPS_BY_HAND;
        this.#crumble(happening.point, happening.tag, 3, 6, 2);
        return this.suit(this.#substanceOf, this.#scale);
      case 'sensorBegin': {
        const splash = isDusty && splashIn(happening);
        return splash ? this.#cloud(7, KINDS.spray, splash.point, FOAM, splash.size, 6 * splash.size) : undefined;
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
      case 'blast': {
        const [{ point }, size] = [happening, happening.size / this.#scale];
        this.#cloud(12, KINDS.smoke, point, SOOT, 2.4 * size, 14 * size);
        this.#cloud(16, KINDS.fireball, point, DULL_FIRE, 2 * size, 30 * size);
        this.#cloud(22, KINDS.fireball, point, FIRE, 1.3 * size, 34 * size);
        return this.#cloud(14, KINDS.fireball, point, FLASH, 0.9 * size, 20 * size);
      }
      case 'splash':
        return this.#cloud(24, KINDS.fireball, happening.point, FIRE, 1, 12);
      case 'action':
        return this.#showAction(happening.action, siege);
    }
  }

  /** @type {(point: Vector, tag: number | undefined, blocks: number, speed: number, puffs: number) => void} */
  #crumble(point, tag, blocks, speed, puffs) {
    const debris = DEBRIS[tag === undefined ? 'stone' : this.#substanceOf(tag)];
    this.chips.burst(point, tag ?? DUST, debris.chips * blocks, speed, debris);
    this.#cloud(puffs, KINDS.dust, point, debris.dust, debris.puff, 4);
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
  #showAction(action, { structure, blockSize }) {
    const place = 'cell' in action && inMetres(centerOf(structure, action.cell), blockSize);
    if (place && action.type === 'repair') this.#cloud(8, KINDS.dust, place, GUNSMOKE, 1.2, 5);
    if (place && action.type === 'reinforce') this.chips.burst(place, FIRE, 20, 10);
    if (action.type !== 'cannonball') return;
    const { position } = flightOf(action.type, action.from, action.target, this.#scale);
    this.#cloud(9, KINDS.dust, position, GUNSMOKE, 1, 7);
    this.#cloud(6, KINDS.flame, position, FIRE, 1.5, 5);
  }
}
