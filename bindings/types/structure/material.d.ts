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
    /**
     * The elastic model's strength in tension; `maxLoad` by default. For masonry, about ten
     * times `mass`.
     */
    tensile?: number;
    /**
     * Its strength in shear, to which friction adds; half of `maxLoad` by default.
     */
    shear?: number;
    /**
     * Of blocks that share a load, the stiffer takes more; `maxLoad` by default.
     */
    stiffness?: number;
};
export type FullMaterial = BlockMaterial & Required<Omit<BlockMaterial, 'tensile' | 'shear' | 'stiffness'>>;
/**
 * mg_material.
 * @type {import('../runtime/layout.js').Layout<FullMaterial>}
 */
export declare const MATERIAL: import('../runtime/layout.js').Layout<FullMaterial>;
/**
 * @param {string} name
 * @param {unknown} value
 * @returns {FullMaterial}
 */
export declare function checkMaterial(name: string, value: unknown): FullMaterial;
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
