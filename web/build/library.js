// The dialog through which builds come and go: files, links, and those that were put aside.
/** @import { Keeper } from './keeper.js' */
import { StructureEngine } from 'mangonel';
import { levelFrom, writeJson, writeVox } from 'mangonel/formats';
import { openDesign } from '../common/designs.js';
import { dialog } from '../common/dialogs.js';
import { bindButtons, element } from '../common/dom.js';
import { acceptDrops, chooseFile, download } from '../common/files.js';
import { attempt, notify } from '../common/notice.js';
import { followLinks, share } from '../common/sharing.js';

/** @typedef {{ engine: () => StructureEngine, adopt: (engine: StructureEngine) => void }} Owner */

/** @type {(label: string, action: () => void) => HTMLButtonElement} */
const button = (label, action) =>
  Object.assign(document.createElement('button'), { type: 'button', textContent: label, onclick: action });

export class Library {
  #keeper;
  #owner;

  /**
   * @param {Keeper} keeper
   * @param {Owner} owner
   */
  constructor(keeper, owner) {
    this.#keeper = keeper;
    this.#owner = owner;
    /** @param {File} file */
    const openFile = (file) => this.#open(file.name, () => openDesign(file));
    acceptDrops(openFile);
    followLinks({
      level: (bytes) => {
        this.#replace(StructureEngine.load(bytes));
        // Or a reload would open it again, over what has been built since.
        history.replaceState(undefined, '', location.pathname + location.search);
      },
    });
    bindButtons({
      files: () => {
        this.#listAside();
        dialog('library').showModal();
      },
      open: () => chooseFile(openFile),
      'export-json': () => this.exportJson(),
      'export-vox': () => this.#export('build.vox', writeVox),
      share: () => share({ page: './', kind: 'level', name: 'build.mangonel', bytes: owner.engine().save() }),
    });
  }

  exportJson() {
    return this.#export('build.json', (level) => {
      const bytes = new TextEncoder().encode(writeJson(level));
      this.#keeper.noteExport();
      return bytes;
    });
  }

  /** @type {(name: string, write: (level: import('mangonel/formats').Level) => Uint8Array) => Promise<void>} */
  #export(name, write) {
    return attempt(`Writing ${name}`, `Could not write ${name}`, () =>
      download(name, write(levelFrom(this.#owner.engine()))),
    );
  }

  /** @type {(name: string, read: () => Promise<StructureEngine> | StructureEngine) => Promise<void>} */
  #open(name, read) {
    dialog('library').close();
    return attempt(`Reading ${name}`, `Could not open ${name}`, async () => this.#replace(await read()));
  }

  /** @param {StructureEngine} engine */
  #replace(engine) {
    if (!this.#keeper.makeWay()) return engine.dispose();
    this.#owner.adopt(engine);
    notify(`Opened ${engine.size.toLocaleString('en')} blocks. Your earlier builds are under Files.`);
  }

  #listAside() {
    const { shelf } = this.#keeper;
    const items = shelf.list().map(({ key, time }) => {
      const name = `the build of ${new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}`;
      const item = document.createElement('li');
      const open = () => this.#open(name, () => StructureEngine.load(shelf.read(key) ?? new Uint8Array()));
      const discard = () => {
        if (confirm(`Delete ${name} for good?`)) shelf.discard(key);
        this.#listAside();
      };
      item.append(button(`Open ${name}`, open), button('Delete', discard));
      return item;
    });
    element('aside').replaceChildren(...items);
  }
}
