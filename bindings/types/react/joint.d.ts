import type { RefObject } from 'react';
import type { JointOptions, SimJoint } from '../index.js';
import { SimBody } from '../index.js';
export type BodyRef = RefObject<SimBody | null | undefined>;
/**
 * Joins two bodies once both refs hold one. The options are those of `addJoint`, but points and axes are in the frame of
 * B, and `anchorA` in that of A. A change to one that `SimJoint` can set changes the joint, and any other makes a new one.
 * @param {BodyRef | null} bodyA With null, B is joined to the world.
 * @param {BodyRef} bodyB
 * @param {Omit<JointOptions, 'bodyA' | 'bodyB'>} options
 * @returns {RefObject<SimJoint | null>}
 */
export declare function useJoint(bodyA: BodyRef | null, bodyB: BodyRef, options: Omit<JointOptions, 'bodyA' | 'bodyB'>): RefObject<SimJoint | null>;
