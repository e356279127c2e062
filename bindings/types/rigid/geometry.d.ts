import type { Vector, VectorLike } from '../runtime/checks.js';
export type Quaternion = {
    x: number;
    y: number;
    z: number;
    w: number;
};
export type Rotation3d = {
    roll: number;
    pitch: number;
    yaw: number;
};
export type Rotation3dJson = {
    quaternion: {
        W: number;
        X: number;
        Y: number;
        Z: number;
    };
};
export type RotationLike = Readonly<Quaternion> | readonly number[] | Partial<Rotation3d> | Rotation3dJson;
export type Pose3d = {
    translation: Vector;
    rotation: Quaternion;
};
export type Pose2d = {
    x: number;
    y: number;
    heading: number;
};
export type Pose3dJson = {
    translation: Vector;
    rotation: Rotation3dJson;
};
export type Pose2dJson = {
    translation: {
        x: number;
        y: number;
    };
    rotation: {
        radians: number;
    };
};
export type PoseLike = {
    translation: VectorLike;
    rotation: RotationLike;
} | Pose2d | Pose2dJson;
/**
 * @param {string} name
 * @param {unknown} value
 * @returns {Quaternion} Not always of unit length.
 */
export declare function checkRotation(name: string, value: unknown): Quaternion;
/**
 * @param {string} name
 * @param {unknown} value
 * @returns {{ translation: { x: number, y: number, z?: number }, rotation: Quaternion }} A Pose2d has no z.
 */
export declare function checkPose(name: string, value: unknown): {
    translation: {
        x: number;
        y: number;
        z?: number;
    };
    rotation: Quaternion;
};
/**
 * The roll, pitch and yaw of a unit quaternion. Pointing straight up or down, all of the turn is yaw.
 * @param {Quaternion} rotation
 * @returns {Rotation3d}
 */
export declare function toAngles({ x, y, z, w }: Quaternion): Rotation3d;
/**
 * A Pose3d or Pose2d as WPILib writes it in JSON. Every call that takes a pose reads that form too.
 * @param {PoseLike} pose
 * @returns {Pose3dJson | Pose2dJson}
 */
export declare function poseToJson(pose: PoseLike): Pose3dJson | Pose2dJson;
/** @param {Vector} vector */
export declare const lengthOf: ({ x, y, z }: Vector) => number;
