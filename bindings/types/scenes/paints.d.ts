/** @import { BlockMaterial, Paint } from './sketch.js' */
import type { Paint } from './sketch.js';
/**
 * Paints each cell one of these colours, in a fixed pattern that looks random.
 * @type {(material: BlockMaterial, ...colors: number[]) => Paint}
 */
export declare function mottled(material: import("../structure/material.js").BlockMaterial, ...colors: number[]): Paint;
export declare const ASHLAR: Paint;
export declare const FOOTING: Paint;
export declare const TRIM: Paint;
export declare const SANDSTONE: Paint;
export declare const WHITEWASH: Paint;
export declare const RED_LEAD: Paint;
export declare const TILE: Paint;
export declare const SLATE: Paint;
export declare const BRICK: Paint;
export declare const STEEL: Paint;
export declare const IRON: Paint;
export declare const LAMP: Paint;
export declare const WATER: Paint;
export declare const TIMBER: Paint;
export declare const BANNER: Paint;
export declare const BEAM: Paint;
export declare const THATCH: Paint;
export declare const SHINGLE: Paint;
export declare const DAUBS: Paint[];
/** @type {Paint} */
export declare const masonry: Paint;
/** @type {(paint: Paint) => Paint} */
export declare const inGranite: (paint: Paint) => Paint;
