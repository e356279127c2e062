// The ways in which builds come and go: files, links, and the way to the siege.
/** @import { Level } from 'mangonel/formats' */
/** @import { Desk } from './desk.js' */
import { levelFrom, writeJson, writeVox } from 'mangonel/formats';
import { loadDesign, openDesign } from '../common/designs.js';
import { dialog } from '../common/dialogs.js';
import { bindButtons } from '../common/dom.js';
import { acceptDrops, chooseFile, download } from '../common/files.js';
import { linkTo } from '../common/links.js';
import { attempt, notify } from '../common/notice.js';
import { followLinks, share } from '../common/sharing.js';

export class Library {
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    acceptDrops((file) => this.#open(file));
    followLinks({
      level: async (bytes) => {
        await desk.add('Shared build', (await loadDesign(bytes)).engine);
        // Or a reload would open it again, in place of what has been built since.
        history.replaceState(undefined, '', location.pathname + location.search);
      },
    });
    bindButtons({
      open: () => chooseFile((file) => this.#open(file)),
      'export-json': () => this.exportJson(),
      'export-vox': () => this.#export('vox', writeVox),
      share: () => share({ page: './', kind: 'level', name: this.#fileName('mangonel'), bytes: this.#engine.save() }),
      besiege: () => this.#besiege(),
    });
  }

  exportJson() {
    return this.#export('json', (level) => {
      const bytes = new TextEncoder().encode(writeJson(level));
      this.#desk.keeper.noteExport();
      return bytes;
    });
  }

  get #engine() {
    return this.#desk.keeper.design.engine;
  }

  /** @param {string} extension */
  #fileName(extension) {
    return `${this.#desk.keeper.name}.${extension}`;
  }

  /** @type {(extension: string, write: (level: Level) => Uint8Array) => Promise<void>} */
  #export(extension, write) {
    const name = this.#fileName(extension);
    return attempt(`Writing ${name}`, `Could not write ${name}`, () => {
      if (this.#engine.size === 0) throw new Error('The build has no blocks.');
      download(name, write(levelFrom(this.#engine)));
    });
  }

  /** @param {File} file */
  #open(file) {
    dialog('library').close();
    return attempt(`Reading ${file.name}`, `Could not open ${file.name}`, async () => {
      const { engine, summary } = await openDesign(file);
      await this.#desk.add(file.name.replace(/\.\w+$/, ''), engine);
      notify(`${file.name}: ${summary}`);
    });
  }

  /** Where the build cannot be stored, the siege gets it by a link, in another tab, so that this one keeps it. */
  async #besiege() {
    const siege = new URL(`../${location.search}`, location.href);
    if (await this.#desk.keeper.publish()) return location.assign(`${siege}#build`);
    const link = await linkTo(siege, 'level', this.#engine.save(), Infinity);
    if (link) open(link);
    else
      notify('It can be neither stored nor put in a link. Export it, and drop the file on the siege.', { alarm: true });
  }
}
