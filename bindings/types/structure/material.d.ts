export type BlockMaterial = {
    mass: number;
    /**
     * The load at which a block as new is at capacity.
     */
    maxLoad: number;
    /**
     * Against impacts too; 1 by default.
     */
    blastResistance?: number;
    /**
     * 1 by default.
     */
    fireResistance?: number;
    /**
     * How heat weakens it; 'inert' by default.
     */
    thermalClass?: 'inert' | 'steel' | 'masonry' | 'wood';
    /**
     * It carries load, but is never overloaded, damaged or destroyed. It still falls when
     * nothing holds it.
     */
    exempt?: boolean;
};
/**
 * mg_material.
 * @type {import('../runtime/layout.js').Layout<Required<BlockMaterial>>}
 */
export declare const MATERIAL: import('../runtime/layout.js').Layout<Required<BlockMaterial>>;
/**
 * @param {string} name
 * @param {unknown} value
 * @returns {Required<BlockMaterial>}
 */
export declare function checkMaterial(name: string, value: unknown): Required<BlockMaterial>;
/**
 * Checks a material, and encodes it as an mg_material.
 * @param {unknown} material
 */
export declare const encodeMaterial: (material: unknown) => DataView<ArrayBuffer>;
/**
 * Checks materials, and encodes them as an array of mg_material.
 * @param {string} name
 * @param {unknown} materials
 */
export declare function encodeMaterials(name: string, materials: unknown): DataView<ArrayBuffer>;
