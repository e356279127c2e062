import type { MeshMaterial } from '../models/model.js';
import type { FallenShape } from '../siege/fallen-pieces.js';
import type { Source } from './mesh-batch.js';
/** @import { BufferGeometry, Object3D } from 'three' */
/** @import { MeshMaterial, MeshSurface, PieceMesh } from '../models/model.js' */
/** @import { FallenShape } from '../siege/fallen-pieces.js' */
/** @import { PieceCollider } from '../structure/piece-shapes.js' */
/** @import { Source } from './mesh-batch.js' */
import { Matrix4 } from 'three';
export type PiecePart = Source & {
    material?: MeshMaterial;
    placement?: Matrix4;
};
/**
 * @param {{ mesh?: object, shard?: boolean }} piece
 * @param {() => Pick<FallenShape, 'colliders'> & Partial<FallenShape>} readShape
 * @returns {PiecePart[]}
 */
export declare function pieceParts({ mesh, shard }: {
    mesh?: object;
    shard?: boolean;
}, readShape: () => Pick<FallenShape, 'colliders'> & Partial<FallenShape>): PiecePart[];
