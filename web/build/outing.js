// The page while a copy of the build runs in its place, to be tested or walked through.
/** @import { Vector3 } from 'three' */
/** @import { OutdoorStage } from '../common/outdoor-stage.js' */
/** @import { Showing, Site } from './site.js' */
/** @import { TrialName } from './trials/trial.js' */
import { element, showValue } from '../common/dom.js';
import { FootControls, SPEEDS } from '../common/foot/controls.js';
import { LiveBuild } from './drawing/live-build.js';
import { Wind } from './drawing/wind.js';
import { Stroll } from './trials/stroll.js';
import { Trial } from './trials/trial.js';

const TICK = 0.02;
/** Seconds. A slower frame slows the clock. */
const LONGEST_FRAME = 0.1;
/** Metres by which the build is drawn to sway, for each g of an earthquake. */
const SWAY = 0.5;
/** These lie round the keys that walk, and a slip of the finger must not edit the build. */
const EDITOR_KEYS = /^([\w\]]|Delete|Backspace|Page\w+)$/;
const WALKING = matchMedia('(any-pointer: fine)').matches
  ? 'Click to look round. W, A, S and D walk, and Space jumps. Push doors open.'
  : 'Drag on the left to walk, and on the right to look.';

export class Outing {
  /** @type {Trial | Stroll | undefined} */
  run;
  #stage;
  #foot;
  /** @type {{ site: Site, live: LiveBuild, wind?: Wind } | undefined} */
  #scene;
  /** Seconds that have passed and are not yet a tick. */
  #lag = 0;

  /**
   * @param {OutdoorStage} stage
   * @param {() => void} onToggle A gamepad asks to walk, or to stop.
   */
  constructor(stage, onToggle) {
    this.#stage = stage;
    this.#foot = new FootControls(stage, (command) => {
      if (command === 'toggle') onToggle();
      if (command === 'jump' && this.run instanceof Stroll) this.run.walker.jump(SPEEDS.jump);
    });
    /** @param {KeyboardEvent} event */
    const muteEditor = (event) => {
      const isTension = this.run instanceof Trial && event.key.toLowerCase() === 't';
      if (this.run && EDITOR_KEYS.test(event.key) && !isTension) event.stopImmediatePropagation();
    };
    addEventListener('keydown', muteEditor, { capture: true });
  }

  /** @type {(site: Site, name: TrialName, course: Vector3[], strength: number) => void} */
  test(site, name, course, strength) {
    this.end();
    const wind = name === 'gale' ? new Wind(site.box.expandByScalar(4)) : undefined;
    this.#begin(site, new Trial(site.design, name, course, strength), wind);
  }

  /** @param {Site} site */
  walk(site) {
    this.end();
    const stroll = new Stroll(site.design, this.#stage.camera.position);
    this.#begin(site, stroll);
    this.#foot.enter(stroll.gaze);
    this.#foot.follow(stroll.feet(1), 0);
  }

  end() {
    if (!this.#scene) return;
    const { site, live, wind } = this.#scene;
    this.#foot.leave();
    live.dispose();
    wind?.removeFromParent().geometry.dispose();
    this.run?.siege.dispose();
    site.showWorks(true);
    site.position.set(0, 0, 0);
    [this.run, this.#scene] = [undefined, undefined];
    document.body.classList.remove('outing');
    this.#stage.lens.refit();
    this.#stage.invalidate();
  }

  /** @param {number} seconds Since the last frame. */
  advance(seconds) {
    const velocity = this.#foot.read(seconds);
    const { run } = this;
    if (!run || (run instanceof Trial && run.isDecided && run.siege.isAtRest())) return;
    if (run instanceof Stroll) run.walker.walk(velocity);
    for (this.#lag += Math.min(seconds, LONGEST_FRAME); this.#lag >= TICK; this.#lag -= TICK) run.step();
    if (run instanceof Stroll) this.#foot.follow(run.feet(this.#lag / TICK), seconds);
    else this.#showWeather(run, seconds);
    if (run instanceof Trial || !run.siege.isAtRest()) this.#stage.invalidate();
  }

  /** @param {Showing} showing */
  prepare(showing) {
    const { run } = this;
    if (!run || !this.#scene) return;
    const isTrial = run instanceof Trial;
    this.#scene.live.view.showStress = isTrial && showing === 'tension' && showing;
    this.#scene.live.update();
    showValue('report', isTrial ? run.report : WALKING, { alarm: isTrial && !run.holds });
  }

  /** @type {(site: Site, run: Trial | Stroll, wind?: Wind) => void} */
  #begin(site, run, wind) {
    const live = new LiveBuild(run.siege, site.design.fittings.doors);
    [this.run, this.#scene] = [run, { site, live, wind }];
    site.add(live, ...(wind ? [wind] : [])).showWorks(false);
    for (const id of ['again', 'forces']) element(id).hidden = run instanceof Stroll;
    document.body.classList.add('outing');
    this.#stage.lens.refit();
    this.#stage.invalidate();
  }

  /** @type {(trial: Trial, seconds: number) => void} */
  #showWeather({ name, direction, force, strength }, seconds) {
    const push = direction.clone().multiplyScalar(force * strength);
    this.#scene?.wind?.blow(push, seconds);
    if (name === 'earthquake' && !matchMedia('(prefers-reduced-motion: reduce)').matches)
      this.#scene?.site.position.copy(push).multiplyScalar(SWAY);
  }
}
