// The ways into a siege: the list of scenes, files, links, and the builder's build.
/** @import { Setting } from './rules/battle.js' */
/** @import { Game } from './rules/game.js' */
/** @import { Past } from './rules/record.js' */
import { readLevel } from 'mangonel/formats';
import { buildOf, isBuild } from '../common/designs.js';
import { dialog } from '../common/dialogs.js';
import { bindButtons, element, input, make } from '../common/dom.js';
import { acceptDrops, chooseFiles } from '../common/files.js';
import { describeLoad } from '../common/loading.js';
import { attempt, clearNotice, notify } from '../common/notice.js';
import { followLinks, share } from '../common/sharing.js';
import { Shelf } from '../common/storage/shelf.js';
import { Tab } from '../common/storage/tab.js';
import { starText } from './hud.js';
import { abandonWork, askForModel, isModel, raiseAside } from './model-dialog.js';
import { settingOfFile } from './rules/imports.js';
import { isRecord, readRecord, writeRecord } from './rules/record.js';
import { SCENES, settingOf } from './rules/scenes.js';
import { Trail } from './trail.js';
import { starsIn } from './trophies.js';

/** @typedef {{ game: Game, play: (setting: Setting, past?: Past) => void }} Page */
/** @typedef {{ setting: Setting, past?: Past, announce?: (game: Game) => void }} Opening */

/** @type {(name: string, build: Blob | ArrayBuffer | Uint8Array) => Promise<Setting>} */
const settingOfBuild = async (name, build) => ({
  name,
  ...(await buildOf(new Blob([/** @type {BlobPart} */ (build)]))),
  asBuilt: true,
});

/** @type {WeakMap<File, Opening>} So that Back and Forward need not ask again. */
const builtModels = new WeakMap();

/** @type {(file: File, files: File[]) => Promise<Opening | undefined>} */
async function openingOfModel(file, files) {
  const setting = await askForModel(file, files);
  const report = setting?.raised?.report;
  if (!setting || !report) return undefined;
  builtModels.set(file, { setting, announce: () => notify(`${file.name}: ${describeLoad(setting.level, report)}`) });
  return builtModels.get(file);
}

/** @type {(name: string, level: import('mangonel/formats').Level) => Opening} */
function openingOfLevel(name, level) {
  if (level.blockCount === 0 && !level.pieces) throw new Error('The file holds no blocks.');
  const { setting, dropped } = settingOfFile(name, level);
  return {
    setting,
    announce: ({ battle: { report } }) => report && notify(`${name}: ${describeLoad(level, { ...report, dropped })}`),
  };
}

/** @type {(file: Blob) => Promise<Opening | undefined>} */
async function openingOfRecord(file) {
  const record = await readRecord(file);
  const setting = await raiseAside(record.setting);
  return setting && { setting, past: record.past };
}

/** @type {(file: File) => Promise<Opening | undefined>} */
async function openingOfFile(file) {
  const model = builtModels.get(file);
  if (model) return model;
  if (await isRecord(file)) return openingOfRecord(file);
  if (await isBuild(file)) return { setting: await settingOfBuild(file.name, file) };
  return openingOfLevel(file.name, await readLevel(file));
}

export class Menu {
  #page;
  #shelf = new Shelf();
  #tab = Tab.ofPage();
  #trail = new Trail((place) => this.#visit(place));

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    acceptDrops((_file, { files }) => this.#open([...files]));
    bindButtons({
      scenes: () => this.#show(),
      onward: () => this.#show(),
      open: () => chooseFiles((files) => this.#open(files)),
      share: () => attempt('Making the link', 'Could not share it', () => this.#share()),
    });
    addEventListener('popstate', abandonWork);
    input('model').addEventListener('change', () => this.#switchModel());
    followLinks({
      siege: (bytes) => this.#arrive(() => openingOfRecord(new Blob([/** @type {BlobPart} */ (bytes)]))),
      level: (bytes) => this.#arrive(async () => ({ setting: await settingOfBuild('A shared build', bytes) })),
    });
    this.#trail.follow();
  }

  /**
   * `#build` is the builder's build, `#town` a scene, `#town/its-challenge` a challenge, and no fragment the first scene.
   * @param {File | string} place
   */
  #visit(place) {
    dialog('menu').close();
    if (place instanceof File) {
      attempt(`Reading ${place.name}`, `Could not open ${place.name}`, () => this.#arrive(() => openingOfFile(place)));
      return;
    }
    const [, scene, challenge] = (place || `#${SCENES[0].id}`).match(/^#([\w-]+)(?:\/([\w-]+))?$/) ?? [];
    if (!scene) return;
    attempt('Raising the walls', 'Could not open the link', () =>
      this.#arrive(async () => ({
        setting: scene === 'build' ? await this.#settingOfBuild() : settingOf(scene, challenge),
      })),
    );
  }

  /** @param {() => Promise<Opening | undefined>} load */
  #arrive(load) {
    return this.#trail.arrive(load, (opening) => this.#play(opening));
  }

  /** @param {Opening} opening */
  #play({ setting, past, announce }) {
    this.#page.play(setting, past);
    announce?.(this.#page.game);
  }

  /** The tab's build, which stays its own during the siege. */
  async #settingOfBuild() {
    const entry = await this.#shelf.find(this.#tab.buildIds);
    if (!entry) throw new Error('This browser holds no build.');
    this.#tab.claim(entry.id);
    return settingOfBuild(entry.name, (await this.#shelf.read(entry.id)).save);
  }

  #show() {
    /** @type {(path: string, ...content: (string | Node)[]) => HTMLElement} */
    const link = (path, ...content) => make('a', { href: `#${path}`, onclick: () => this.#choose(path) }, ...content);
    const items = SCENES.map(({ id, name, blurb, challenges }) =>
      make(
        'li',
        {},
        link(id, make('b', {}, name), make('small', {}, blurb)),
        ...challenges.map((each) =>
          link(`${id}/${each.id}`, each.title, make('span', { className: 'stars' }, starText(starsIn(each.id)))),
        ),
      ),
    );
    const { model, challenge } = this.#page.game.battle.setting;
    element('scene-list').replaceChildren(...items);
    Object.assign(input('model'), { value: model, disabled: challenge !== undefined });
    dialog('menu').showModal();
  }

  /** @param {string} path */
  #choose(path) {
    dialog('menu').close();
    if (location.hash === `#${path}`) this.#visit(location.hash);
  }

  #switchModel() {
    const model = /** @type {Setting['model']} */ (input('model').value);
    dialog('menu').close();
    attempt('Raising the walls', 'Could not switch models', async () => {
      const setting = await raiseAside({ ...this.#page.game.battle.setting, model, raised: undefined });
      if (setting) this.#page.play(setting);
    });
  }

  /** @param {File[]} files A model may come with others. Of anything else, the first is taken. */
  async #open(files) {
    dialog('menu').close();
    const areModels = await Promise.all(files.map((each) => isModel(each).catch(() => false)));
    const model = files.find((_, i) => areModels[i]);
    const file = model ?? files[0];
    attempt(`Reading ${file.name}`, `Could not open ${file.name}`, async () => {
      abandonWork();
      if (model) clearNotice();
      const opening = await (model ? openingOfModel(model, files) : openingOfFile(file));
      if (!opening) return;
      this.#play(opening);
      this.#trail.add(file);
    });
  }

  #share() {
    return share({ page: './', kind: 'siege', name: 'siege.json', bytes: writeRecord(this.#page.game.timeline) });
  }
}
