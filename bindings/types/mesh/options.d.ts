export type ViewOptions = {
    /**
     * Gives a block's tag its sRGB colour, as 0xRRGGBB. By default a tag is
     * that colour, but for 0, the tag of untagged blocks, which is stone grey.
     */
    colorOf?: (tag: number) => number;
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
 * @property {ShowStress} [showStress] Whether blocks start in the colour of their stress; false.
 */
/** @typedef {boolean | 'tension'} ShowStress With 'tension', the elastic model's tension and shear get hues of their own. */
/** @type {(show: unknown) => ShowStress} */
export declare function checkShowStress(show: unknown): ShowStress;
export declare const STONE_GREY = 11775133;
/**
 * @param {string} name
 * @param {ViewOptions | undefined} options
 * @returns {Required<ViewOptions>}
 */
export declare function checkViewOptions(name: string, options: ViewOptions | undefined): Required<ViewOptions>;
