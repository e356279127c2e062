// One build in the list: its picture, name, size and buttons.
/** @import { Cover, Entry, Shelf } from '../common/storage/shelf.js' */
import { loadDesign } from '../common/designs.js';
import { make } from '../common/dom.js';
import { LONGEST_NAME } from './desk.js';
import { drawPicture } from './picture.js';

/** Twice the size at which it is shown. */
const [WIDTH, HEIGHT] = [192, 144];
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** @type {(label: string, onclick: () => unknown) => HTMLButtonElement} */
export const button = (label, onclick) => make('button', { type: 'button', onclick }, label);

/**
 * Draws a build's cover, unless the shelf has it. Rejects if the build cannot be read.
 * @type {(shelf: Shelf, entry: Entry) => Promise<Cover>}
 */
export async function coverOf(shelf, entry) {
  if (entry.cover) return entry.cover;
  const build = await shelf.read(entry.id);
  const { engine } = await loadDesign(build.save);
  try {
    const canvas = make('canvas', { width: WIDTH, height: HEIGHT });
    canvas.getContext('2d')?.putImageData(new ImageData(drawPicture(engine, WIDTH, HEIGHT), WIDTH), 0, 0);
    const box = engine.bounds();
    const size = box ? /** @type {const} */ (['x', 'z', 'y']).map((axis) => box.max[axis] - box.min[axis] + 1) : [];
    const pieces = engine.getPieces().length;
    const cover = { blocks: engine.size - pieces, pieces, size, picture: canvas.toDataURL() };
    // Where there is no room for it, it is drawn again next time.
    await shelf.keepCover(build, cover).catch(() => {});
    return cover;
  } finally {
    engine.dispose();
  }
}

export class ShelfRow {
  #picture = make('span', { className: 'picture' });
  #size = make('small', { className: 'size' }, '…');
  #buttons = make('span', { className: 'buttons' });

  /**
   * @param {Entry} entry
   * @param {(name: string) => unknown} onRename
   */
  constructor({ name, changedAt }, onRename) {
    const field = make('input', {
      type: 'text',
      value: name,
      maxLength: LONGEST_NAME,
      ariaLabel: 'Name',
      title: 'Rename',
      spellcheck: false,
    });
    field.addEventListener('change', () => {
      field.value = field.value.trim() || field.defaultValue || name;
      field.defaultValue = field.value;
      onRename(field.value);
    });
    const text = make('span', { className: 'text' }, field, this.#size, make('small', {}, WHEN.format(changedAt)));
    this.element = make('li', {}, this.#picture, text, this.#buttons);
  }

  /** @param {Record<string, () => unknown>} actions By their labels. */
  offer(actions) {
    this.#buttons.replaceChildren(...Object.entries(actions).map(([label, action]) => button(label, action)));
    this.#picture.onclick = actions.Open ?? null;
  }

  /** @param {Cover} cover */
  showCover({ blocks, pieces = 0, size, picture }) {
    const counts = Object.entries({ block: blocks, piece: pieces })
      .filter(([, count]) => count > 0)
      .map(([noun, count]) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`);
    this.#size.textContent = counts.length > 0 ? `${counts.join(', ')}, ${size.join(' × ')} m` : 'Empty';
    this.#picture.replaceChildren(make('img', { src: picture, alt: '' }));
  }

  /** @param {string} reason */
  showFault(reason) {
    this.#size.textContent = `Cannot be opened. ${reason}`;
    this.#size.classList.add('alarm');
  }
}
