/**
 * The colour in which the views show a stress: blue at 0, through yellow, to red at 1, and magenta above that.
 * @param {number} stress As from `stressAt`: 1 is at capacity.
 * @returns {number} sRGB, as 0xRRGGBB.
 */
export declare function stressColor(stress: number): number;
