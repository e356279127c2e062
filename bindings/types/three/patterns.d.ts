import type { Color, Material } from 'three';
/**
 * An instance has a colour and nothing else of its own, so its pattern's number goes in the red, which is at most 1.
 * @type {(color: Color, pattern: number) => Color}
 */
export declare function withPattern(color: Color, pattern: number): Color;
/**
 * Has a lit material draw patterns. A mesh that is not instanced gives them by an attribute, `pattern`.
 * @type {(material: Material) => void}
 */
export declare function addPatterns(material: Material<import("three").MaterialEventMap>): void;
