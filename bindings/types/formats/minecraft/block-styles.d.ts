import type { BlockStyle } from '../styles.js';
/** In the order of Minecraft's numbers for them. */
export declare const DYES: {
    white: number;
    orange: number;
    magenta: number;
    light_blue: number;
    yellow: number;
    lime: number;
    pink: number;
    gray: number;
    light_gray: number;
    cyan: number;
    purple: number;
    blue: number;
    brown: number;
    green: number;
    red: number;
    black: number;
};
export declare const BLOCK_STYLES: Record<string, BlockStyle | null>;
/** @type {BlockStyle} */
export declare const UNKNOWN_STYLE: BlockStyle;
