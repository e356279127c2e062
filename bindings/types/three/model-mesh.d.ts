import type { Material } from 'three';
import type { MeshMaterial, MeshSurface } from '../models/model.js';
/** @import { Material } from 'three' */
/** @import { MeshMaterial, MeshSurface, MeshTexture } from '../models/model.js' */
import { BufferGeometry } from 'three';
/**
 * A new geometry, which the caller disposes of. It always has colours, so that one material suits any surface.
 * @param {MeshSurface} surface
 */
export declare function geometryOf({ positions, normals, uvs, colors, indices }: MeshSurface): BufferGeometry<import("three").NormalBufferAttributes, import("three").BufferGeometryEventMap>;
/**
 * The program's own material if there is one, which is `material.original`. Otherwise a new one, which the caller
 * disposes of, with its `map`.
 * @param {MeshMaterial} material
 * @returns {Material}
 */
export declare function materialOf(material: MeshMaterial): Material;
