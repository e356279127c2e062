// All that is drawn of a battle.
/** @import { SiegeWorld, SimBody } from 'mangonel' */
/** @import { Object3D } from 'three' */
/** @import { Game } from '../rules/game.js' */
/** @import { Happening } from '../rules/battle.js' */
/** @import { Laying } from './engines.js' */
import { SiegeView } from 'mangonel/three';
import { Group } from 'three';
import { Effects } from './effects.js';
import { Embers } from './embers.js';
import { Engines } from './engines.js';
import { GRANITE, IRON } from './joinery.js';
import { LostStruts } from './lost-struts.js';
import { AMMUNITION } from './models.js';

const POSE_LENGTH = 7;
/** By their names. Other bodies have models of their own. */
const BODY_COLORS = new Map([
  ['boulder', GRANITE],
  ['cannonball', IRON],
]);

export class Battlefield extends Group {
  /** @type {SiegeView | undefined} */
  view;
  /** @type {SiegeWorld | undefined} That which `view` shows. */
  #siege;
  #effects = new Effects();
  #engines = new Engines();
  #struts = new LostStruts();
  #embers = new Embers();
  #originals = new Map(/** @type {const} */ (['keg', 'firepot']).map((name) => [String(name), AMMUNITION[name]()]));
  #inFlight = new Group();
  #poses = new Float32Array(0);
  /** @type {ReturnType<SiegeWorld['flames']>} */
  #flames = [];

  constructor() {
    super();
    this.add(this.#effects, this.#engines, this.#struts, this.#embers, this.#inFlight);
  }

  /**
   * @param {{ seconds: number, happenings: Happening[] }} frame
   * @param {SiegeWorld} siege
   * @returns {boolean} Whether anything moved.
   */
  advance({ seconds, happenings }, siege) {
    for (const each of happenings) {
      const action = each.type === 'action' ? each.action : undefined;
      if (action && 'target' in action && action.type !== 'ram') this.#engines.fire(action);
    }
    this.#effects.show(happenings, siege);
    if (seconds === 0 || siege !== this.#siege) return false;
    // Those that were last drawn, which saves reading them twice a frame.
    const burning = this.#flames.map(({ point }) => point);
    return [
      this.#effects.advance(seconds, burning),
      this.#engines.advance(seconds),
      this.#struts.advance(seconds),
    ].includes(true);
  }

  /** Lets all dust and flame die down at once. */
  clearTheAir() {
    const LONG_ENOUGH = 60;
    this.#effects.advance(LONG_ENOUGH, []);
    this.#engines.advance(LONG_ENOUGH);
  }

  /** @type {(game: Game, inHand: Laying, showStress: SiegeView['showStress']) => void} */
  update({ siege, battle, alpha }, inHand, showStress) {
    if (!this.view || siege !== this.#siege) {
      this.view?.dispose();
      // A level's tags are all colours, black included.
      this.view = new SiegeView(siege, {
        showStress,
        colorOf: (tag) => tag,
        bodyColorOf: ({ name = '' }) => BODY_COLORS.get(name) ?? null,
      });
      this.#siege = siege;
      this.add(this.view);
      this.#struts.watch(battle.setting.level, siege);
    }
    Object.assign(this.view, { showStress }).update(alpha);
    this.#effects.chips.floor = inHand.from.y;

    const bodies = siege.world.getBodies();
    if (this.#poses.length < POSE_LENGTH * bodies.length)
      this.#poses = new Float32Array(2 * POSE_LENGTH * bodies.length);
    siege.world.readPoses(this.#poses, alpha);
    /** @type {(model: Object3D, body: SimBody) => void} */
    const follow = (model, body) => {
      const at = POSE_LENGTH * bodies.indexOf(body);
      model.position.fromArray(this.#poses, at);
      model.quaternion.fromArray(this.#poses, at + 3);
    };
    this.#engines.update(inHand, battle, follow);
    this.#struts.update(siege, follow);
    this.#flames = siege.flames();
    this.#embers.update(this.#flames, follow);
    this.#inFlight.clear();
    for (const body of bodies) {
      const model = this.#originals.get(body.name ?? '')?.clone();
      if (!model) continue;
      follow(model, body);
      this.#inFlight.add(model);
    }
  }
}
