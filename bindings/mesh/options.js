import { checkChoice, checkOptions, invalid } from '../runtime/checks.js';
import { PATTERNS } from './patterns.js';

/**
 * @typedef {object} ViewOptions
 * @property {(tag: number) => number} [colorOf] Gives a block's tag its sRGB colour, as 0xRRGGBB. By default a tag is
 *   that colour, but for 0, the tag of untagged blocks, which is stone grey.
 * @property {(tag: number) => import('./patterns.js').Pattern} [patternOf] Gives it a pattern, such as 'brick'. With
 *   this, the three.js views need a WebGLRenderer.
 * @property {ShowStress} [showStress] Whether blocks start in the colour of their stress; false.
 */

/** @typedef {boolean | 'tension'} ShowStress With 'tension', the elastic model's tension and shear get hues of their own. */

/** @type {(show: unknown) => ShowStress} */
export function checkShowStress(show) {
  if (typeof show === 'boolean' || show === 'tension') return show;
  throw invalid('showStress', show, "true or false, or 'tension'");
}

export const STONE_GREY = 0xb3ac9d;

/** @param {number} tag */
const tagAsColor = (tag) => tag || STONE_GREY;

/**
 * @typedef {object} Coloring
 * @property {(tag: number) => number} colorOf
 * @property {(tag: number) => number} patternNumberOf
 * @property {boolean} hasPatterns
 * @property {ShowStress} showStress
 */

export const VIEW_OPTIONS = ['colorOf', 'showStress', 'patternOf'];

/**
 * @param {string} name
 * @param {ViewOptions | undefined} options
 * @returns {Coloring}
 */
export function checkViewOptions(name, options) {
  const { colorOf = tagAsColor, showStress = false, patternOf } = checkOptions(name, options, VIEW_OPTIONS);
  if (typeof colorOf !== 'function') throw invalid('colorOf', colorOf, 'a function');
  if (patternOf !== undefined && typeof patternOf !== 'function') throw invalid('patternOf', patternOf, 'a function');
  /** @param {number} tag */
  const patternNumberOf = (tag) =>
    patternOf ? PATTERNS.indexOf(checkChoice('What patternOf returns', patternOf(tag), PATTERNS)) : 0;
  return { colorOf, patternNumberOf, hasPatterns: patternOf !== undefined, showStress: checkShowStress(showStress) };
}
