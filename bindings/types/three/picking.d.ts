import type { Object3D } from 'three';
import type { Vector } from '../runtime/checks.js';
/** @import { Object3D } from 'three' */
/** @import { Vector } from '../runtime/checks.js' */
import { Ray, Vector3 } from 'three';
export type RayLike = {
    origin: Vector;
    direction: Vector;
};
export type Pointing = RayLike | {
    ray: RayLike;
};
export type Hit = {
    /**
     * Where the ray meets the surface.
     */
    point: Vector3;
    /**
     * Of unit length, and out of the surface.
     */
    normal: Vector3;
    /**
     * From the ray's origin.
     */
    distance: number;
};
/** @typedef {{ origin: Vector, direction: Vector }} RayLike */
/** @typedef {RayLike | { ray: RayLike }} Pointing A THREE.Raycaster or a THREE.Ray, in the scene's frame. */
/**
 * @typedef {object} Hit In the scene's frame and units.
 * @property {Vector3} point Where the ray meets the surface.
 * @property {Vector3} normal Of unit length, and out of the surface.
 * @property {number} distance From the ray's origin.
 */
/**
 * @template {{ point: Vector, normal: Vector }} Found
 * @param {Object3D} view
 * @param {Pointing} pointing
 * @param {(ray: Ray) => Found | undefined} cast In the view's frame.
 * @returns {(Omit<Found, keyof Hit> & Hit) | undefined}
 */
export declare function pickIn<Found extends {
    point: Vector;
    normal: Vector;
}>(view: Object3D, pointing: Pointing, cast: (ray: Ray) => Found | undefined): (Omit<Found, keyof Hit> & Hit) | undefined;
