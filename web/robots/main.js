/** @import { Choices } from './design.js' */
/** @import { Setup } from './setup.js' */
/** @import { Venue } from './models/venue.js' */
import { Color, Fog } from 'three';
import { bindButtons, element, input, showPressed, showValue } from '../common/dom.js';
import { acceptDrops, download } from '../common/files.js';
import { notify, notifyOfError } from '../common/notice.js';
import { Stage } from '../common/stage.js';
import { start } from '../common/start.js';
import { createArena, HALL_COLOR } from './arena.js';
import { Cameras } from './cameras.js';
import { Controls } from './controls.js';
import { chooseFiles, filesDropped } from './deploy.js';
import { designFrom } from './design.js';
import { isIdle } from './driver.js';
import { Garage } from './garage.js';
import { GarageView } from './garage-view.js';
import { LinkForm } from './link-form.js';
import { LOG_SECONDS, Match } from './match.js';
import { MatchView } from './match-view.js';
import { createFieldModel } from './models/field-model.js';
import { FIELDS, isRed } from './models/venue.js';
import { Plots } from './plots.js';
import { showControls, showFigures } from './readout.js';
import { Routines } from './routines.js';
import { canFollow, needsNewMatch, withChange, withChoices, withoutPath, withPath } from './setup.js';
import { Tuning } from './tuning.js';

/** Seconds under which a log is not likely to be the one that was wanted. */
const SHORT_LOG = 1;

class RobotsPage {
  #garage = new Garage();
  /** @type {Setup} */
  #setup = { choices: this.#garage.open() };
  match = new Match(designFrom(this.#setup.choices));
  view = new MatchView(this.match);
  paused = false;
  /** @type {Partial<Record<Venue['field'], import('three').Group>>} Each is made when it is first played on. */
  #fieldModels = {};
  #cameras;
  #controls = new Controls();
  #plots = new Plots(element('plots'));
  #tuning = new Tuning(element('tuning'), (change) => this.#redesign(change));
  #designs = new GarageView(this.#garage, (choices) => this.#openDesign(choices));
  #link = new LinkForm(this.match, {
    restart: () => {
      this.#restart(this.#setupToRestart);
      this.paused = false;
    },
    redraw: () => this.stage.invalidate(),
  });
  #frameSeconds = 0;
  #routines = new Routines({
    state: () => ({ setup: this.#setup, toRestart: this.#setupToRestart, match: this.match }),
    restart: (setup) => this.#restart(setup),
    play: (plays) => {
      this.paused = !plays;
      this.#cameras.cut();
      this.stage.invalidate();
    },
  });
  /** @type {Match['log'] | undefined} That of the last match that was not short. */
  #lastLog;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.#cameras = new Cameras(stage);
    Object.assign(stage.scene, { background: new Color(HALL_COLOR), fog: new Fog(HALL_COLOR, 55, 110) });
    stage.scene.add(createArena(), this.view);
    this.#showSetup();
    acceptDrops((file, transfer) => this.#routines.open(file.name, filesDropped(transfer)));
    input('runner').addEventListener('change', () => this.#switchRunner());
    for (const id of ['field', 'station']) input(id).addEventListener('change', () => this.#changeVenue());
    this.#bindButtons();
    stage.run({ advance: (seconds) => this.#advance(seconds), prepare: () => this.#prepareFrame() });
  }

  /** Runs one tick, with the controls as they are. */
  step() {
    this.#readHands();
    this.match.step();
    this.stage.invalidate();
  }

  #bindButtons() {
    bindButtons({
      aim: () => Object.assign(this.match, { autoAim: !this.match.autoAim }),
      intake: () => this.match.robot.intake?.[this.match.robot.intake.isRunning() ? 'stop' : 'start'](),
      camera: () => this.#cameras.next(),
      pause: () => Object.assign(this, { paused: !this.paused }),
      step: () => Object.assign(this, { paused: true }).step(),
      reset: () => this.#restart(this.#setupToRestart),
      tune: () => {
        showPressed('tune', !element('workshop').toggleAttribute('hidden'));
        this.#designs.show();
        this.stage.lens.refit();
      },
      'delete-design': () => this.#deleteDesign(),
      open: () => chooseFiles('files', (files) => this.#routines.open(files[0]?.[0] ?? 'them', files)),
      'open-folder': () => chooseFiles('folder', (files) => this.#routines.open('that folder', files)),
      'close-team': () => this.#revise(() => this.#restart(withChoices(this.#setupToRestart, this.#setup.choices))),
      log: () => this.#downloadLog(),
    });
    addEventListener('click', () => this.stage.invalidate());
  }

  #readHands() {
    this.match.hands = { ...this.#controls.read(this.match.program?.mode !== undefined), facing: this.#cameras.facing };
    if (!this.paused) this.#controls.rumble(this.match.program?.rumble);
    if (!isIdle(this.match.hands)) element('hint').hidden = true;
  }

  /** @param {number} seconds */
  #advance(seconds) {
    this.#frameSeconds = seconds;
    this.#readHands();
    if (this.paused) return;
    this.match.advance(seconds);
    this.stage.invalidate();
  }

  #prepareFrame() {
    const { robot, samples, autoAim } = this.match;
    this.view.update();
    this.#cameras.follow(this.match.world, this.view.robots[0].position, robot.getPose2d().heading, this.#frameSeconds);
    this.#plots.show(samples);
    showFigures(this.match);
    showControls(this.match);
    this.#link.show();
    this.#routines.update();
    showValue('camera-name', this.#cameras.name);
    showPressed('aim', autoAim);
    showPressed('intake', robot.intake?.isRunning() ?? false);
    showPressed('pause', this.paused);
  }

  /** Once the visitor has taken over from a path, a new match leaves it behind. */
  get #setupToRestart() {
    return this.match.pilot === 'path' ? this.#setup : withoutPath(this.#setup);
  }

  /**
   * If the new match cannot be made, the old one goes on.
   * @param {Setup} setup
   * @param {Venue} [venue]
   */
  #restart(setup, venue = this.match.venue) {
    const match = Object.assign(new Match(designFrom(setup.choices), setup.path, setup.team, venue), {
      autoAim: this.match.autoAim,
    });
    if (this.match.world.time >= SHORT_LOG) this.#lastLog = this.match.log;
    this.view.release();
    this.match.dispose();
    [this.#setup, this.match, this.view] = [setup, match, new MatchView(match)];
    this.#link.join(match);
    this.#cameras.cut();
    this.#showSetup();
    this.#routines.show();
    this.stage.scene.add(this.view);
    this.stage.invalidate();
  }

  #showSetup() {
    const { choices, path, team } = this.#setup;
    this.#tuning.show(this.match.design);
    this.#showVenue();
    showValue(
      'robot-title',
      team ? team.file.name || "The file's robot" : path?.planned ? "The path's robot" : 'Your robot',
    );
    element('team').hidden = !team;
    element('delete-design').toggleAttribute(
      'disabled',
      Boolean(team ?? path?.planned) || Object.keys(choices).length === 0,
    );
    element('runner-label').hidden = !path || Boolean(team);
    const disabled = path !== undefined && !canFollow(choices, path.routine);
    Object.assign(input('runner'), { value: path?.planned ? 'planned' : 'own', disabled });
  }

  /**
   * Does some work of the workshop's, and stores the visitor's design if that has changed it.
   * @param {() => void} work If it throws, it has changed nothing.
   */
  #revise(work) {
    const before = this.#setup.choices;
    try {
      work();
    } catch (error) {
      notifyOfError(error);
    }
    this.#showSetup();
    if (this.#setup.choices !== before && !this.#garage.keep(this.#setup.choices))
      notify("This browser's storage is full or blocked, so your design may not outlast this page.", { alarm: true });
  }

  /** @param {Choices} change */
  #redesign(change) {
    this.#revise(() => {
      if (needsNewMatch(change)) return this.#restart(withChange(this.#setupToRestart, change));
      this.match.redesign({ ...this.match.design, ...change });
      this.#setup = withChange(this.#setup, change);
    });
  }

  /** @param {Choices} choices */
  #openDesign(choices) {
    this.#garage.setAside();
    this.#revise(() => this.#restart(withChoices(this.#setupToRestart, choices)));
    this.#designs.show();
  }

  #deleteDesign() {
    const { choices } = this.#setup;
    this.#garage.remove(choices);
    notify('The design is deleted, and this is the reference robot.', {
      offers: { Undo: () => this.#openDesign(choices) },
    });
    this.#openDesign({});
  }

  #showVenue() {
    const { venue, station } = this.match;
    this.#fieldModels[venue.field] ??= createFieldModel(FIELDS[venue.field]);
    for (const model of Object.values(this.#fieldModels)) model.removeFromParent();
    this.stage.scene.add(/** @type {import('three').Group} */ (this.#fieldModels[venue.field]));
    this.#cameras.isRed = isRed(station);
    input('field').value = venue.field;
    input('station').value = station;
  }

  /** A routine has its own alliance, so to choose a station is to leave it. */
  #changeVenue() {
    const [field, station] = [/** @type {Venue['field']} */ (input('field').value), input('station').value];
    const isMoved = station !== this.match.station;
    const venue = { field, station: isMoved ? station : this.match.venue.station };
    this.#revise(() => this.#restart(isMoved ? withoutPath(this.#setup) : this.#setupToRestart, venue));
  }

  #switchRunner() {
    const { path } = this.#setup;
    const asPlanned = input('runner').value === 'planned';
    if (path) this.#revise(() => this.#restart(withPath(this.#setup, path.routine, { asPlanned })));
  }

  #downloadLog() {
    const { log, world } = this.match;
    /** @param {Match['log']} chosen */
    const save = (chosen) => download('mangonel.wpilog', chosen.toBytes());
    const last = this.#lastLog;
    if (world.time < SHORT_LOG) {
      const offers = {
        ...(last && { 'Download the last run': () => save(last) }),
        'Download it anyway': () => save(log),
      };
      return void notify(`This run has only just begun, so its log has ${world.time.toFixed(1)} s.`, { offers });
    }
    save(log);
    if (world.time > LOG_SECONDS) notify(`The log has the first ${LOG_SECONDS / 60} minutes. Reset starts a new one.`);
  }
}

// The page is a global, for the console and for tests that step it by ticks.
start(Stage, (stage) => Object.assign(globalThis, { mangonel: new RobotsPage(stage) }));
