import { checkOptions, invalid } from '../runtime/checks.js';

/**
 * @typedef {object} ViewOptions
 * @property {(tag: number) => number} [colorOf] Gives a block's tag its sRGB colour, as 0xRRGGBB. By default a tag is
 *   that colour, but for 0, the tag of untagged blocks, which is stone grey.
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
 * @param {string} name
 * @param {ViewOptions | undefined} options
 * @returns {Required<ViewOptions>}
 */
export function checkViewOptions(name, options) {
  const { colorOf = tagAsColor, showStress = false } = checkOptions(name, options, ['colorOf', 'showStress']);
  if (typeof colorOf !== 'function') throw invalid('colorOf', colorOf, 'a function');
  return { colorOf, showStress: checkShowStress(showStress) };
}
