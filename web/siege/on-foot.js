// Turns the controls on foot into the game's actions, and has the camera follow the walker.
/** @import { Vector } from 'mangonel' */
/** @import { Object3D } from 'three' */
/** @import { Command } from '../common/foot/controls.js' */
/** @import { OutdoorStage } from '../common/outdoor-stage.js' */
/** @import { Action, Battle } from './rules/battle.js' */
/** @import { Game } from './rules/game.js' */
import { AmbientLight, Box3, MathUtils, Ray, Vector3 } from 'three';
import { FootControls } from '../common/foot/controls.js';
import { notify } from '../common/notice.js';
import { distance } from '../common/vectors.js';
import { middleOf, rounded, standOf } from './aim.js';
import { createSledgehammer } from './drawing/models.js';
import { groundAt } from './rules/ground.js';
import { sceneOf } from './rules/scenes.js';
import { STILL, TICKS_PER_SWING, walkerOf } from './rules/walker.js';

/** In m/s. A velocity is told to the nearest multiple, so that a slow turn does not fill the record. */
const SPEED_STEP = 0.25;
/** Metres from a level's box at which a walker is set down, if its scene names no place. */
const STAND_OFF = 6;
/** Metres under the level from which a walker is brought back. */
const ABYSS = 200;

/** @type {(battle: Battle, stage: OutdoorStage) => Vector} */
function entranceOf(battle, stage) {
  const { min, max } = battle.state.bounds;
  const stand = new Vector3().copy(standOf(stage.camera, battle));
  const box = new Box3(new Vector3(min.x, -Infinity, min.z), new Vector3(max.x, Infinity, max.z)).expandByScalar(
    STAND_OFF,
  );
  const near = new Ray(stand, middleOf(battle).setY(stand.y).sub(stand).normalize()).intersectBox(box, new Vector3());
  const { x: nearX, z: nearZ } = box.containsPoint(stand) ? stand : (near ?? stand);
  const [x, z] = sceneOf(battle.setting.scene)?.entrance ?? [nearX, nearZ];
  // On top of any rubble.
  const top = battle.siege.world.castShape(
    { type: 'sphere', radius: 0.3, position: [x, max.y + 50, z] },
    { direction: [0, -1, 0], maxDistance: 1e4 },
  );
  return rounded({ x, y: (top?.point.y ?? groundAt(battle.siege, x, z)) + 0.1, z });
}

export class OnFoot {
  #stage;
  #page;
  #controls;
  #hammer = createSledgehammer();
  /** Eyes grow used to the shade indoors. */
  #glow = new AmbientLight(0xfff1dc, 0);
  /** @type {Vector} What the controls asked for in the last frame. */
  #wanted = STILL;
  #seconds = 0;
  /** @type {(() => void) | undefined} While a shared siege's walker is awaited, takes down the message that says so. */
  #withdrawWait;

  /**
   * @param {OutdoorStage} stage
   * @param {{ game: () => Game, act: (action: Action) => void, onChange: () => void }} page
   */
  constructor(stage, page) {
    this.#stage = stage;
    this.#page = page;
    this.#controls = new FootControls(stage, (command) => this.obey(command));
    this.#hammer.scale.setScalar(0.8);
    stage.scene.add(this.#glow, Object.assign(this.#hammer, { visible: false, castShadow: false }));
  }

  get isActive() {
    return this.#controls.isActive;
  }

  /** @param {Command} command */
  obey(command) {
    const [game, { act }] = [this.#page.game(), this.#page];
    if (command === 'jump') act({ type: command });
    else if (command !== 'toggle') act({ type: command, gaze: rounded(this.#controls.gaze.multiplyScalar(10)) });
    else if (this.#withdrawWait) this.#stopWaiting();
    else if (!this.isActive) this.#enter();
    else {
      // In the past one only watches, and to stop watching changes nothing.
      if (game.timeline.isAtEnd) act({ type: 'leave' });
      this.leave();
    }
  }

  leave() {
    this.#stopWaiting();
    if (!this.isActive) return;
    this.#controls.leave();
    this.#hammer.visible = false;
    this.#glow.intensity = 0;
    this.#page.onChange();
  }

  /** @param {number} seconds Of a frame. Call it before the game advances. */
  steer(seconds) {
    const [game, { act }] = [this.#page.game(), this.#page];
    const velocity = rounded(
      new Vector3().copy(this.#controls.read(seconds)).divideScalar(SPEED_STEP).round().multiplyScalar(SPEED_STEP),
    );
    const [before, walker] = [this.#wanted, walkerOf(game.siege.world)];
    this.#wanted = velocity;
    this.#seconds += seconds;
    if (this.#withdrawWait && game.goal === undefined && (walker || !game.awaitsWalker)) {
      this.#stopWaiting();
      if (walker) this.#enter();
    }
    if (!this.isActive || game.goal !== undefined) return;
    if (!walker) return this.leave();
    // After a rewind the walker goes as it went, until the player touches the controls.
    const isInCharge = game.timeline.isAtEnd || distance(before, velocity) > 0;
    if (isInCharge && distance(game.battle.state.stride, velocity) > 0) act({ type: 'walk', velocity });
    if (isInCharge && walker.getPosition().y < game.battle.state.bounds.min.y - ABYSS)
      act({ type: 'arrive', at: entranceOf(game.battle, this.#stage) });
  }

  /** @param {Object3D} walker As it is about to be drawn. */
  follow(walker) {
    const seconds = this.#seconds;
    this.#seconds = 0;
    if (!this.isActive || !walker.visible) return;
    const { battle, alpha } = this.#page.game();
    const { camera } = this.#stage;
    walker.visible = false;
    this.#controls.follow(walker.position, seconds);
    const swing = MathUtils.clamp((battle.tick + alpha - battle.state.swungAt) / TICKS_PER_SWING, 0, 1);
    const reach = swing < 0.15 ? swing / 0.15 : 1 - MathUtils.smoothstep(swing, 0.25, 1);
    const hammer = this.#hammer;
    hammer.visible = battle.setting.challenge === undefined;
    hammer.position
      .set(Math.min(0.42, 0.3 * camera.aspect) * (1 - 0.6 * reach), 0.2 * reach - 0.56, -0.5)
      .applyQuaternion(camera.quaternion)
      .add(camera.position);
    hammer.quaternion.copy(camera.quaternion);
    hammer
      .rotateX(-0.45 - 0.55 * reach)
      .rotateY(0.5 * (1 - reach))
      .rotateZ(0.12 * reach);
  }

  #stopWaiting() {
    this.#withdrawWait?.();
    this.#withdrawWait = undefined;
  }

  #enter() {
    const [game, { act, onChange }] = [this.#page.game(), this.#page];
    // To arrive now would replace the rest of the shared siege.
    if (!walkerOf(game.siege.world) && game.awaitsWalker) {
      this.#withdrawWait = notify("You will look through the walker's eyes once it arrives.", { lasting: true });
      return;
    }
    if (!walkerOf(game.siege.world)) act({ type: 'arrive', at: entranceOf(game.battle, this.#stage) });
    const walker = walkerOf(game.siege.world);
    if (!walker) return;
    const gaze = middleOf(game.battle).sub(walker.getPosition()).setY(0).normalize();
    this.#controls.enter(gaze.setY(0.15));
    this.#glow.intensity = 0.7;
    onChange();
  }
}
