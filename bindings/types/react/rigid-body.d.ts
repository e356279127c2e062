import type { Context, ReactNode } from 'react';
import type { Object3D } from 'three';
import type { ColliderLike } from '../rigid/colliders.js';
import type { FoundMesh } from './meshes.js';
import type { CollisionHandlers, RigidBodyProps, SurfaceProps } from './props.js';
import { Matrix4 } from 'three';
export type DeclaredCollider = {
    object: Object3D;
    surface: SurfaceProps;
    handlers: CollisionHandlers;
    shapeIn: (matrix: Matrix4) => ColliderLike;
};
export type BodyLink = {
    declared: Set<DeclaredCollider>;
    update: () => void;
};
/**
 * What a collider component tells its body. `shapeIn` takes the matrix from its group to the body.
 * @typedef {{ object: Object3D, surface: SurfaceProps, handlers: CollisionHandlers,
 *   shapeIn: (matrix: Matrix4) => ColliderLike }} DeclaredCollider
 */
/** @typedef {{ declared: Set<DeclaredCollider>, update: () => void }} BodyLink */
/** @type {Context<BodyLink | undefined>} */
export declare const BodyContext: Context<BodyLink | undefined>;
/**
 * @param {{ props: RigidBodyProps, sharedMeshes?: () => FoundMesh[] }} given `sharedMeshes` stands for the meshes
 *   among its children.
 */
export declare function Body({ props: { ref, children, ...props }, sharedMeshes }: {
    props: RigidBodyProps;
    sharedMeshes?: () => FoundMesh[];
}): import("react").FunctionComponentElement<import("react").ProviderProps<BodyLink | undefined>>;
/**
 * A body that its children follow. Each mesh among them gives it a collider, as does each collider component. Its ref
 * is a `SimBody`. A change of `position` or `rotation` puts it there. Props that it does not know go to its group.
 * @param {RigidBodyProps} props
 * @returns {ReactNode}
 */
export declare function RigidBody(props: RigidBodyProps): ReactNode;
