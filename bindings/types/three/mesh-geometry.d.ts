import { BufferGeometry } from 'three';
/** @param {import('../rigid/colliders.js').MeshShape} shape As `getColliders` gives it. */
export declare function meshGeometry(shape: import('../rigid/colliders.js').MeshShape): BufferGeometry<import("three").NormalBufferAttributes, import("three").BufferGeometryEventMap>;
