// The ways in which builds come and go: files, links, and the way to the siege.
/** @import { Desk } from './desk.js' */
import { levelFrom, writeVox } from 'mangonel/formats';
import { exportedForm, linkedForm, loadDesign, openDesign } from '../common/designs.js';
import { dialog } from '../common/dialogs.js';
import { bindButtons } from '../common/dom.js';
import { acceptDrops, chooseFile, download } from '../common/files.js';
import { hasFittings } from '../common/fittings.js';
import { linkTo } from '../common/links.js';
import { attempt, notify } from '../common/notice.js';
import { followLinks, share } from '../common/sharing.js';
import { createExample } from './example.js';

export class Library {
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    acceptDrops((file) => this.#open(file));
    followLinks({
      level: async (bytes) => {
        const { engine, fittings } = await loadDesign(bytes);
        await desk.add('Shared build', engine, fittings);
        // Or a reload would open it again, in place of what has been built since.
        history.replaceState(undefined, '', location.pathname + location.search);
      },
    });
    bindButtons({
      open: () => chooseFile((file) => this.#open(file)),
      example: () => attempt('Building the example', 'Could not open the example', () => this.#openExample()),
      'export-json': () => this.exportJson(),
      'export-vox': () => this.#export('vox', () => this.#writeVox()),
      share: () =>
        share({ page: './', kind: 'level', name: this.#fileName('mangonel'), bytes: linkedForm(this.#design) }),
      besiege: () => this.#besiege(),
    });
  }

  exportJson() {
    return this.#export('json', () => {
      const bytes = exportedForm(this.#design);
      this.#desk.keeper.noteExport();
      return bytes;
    });
  }

  get #design() {
    return this.#desk.keeper.design;
  }

  #writeVox() {
    const { pieces, bonds, ...level } = levelFrom(this.#design.engine);
    if (level.blockCount === 0) throw new Error('The build has no blocks.');
    const bytes = writeVox(level);
    if (pieces || hasFittings(this.#design.fittings))
      notify('A .vox file holds only the blocks. Export JSON to keep the pieces, doors, ropes and ground too.');
    return bytes;
  }

  #openExample() {
    const { engine, fittings } = createExample();
    return this.#desk.add('Toll house', engine, fittings);
  }

  /** @param {string} extension */
  #fileName(extension) {
    return `${this.#desk.keeper.name}.${extension}`;
  }

  /** @type {(extension: string, write: () => Uint8Array) => Promise<void>} */
  #export(extension, write) {
    const name = this.#fileName(extension);
    return attempt(`Writing ${name}`, `Could not write ${name}`, () => {
      if (this.#design.engine.size === 0 && !hasFittings(this.#design.fittings))
        throw new Error('The build has no blocks.');
      download(name, write());
    });
  }

  /** @param {File} file */
  #open(file) {
    dialog('library').close();
    return attempt(`Reading ${file.name}`, `Could not open ${file.name}`, async () => {
      const { engine, fittings, summary } = await openDesign(file);
      await this.#desk.add(file.name.replace(/\.\w+$/, ''), engine, fittings);
      notify(`${file.name}: ${summary}`);
    });
  }

  /** Where the build cannot be stored, the siege gets it by a link, in another tab, so that this one keeps it. */
  async #besiege() {
    const siege = new URL(`../${location.search}`, location.href);
    if (await this.#desk.keeper.publish()) return location.assign(`${siege}#build`);
    const link = await linkTo(siege, 'level', linkedForm(this.#design), Infinity);
    if (link) open(link);
    else
      notify('It can be neither stored nor put in a link. Export it, and drop the file on the siege.', { alarm: true });
  }
}
