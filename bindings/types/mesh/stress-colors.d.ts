/** Few enough shades that a slight change of load usually changes no colour, and so no mesh. */
export declare const SHADES = 40;
/**
 * The colour in which the views show a stress: blue at 0, through yellow, to red at 1, and nearly black above that.
 * @param {number} stress As from `stressAt`: 1 is at capacity.
 * @returns {number} sRGB, as 0xRRGGBB.
 */
export declare function stressColor(stress: number): number;
