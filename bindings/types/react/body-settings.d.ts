import type { BodySettings, SurfaceProps } from './props.js';
export declare const BODY_PROPS: string[];
/**
 * A value for `collisionGroups`. Two colliders meet if each is a member of a group that the other meets. Groups are
 * numbered from 0 to 15, and a collider with no `collisionGroups` is in all and meets all.
 * @param {number | readonly number[]} memberships The groups that it is in.
 * @param {number | readonly number[]} [filters] The groups that it meets; all by default.
 * @returns {number}
 */
export declare function interactionGroups(memberships: number | readonly number[], filters?: number | readonly number[]): number;
/**
 * The engine's groups are 32 bits, of which `collisionGroups` names the low half.
 * @param {number | undefined} collisionGroups
 */
export declare function filterOf(collisionGroups: number | undefined): {
    group: number;
    mask: number;
};
/**
 * @param {SurfaceProps} body
 * @param {SurfaceProps} own A collider's.
 */
export declare function surfaceOf(body: SurfaceProps, own?: SurfaceProps): {
    material: {
        friction: number;
        restitution: number;
    };
    sensor: boolean;
    collisionFilter: {
        group: number;
        mask: number;
    } | undefined;
};
/** @param {BodySettings} props */
export declare function settingsOf(props: BodySettings): {
    type: "dynamic" | "kinematic" | "static";
    weight: {
        density: number;
        mass?: undefined;
    } | {
        density?: undefined;
        mass: number;
    };
    locks: {
        alongX: boolean;
        alongY: boolean;
        alongZ: boolean;
        aboutX: boolean;
        aboutY: boolean;
        aboutZ: boolean;
    };
    filter: {
        group: number;
        mask: number;
    };
    gravityScale: number;
    water: import("../rigid/body-settings.js").WaterOptions | undefined;
    linearVelocity: import("../runtime/checks.js").VectorLike | undefined;
    angularVelocity: import("../runtime/checks.js").VectorLike | undefined;
    damping: {
        linear: number;
        angular: number;
    };
};
