import type { Material, Object3D } from 'three';
import type { Model, ModelPart } from '../models/model.js';
export type AnyMaterial = Material & Partial<Pick<import('three').MeshPhysicalMaterial, 'color' | 'map' | 'transmission'>>;
/** @typedef {Material & Partial<Pick<import('three').MeshPhysicalMaterial, 'color' | 'map' | 'transmission'>>} AnyMaterial */
/**
 * A model of the visible meshes in and under an object, where they are in the world. Instanced and batched meshes give a
 * part for each instance, and skinned or morphed ones their present pose. The views draw its pieces with the meshes'
 * own materials, so do not dispose of those.
 *
 * Colours are read from each material's `color` and `map`, from the vertices, and from an InstancedMesh's instances. A
 * map whose pixels cannot be read, because it is compressed, still loading or from another origin, is named in
 * `missingImages`.
 * @param {Object3D} object Its world matrices are brought up to date. It is otherwise unchanged.
 * @returns {Model}
 */
export declare function modelFrom(object: Object3D): Model;
/**
 * The same parts, for drawing with their own materials: no image is read.
 * @param {Object3D} object
 */
export declare const partsUnder: (object: Object3D) => ModelPart[];
