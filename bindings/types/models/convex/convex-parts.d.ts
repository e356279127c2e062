import type { ModelLike } from '../check-model.js';
import type { SizeOptions } from '../sizing.js';
import type { ConvexCollider } from './colliders.js';
export type ConvexOptions = {
    /**
     * From 1 to 256: 32 by default. With 1, the part is the model's hull.
     */
    maxParts?: number;
    /**
     * It stops once the parts exceed the model's volume by no more than this share: 0.04.
     */
    tolerance?: number;
    /**
     * In metres, for surfaces that enclose nothing: a hundredth of the model's length.
     */
    thickness?: number;
};
/**
 * Boxes and hulls that together have a model's shape, in its own frame, for a body that moves. They do not overlap, so
 * the body gets a true centre of mass and inertia. Needs no `init()`.
 * @param {ModelLike} model
 * @param {ConvexOptions & SizeOptions} [options]
 * @returns {Promise<ConvexCollider[]>} Each is for `SimBodyBuilder.collider`.
 */
export declare function convexPartsOf(model: ModelLike, options?: ConvexOptions & SizeOptions): Promise<ConvexCollider[]>;
