import { MeshLambertMaterial } from 'three';
/** @param {{ vertexColors: boolean, hasPatterns?: boolean }} options */
export declare function createBlockMaterial({ vertexColors, hasPatterns }: {
    vertexColors: boolean;
    hasPatterns?: boolean;
}): MeshLambertMaterial;
/** @param {MeshLambertMaterial} material */
export declare function disposeMaterial(material: MeshLambertMaterial): void;
