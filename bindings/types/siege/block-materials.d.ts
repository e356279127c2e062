/** @typedef {Readonly<Required<import('../structure/material.js').BlockMaterial>>} Preset */
export type Preset = Readonly<Required<import('../structure/material.js').BlockMaterial>>;
/** Materials for a siege. A mass of 1 is 800 kg/m³, and `blastResistance` is toughness against hits and falls too. */
export declare const BlockMaterials: Readonly<{
    STONE: Readonly<Required<import("../structure/material.js").BlockMaterial>>;
    BRICK: Readonly<Required<import("../structure/material.js").BlockMaterial>>;
    /** Light for its strength, and the only one that burns. */
    TIMBER: Readonly<Required<import("../structure/material.js").BlockMaterial>>;
    STEEL: Readonly<Required<import("../structure/material.js").BlockMaterial>>;
    GLASS: Readonly<Required<import("../structure/material.js").BlockMaterial>>;
    /** Carries little, but soaks up shot, and heat does not weaken it. */
    EARTH: Readonly<Required<import("../structure/material.js").BlockMaterial>>;
}>;
