import { MeshLambertMaterial } from 'three';
/** @param {{ vertexColors: boolean }} options */
export declare function createBlockMaterial(options: {
    vertexColors: boolean;
}): MeshLambertMaterial;
/** @param {MeshLambertMaterial} material */
export declare function disposeMaterial(material: MeshLambertMaterial): void;
