export type ViewOptions = {
    /**
     * Gives a block's tag its sRGB colour, as 0xRRGGBB. By default a tag is
     * that colour, but for 0, the tag of untagged blocks, which is stone grey.
     */
    colorOf?: (tag: number) => number;
    /**
     * Gives it a pattern, such as 'brick'. With
     * this, the three.js views need a WebGLRenderer.
     */
    patternOf?: (tag: number) => import('./patterns.js').Pattern;
    /**
     * Whether blocks start in the colour of their stress; false.
     */
    showStress?: ShowStress;
};
export type ShowStress = boolean | 'tension';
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
export declare function checkShowStress(show: unknown): ShowStress;
export declare const STONE_GREY = 11775133;
export type Coloring = {
    colorOf: (tag: number) => number;
    patternNumberOf: (tag: number) => number;
    hasPatterns: boolean;
    showStress: ShowStress;
};
/**
 * @typedef {object} Coloring
 * @property {(tag: number) => number} colorOf
 * @property {(tag: number) => number} patternNumberOf
 * @property {boolean} hasPatterns
 * @property {ShowStress} showStress
 */
export declare const VIEW_OPTIONS: string[];
/**
 * @param {string} name
 * @param {ViewOptions | undefined} options
 * @returns {Coloring}
 */
export declare function checkViewOptions(name: string, options: ViewOptions | undefined): Coloring;
