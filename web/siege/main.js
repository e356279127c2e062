/** @import { Ray } from 'three' */
import { readLevel } from 'mangonel/formats';
import { createCastle } from 'mangonel/scenes';
import { SiegeView } from 'mangonel/three';
import { Box3, Vector3 } from 'three';
import { bindButtons, element, showPressed, showValue } from '../common/dom.js';
import { acceptDrops, chooseFile } from '../common/files.js';
import { drawLegend } from '../common/legend.js';
import { messageOf, notify } from '../common/notice.js';
import { OutdoorStage } from '../common/outdoor-stage.js';
import { Pointer } from '../common/pointer.js';
import { start } from '../common/start.js';
import { Dust } from './dust.js';
import { Game } from './game.js';
import { describeLoad } from './loading.js';
import { Reticle } from './reticle.js';

/** Where a boulder leaves from, in the camera's frame: just below the picture. */
const HAND = new Vector3(0, -3.5, -4);
/** The lowest that a boulder starts, in metres: clear of the ground. */
const LOWEST_HAND = 1.5;
/** How far off a boulder is aimed when the pointer is on nothing nearer, in the camera's distances from the level. */
const LONGEST_THROW = 3;

class SiegePage {
  game = new Game(createCastle());
  // A level's tags are all colours, black included.
  view = new SiegeView(this.game.siege, { colorOf: (tag) => tag });
  #reticle = new Reticle();
  #dust = new Dust();
  #pointer;

  /** @param {OutdoorStage} stage */
  constructor(stage) {
    this.stage = stage;
    drawLegend();
    this.#pointer = new Pointer(stage, (ray) => this.#throwAlong(ray));
    stage.scene.add(this.view, this.#reticle, this.#dust);
    this.#present('Castle');

    acceptDrops((file) => this.#open(file));
    bindButtons({
      stress: () => this.#toggleStress(),
      pause: () => this.#togglePause(),
      reset: () => {
        this.game.restart();
        stage.invalidate();
      },
      open: () => chooseFile((file) => this.#open(file)),
    });
    stage.run({
      advance: (seconds) => this.#advance(seconds),
      prepare: () => this.#prepareFrame(),
    });
  }

  /** @param {number} seconds */
  #advance(seconds) {
    const dustMoved = !this.game.paused && this.#dust.advance(seconds);
    if (this.game.advance(seconds, (point, tag) => this.#dust.burst(point, tag)) || dustMoved) this.stage.invalidate();
  }

  #prepareFrame() {
    const { ray } = this.#pointer;
    this.view.update(this.game.alpha);
    this.#reticle.mark(ray && this.game.aim(ray));
    for (const [id, count] of Object.entries(this.game.score)) showValue(id, count);
    showValue('tick-time', `${this.game.tickMs.toFixed(1)} ms`);
  }

  /** @param {Ray} ray */
  #throwAlong(ray) {
    const hit = this.game.aim(ray);
    const { x, y, z } = this.game.level.size;
    const range = LONGEST_THROW * Math.max(ray.origin.length(), x, y, z);
    const from = this.stage.camera.localToWorld(HAND.clone());
    from.y = Math.max(from.y, LOWEST_HAND);
    this.game.throwBoulder(
      from,
      ray.at(Math.min(range, hit ? ray.origin.distanceTo(hit.point) : range), new Vector3()),
    );
    element('hint').hidden = true;
    this.stage.invalidate();
  }

  #toggleStress() {
    this.view.showStress = !this.view.showStress;
    showPressed('stress', this.view.showStress);
    element('legend').hidden = !this.view.showStress;
    this.stage.invalidate();
  }

  #togglePause() {
    this.game.paused = !this.game.paused;
    showPressed('pause', this.game.paused);
  }

  /** @param {File} file */
  async #open(file) {
    notify(`Reading ${file.name}…`, { lasting: true });
    try {
      const level = await readLevel(file);
      if (level.blockCount === 0) throw new Error('The file holds no blocks.');
      const report = this.game.load(level);
      this.#present(file.name);
      notify(`${file.name}: ${describeLoad(level, report)}`);
    } catch (error) {
      notify(`Could not open ${file.name}. ${messageOf(error)}`, { alarm: true });
    }
  }

  /** @param {string} name */
  #present(name) {
    const origin = new Vector3();
    const { min, max } = this.game.siege.structure.bounds() ?? { min: origin, max: origin };
    const blocks = new Box3().set(new Vector3().copy(min), new Vector3().copy(max)).expandByScalar(0.5);
    this.stage.frame(blocks);
    showValue('level-name', name);
  }
}

// The page is a global, for the console and for tests that step it by ticks.
start(OutdoorStage, (stage) => Object.assign(globalThis, { mangonel: new SiegePage(stage) }));
