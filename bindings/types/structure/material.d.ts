export type FullMaterial = import('./abi.js').Material;
export type BlockMaterial = Pick<FullMaterial, 'mass' | 'maxLoad'> & Partial<FullMaterial>;
/**
 * A material with its defaults filled in, but for those that follow `maxLoad`.
 * @typedef {import('./abi.js').Material} FullMaterial
 */
/**
 * Masses and loads are in one unit, of the host's choosing.
 * @typedef {Pick<FullMaterial, 'mass' | 'maxLoad'> & Partial<FullMaterial>} BlockMaterial
 */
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
/** What stands where there is no block. */
export declare const NO_MATERIAL: {
    readonly mass: 0;
    readonly maxLoad: 0;
    readonly blastResistance: 0;
    readonly fireResistance: 0;
    readonly thermalClass: 'inert';
    readonly exempt: false;
};
