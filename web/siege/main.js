/** @import { Ray } from 'three' */
/** @import { Action, Happening, Setting, Weapon } from './rules/battle.js' */
/** @import { Past } from './rules/record.js' */
import { Box3, Vector3 } from 'three';
import { bindButtons, element, input, showPressed, showValue } from '../common/dom.js';
import { attempt, notify } from '../common/notice.js';
import { OutdoorStage } from '../common/outdoor-stage.js';
import { Pointer } from '../common/pointer.js';
import { start } from '../common/start.js';
import { actionOf, floorOf, headingOf, middleOf, pointedAt, roomAround, standOf, targetOf } from './aim.js';
import { Battlefield } from './drawing/battlefield.js';
import { Sights } from './drawing/sights.js';
import { footHint, HINTS, showGame, WEAPONS } from './hud.js';
import { Inspector } from './inspector.js';
import { Menu } from './menu.js';
import { OnFoot } from './on-foot.js';
import { takeReins } from './reins.js';
import { delayOf } from './rules/crew.js';
import { Game } from './rules/game.js';
import { groundAt } from './rules/ground.js';
import { SCENES, sceneOf, settingOf } from './rules/scenes.js';
import { Sound } from './sound.js';
import { award } from './trophies.js';

const REWIND_TICKS = 100;
/** Low and well back, which leaves room for the engine. */
const [ELEVATION, FOREGROUND] = [0.06, 54];
/** The joules that shake the camera fully. */
const GREAT_BLOW = 4e7;

/** @param {Happening} happening */
const joltOf = (happening) =>
  happening.type === 'blast'
    ? Math.sqrt(happening.size)
    : 'energy' in happening
      ? Math.sqrt(happening.energy / GREAT_BLOW)
      : 0;

class SiegePage {
  game = new Game(settingOf(SCENES[0].id));
  field = new Battlefield();
  /** @type {Weapon} */
  #weapon = 'boulder';
  #sights = new Sights();
  #inspector = new Inspector();
  #sound = new Sound();
  /** Where the engine is. It stays there while the player is on foot. */
  #stand = { x: 0, y: 0, z: 0 };
  #pointer;
  #onFoot;
  #holdsReins = () => false;
  /** @type {(() => void) | undefined} Takes down the message that a shot must wait. */
  #withdrawDelay;

  /** @param {OutdoorStage} stage */
  constructor(stage) {
    this.stage = stage;
    this.#pointer = new Pointer(stage, (ray) => this.#act(this.#aim(ray).action));
    this.#onFoot = new OnFoot(stage, {
      game: () => this.game,
      act: (action) => this.#act(action),
      onChange: () => this.#take(this.#weapon),
    });
    stage.scene.add(this.field, this.#sights, this.#inspector.marks);
    this.#present();
    this.#bindControls();
    new Menu(this);
    stage.run({ advance: (seconds) => this.advance(seconds), prepare: () => this.#prepareFrame() });
  }

  /**
   * Begins another siege. If that fails, this one goes on.
   * @type {(setting: Setting, past?: Past) => void}
   */
  play(setting, past) {
    const [before, game] = [this.game, new Game(setting, past)];
    this.game = Object.assign(game, { isSlow: before.isSlow });
    this.#onFoot.leave();
    this.field.clearTheAir();
    if (setting.level !== before.battle.setting.level) this.#present();
    before.dispose();
    this.stage.invalidate();
  }

  /** @param {number} seconds Of a frame. */
  advance(seconds) {
    const { game, stage } = this;
    this.#onFoot.steer(seconds);
    game.holds = { walker: this.#onFoot.isActive, ram: this.#holdsReins() };
    const isSeeking = game.goal !== undefined;
    const isBusy = isSeeking || !(game.paused || game.isIdle);
    const frame = game.advance(seconds);
    if (isSeeking) this.field.catchUp(game.siege);
    if (this.field.advance(frame, game.siege) || isBusy) stage.invalidate();
    this.#sound.play(frame.happenings, this.field.substanceOf);
    stage.shake(frame.happenings.reduce((most, each) => Math.max(most, joltOf(each)), 0));
    this.#noteEndings();
  }

  #present() {
    const { battle } = this.game;
    const { setting, state, siege, scale } = battle;
    const { bearing, water, elevation = ELEVATION } = sceneOf(setting.scene) ?? {};
    const box = new Box3().setFromPoints(
      [state.bounds.min, state.bounds.max].map((corner) => new Vector3().copy(corner)),
    );
    box.expandByScalar(siege.blockSize / 2).min.y = floorOf(battle);
    const heightAt = setting.land?.heightAt ?? ((x, z) => groundAt(this.game.siege, x, z));
    const land = siege.getFoundations().length > 0 ? { scale, heightAt } : undefined;
    this.field.survey(battle);
    this.stage.frame(box, { bearing, water, elevation, foreground: FOREGROUND * scale, land });
    const shore = setting.land?.water ? [middleOf(battle).setY(setting.land.water.level)] : [];
    const surroundings = [...roomAround(standOf(this.stage.camera, battle), scale), ...shore];
    this.stage.keepInView(siege.structure, surroundings, siege.blockSize);
    this.#inspector.marks.scale.setScalar(siege.blockSize);
    this.#take(setting.challenge?.tools[0] ?? 'boulder');
  }

  #bindControls() {
    const reset = () =>
      attempt('Raising the walls', 'Could not start again', () => this.play(this.game.battle.setting));
    /** @type {Record<string, () => unknown>} */
    const actions = {
      ...Object.fromEntries(WEAPONS.map((weapon) => [weapon, () => this.#take(weapon)])),
      pause: () => Object.assign(this.game, { paused: !this.game.paused }),
      slow: () => Object.assign(this.game, { isSlow: !this.game.isSlow }),
      rewind: () => this.#seek((this.game.goal ?? this.game.battle.tick) - REWIND_TICKS),
      stress: () => this.#inspector.toggle(),
      mute: () => showPressed('mute', this.#sound.toggleMute()),
      ready: () => this.#act({ type: 'ready' }),
      foot: () => this.#onFoot.obey('toggle'),
      'leave-foot': () => this.#onFoot.obey('toggle'),
      strike: () => this.#onFoot.isActive && this.#onFoot.obey('strike'),
      throw: () => this.#onFoot.isActive && this.#onFoot.obey('throw'),
      reset,
      retry: reset,
    };
    bindButtons(actions, () => this.stage.invalidate());
    input('time').addEventListener('input', () => this.#seek(input('time').valueAsNumber));
    this.#holdsReins = takeReins(
      () => this.#weapon === 'ram' && !this.#onFoot.isActive,
      (speed, turn) => {
        const { from, target } = this.#aim(this.#pointer.ray);
        this.#act({ type: 'steer', from, heading: headingOf(from, target), speed, turn });
      },
    );
  }

  /** @param {Weapon} weapon */
  #take(weapon) {
    this.#weapon = weapon;
    showValue('hint', this.#onFoot.isActive ? footHint() : HINTS[weapon]);
    element('hint').hidden = false;
  }

  /** @param {number} tick */
  #seek(tick) {
    this.game.seek(tick);
    this.field.clearTheAir();
    this.stage.invalidate();
  }

  /** @param {Action | undefined} action */
  #act(action) {
    if (!action) return;
    const delay = delayOf(this.game.timeline, action);
    if (delay) this.#withdrawDelay = notify(this.game.paused ? `${delay} Unpause to let it go.` : delay);
    if (!this.game.act(action)) return;
    this.#withdrawDelay?.();
    element('hint').hidden = action.type !== 'arrive';
    this.stage.invalidate();
  }

  /** @param {Ray | undefined} ray */
  #aim(ray) {
    const { battle, siege } = this.game;
    if (!this.#onFoot.isActive) this.#stand = standOf(this.stage.camera, battle);
    const from = this.#stand;
    const hit = ray && pointedAt(siege, ray);
    const target = ray ? targetOf(battle, ray, hit) : middleOf(battle);
    const action =
      ray && battle.allows(this.#weapon) ? actionOf(this.#weapon, from, target, hit?.cell, siege.blockSize) : undefined;
    return { from, target, hit, action };
  }

  #noteEndings() {
    const { game } = this;
    const { setting, state } = game.battle;
    const isSame = game.compareEnding();
    if (game.isShared && isSame) notify(`That was the shared siege, bit for bit: ${game.siege.hash()}.`);
    if (game.isShared && isSame === false)
      notify('This siege was shared from another version, and has ended differently.');
    if (setting.challenge && state.stars && !game.isShared && !award(setting.challenge.id, state.stars))
      notify("This browser's storage is full or blocked, so your stars will not survive a reload.", { alarm: true });
  }

  #prepareFrame() {
    const { game } = this;
    const { from, target, hit, action } = this.#aim(this.#pointer.ray);
    this.field.update(game, { type: this.#weapon, from, target }, this.#inspector.isOn);
    this.#onFoot.follow(this.field.walker);
    this.#sights.show(action, hit, game.battle, this.stage.camera.position);
    this.#inspector.update(
      game.siege.structure,
      hit?.cell,
      game.battle.state.bounds.min.y / game.siege.blockSize - 0.5,
      game.isIdle || game.paused,
    );
    showGame(game, this.#weapon);
  }
}

// The page is a global, for the console and for tests that step it by ticks.
start(OutdoorStage, (stage) => Object.assign(globalThis, { mangonel: new SiegePage(stage) }));
