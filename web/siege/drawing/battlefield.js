// All that is drawn of a battle.
/** @import { SiegeWorld, SimBody } from 'mangonel' */
/** @import { Object3D } from 'three' */
/** @import { Game } from '../rules/game.js' */
/** @import { Happening } from '../rules/battle.js' */
/** @import { Laying } from './engines.js' */
import { SiegeView } from 'mangonel/three';
import { Group } from 'three';
import { groundAt } from '../rules/ground.js';
import { WOODWORK } from '../rules/rigs.js';
import { SHOTS } from '../rules/shots.js';
import { HAND_KEG, WALKER } from '../rules/walker.js';
import { patternOf, substancesIn } from '../substances.js';
import { Effects } from './effects.js';
import { Embers } from './embers.js';
import { Engines } from './engines.js';
import { GRANITE, IRON, OAK, ROPE } from './joinery.js';
import { LostStruts } from './lost-struts.js';
import { AMMUNITION, createMound, createWalker } from './models.js';
import { Ropes } from './ropes.js';
import { Terrain } from './terrain.js';

const POSE_LENGTH = 7;
/** By their names. Other bodies have models of their own. */
const BODY_COLORS = new Map([
  ['boulder', GRANITE],
  ['cannonball', IRON],
  ['load', IRON],
  ['knot', ROPE],
  [WOODWORK, OAK],
]);

/** @param {SimBody} body */
const bodyColorOf = (body) => (body.name === 'door' ? body.getUserValue() : (BODY_COLORS.get(body.name ?? '') ?? null));

export class Battlefield extends Group {
  /** @type {SiegeView | undefined} */
  view;
  /** @type {SiegeWorld | undefined} That which `view` shows. */
  #siege;
  /** @type {import('../substances.js').SubstanceOf} */
  substanceOf = () => 'stone';
  /** Where the walker's feet are drawn. */
  walker = createWalker();
  #terrain = new Terrain();
  #mound = createMound();
  #ropes = new Ropes();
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
    this.add(this.#terrain, this.#mound, this.#ropes, this.walker);
  }

  /** @param {Game['battle']} battle Of another level, at its start. */
  survey({ siege, setting, scale }) {
    this.substanceOf = substancesIn(setting.level);
    this.#terrain.lay(siege, setting.land, scale);
    this.#effects.suit(this.substanceOf, Math.min(scale, Math.sqrt(siege.blockSize)));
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
    this.#effects.chips.floorAt = (x, z) => groundAt(siege, x, z);
    this.#effects.show(happenings, siege);
    if (happenings.some(({ type }) => type === 'blast')) this.#terrain.follow(siege);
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
        patternOf: (tag) => patternOf(this.substanceOf(tag)),
        bodyColorOf,
      });
      this.#siege = siege;
      this.add(this.view);
      this.#terrain.follow(siege);
      this.#struts.watch(battle.setting.level, siege);
    }
    Object.assign(this.view, { showStress }).update(alpha);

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
    this.#embers.update(this.#flames, follow, siege.blockSize);
    this.#ropes.update(siege.world);
    const { stand } = this.#engines;
    this.#mound.visible = stand !== undefined && siege.getFoundations().length > 0;
    this.#mound.scale.setScalar(battle.scale);
    if (stand) this.#mound.position.copy(stand);
    this.#inFlight.clear();
    this.walker.visible = false;
    for (const body of bodies) {
      if (body.name === WALKER) this.#placeWalker(body, battle.state.stride, follow);
      const isByHand = body.name?.startsWith(HAND_KEG.name);
      const model = this.#originals.get(isByHand ? 'keg' : (body.name ?? ''))?.clone();
      if (!model) continue;
      model.scale.setScalar(isByHand ? HAND_KEG.radius / SHOTS.keg.radius : battle.scale);
      follow(model, body);
      this.#inFlight.add(model);
    }
  }

  /** @param {SiegeWorld} siege After ticks whose happenings were not shown. */
  catchUp(siege) {
    this.#terrain.follow(siege);
  }

  /** @type {(body: SimBody, stride: import('mangonel').Vector, follow: import('./engines.js').Follow) => void} */
  #placeWalker(body, { x, z }, follow) {
    const heading = x === 0 && z === 0 ? this.walker.rotation.y : Math.atan2(-z, x);
    follow(this.walker, body);
    this.walker.rotation.set(0, heading, 0);
    this.walker.visible = true;
  }
}
