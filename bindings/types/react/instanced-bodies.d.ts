import type { Key, ReactNode, Ref } from 'react';
import type { SimBody } from '../index.js';
import type { BodySettings, GroupProps } from './props.js';
export type InstanceProps = BodySettings & Omit<GroupProps, 'children' | 'key'> & {
    key: Key;
};
export type Instances = {
    /**
     * The props of each body, in place of those that all share.
     */
    instances: readonly InstanceProps[];
    /**
     * Collider components that each body gets.
     */
    colliderNodes?: ReactNode;
    /**
     * In the order of `instances`.
     */
    ref?: Ref<SimBody[]>;
};
/**
 * Many bodies, drawn by the `instancedMesh` among its children, whose geometry gives each its collider. Its other props
 * are those of a `RigidBody`, and all the bodies share them.
 * @param {Instances & BodySettings & GroupProps} props
 * @returns {ReactNode}
 */
export declare function InstancedRigidBodies({ ref, instances, colliderNodes, children, ...props }: Instances & BodySettings & GroupProps): ReactNode;
