// The tabs, tools and sliders, and the key to the colours.
/** @import { Editor } from './editor.js' */
/** @import { Showing } from './site.js' */
/** @import { Dial, Kit, ToolName } from './tools.js' */
import { tensionColor } from 'mangonel/three';
import { element, input, make, showPressed, showValue } from '../common/dom.js';
import { drawLegend } from '../common/legend.js';
import { countOf } from './kit/selection.js';
import { PALETTE } from './palette.js';
import { TOOL_NAMES, TOOLS } from './tools.js';

/** @type {Kit[]} */
export const KITS = ['blocks', 'pieces', 'fittings', 'ground', 'edit', 'trials'];
const DIALS = /** @type {const} */ (['height', 'width']);
const NEED_SELECTION = ['copy', 'delete', 'lift', 'lower'];
/** These serve every kit that builds, so they leave the tab as it is. */
const SHARED_TOOLS = ['paint', 'erase'];

/** @param {number} color */
const css = (color) => `#${color.toString(16).padStart(6, '0')}`;

export class Panels {
  /** @type {Kit} */
  #kit = 'blocks';
  /** @type {Map<Kit, ToolName>} */
  #lastTools = new Map();
  /** @type {Map<Dial, number>} */
  #settings = new Map();
  /** @type {Set<string>} Those that have been acted on. */
  #learntHints = new Set();
  #editor;

  /**
   * @param {Editor} editor
   * @param {() => void} onDial
   */
  constructor(editor, onDial) {
    this.#editor = editor;
    for (const [name, { color }] of Object.entries(PALETTE)) element(name).style.setProperty('--swatch', css(color));
    for (const id of DIALS) {
      input(id).addEventListener('input', () => {
        const dial = TOOLS[editor.tool][id];
        if (dial) this.#settings.set(dial, input(id).valueAsNumber);
        onDial();
      });
    }
    drawLegend();
    element('modes').replaceChildren(
      ...['Compression', 'Tension', 'Shear'].map((label, mode) => {
        const bar = make('span', { className: 'legend-bar' });
        bar.style.background = `linear-gradient(to right, ${[0, 0.25, 1].map((stress) => css(tensionColor(stress, mode)))})`;
        return make('span', {}, bar, label);
      }),
    );
  }

  /** The tab that is open. */
  get kit() {
    return this.#kit;
  }

  /** @type {(kit: Kit) => ToolName} The one that was last used, or else its first. */
  toolOf(kit) {
    return this.#lastTools.get(kit) ?? TOOL_NAMES.find((name) => TOOLS[name].kit === kit) ?? 'place';
  }

  noteUse() {
    this.#learntHints.add(TOOLS[this.#editor.tool].hint);
  }

  /** @param {Showing} showing */
  show(showing) {
    const { tool, material, selection, clipboard, dials } = this.#editor;
    const traits = TOOLS[tool];
    const isShared = SHARED_TOOLS.includes(tool);
    if (!isShared || !element(tool).dataset.kits?.includes(this.#kit)) this.#kit = traits.kit;
    if (!isShared && tool !== 'paste') this.#lastTools.set(this.#kit, tool);
    for (const kit of KITS) showPressed(`kit-${kit}`, kit === this.#kit);
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('[data-kits]')))
      part.hidden = !part.dataset.kits?.includes(this.#kit);
    for (const name of TOOL_NAMES) showPressed(name, name === tool);
    for (const name of Object.keys(PALETTE)) showPressed(name, name === material);
    for (const id of DIALS) {
      const dial = traits[id];
      element(`${id}-label`).hidden = !dial;
      if (!dial) continue;
      dials[id] = this.#settings.get(dial) ?? dial.value;
      Object.assign(input(id), { min: dial.min, max: dial.max, step: dial.step, value: dials[id] });
      showValue(`${id}-name`, dial.label);
      showValue(`${id}-value`, `${dials[id]}${dial.unit}`);
    }
    const isEmpty = countOf(selection) === 0;
    for (const id of NEED_SELECTION) element(id).toggleAttribute('disabled', isEmpty);
    for (const id of ['turn', 'skew']) element(id).toggleAttribute('disabled', isEmpty && tool !== 'paste');
    element('paste').toggleAttribute('disabled', !clipboard);
    showValue('hint', traits.hint);
    element('hint').hidden = this.#learntHints.has(traits.hint);
    showPressed('stress', showing === true);
    for (const id of ['tension', 'forces']) showPressed(id, showing === 'tension');
    element('legend').hidden = showing !== true;
    element('modes').hidden = showing !== 'tension';
  }
}
