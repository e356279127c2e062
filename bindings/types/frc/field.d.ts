import { SimBodyBuilder } from '../rigid/builder.js';
import { SimWorld } from '../rigid/world.js';
import type { SimBody } from '../rigid/body.js';
import type { ColliderLike } from '../rigid/colliders.js';
import type { SurfaceMaterial } from '../rigid/material.js';
import type { Vector, VectorLike } from '../runtime/checks.js';
export type Box = {
    min: VectorLike;
    max: VectorLike;
};
export type FieldPart = {
    name: string;
    /**
     * What to draw it as.
     */
    kind?: string;
    alliance?: 'red' | 'blue';
    /**
     * In the field's frame.
     */
    colliders: readonly ColliderLike[];
    material?: SurfaceMaterial;
};
export type PieceData = {
    name?: string;
    collider: ColliderLike;
    mass: number;
    material?: SurfaceMaterial;
    aerodynamics?: import('../rigid/forces.js').AerodynamicOptions;
};
export type GoalData = {
    name: string;
    kind?: string;
    alliance?: 'red' | 'blue';
    box: Box;
    /**
     * It takes what is outside its box.
     */
    inverted?: boolean;
    /**
     * Where it stacks what it keeps; by default, its box.
     */
    store?: Box;
    exit: {
        position: VectorLike;
        spread?: VectorLike;
        velocity?: VectorLike;
    };
    /**
     * Seconds for which it keeps a piece; by default, until `feed`.
     */
    delay?: number;
    /**
     * Seconds between pieces coming back, at the least.
     */
    interval?: number;
    /**
     * How many pieces it starts with.
     */
    stock?: number;
};
export type FieldData = {
    name?: string;
    /**
     * Along x.
     */
    length?: number;
    width?: number;
    parts: readonly FieldPart[];
    piece?: PieceData;
    /**
     * Where the loose ones start.
     */
    pieces?: readonly VectorLike[];
    goals?: readonly GoalData[];
    /**
     * By the name of a RobotId: where that robot starts, and a way for it to play.
     */
    stations?: Record<string, {
        pose: import('../rigid/geometry.js').Pose2d;
        routine: import('../robot/plans.js').Routine;
    }>;
    /**
     * Its AprilTags.
     */
    tagLayout?: import('./game/tags-2026.js').TagLayout;
    /**
     * Of its match, for a `Referee`.
     */
    rules?: import('./game/rules.js').Rules;
};
/** @param {FieldData} data */
export declare function checkField(data: FieldData): {
    parts: SimBodyBuilder[];
    pieces: Vector[];
    goals: {
        name: string;
        def: {
            low: Vector;
            high: Vector;
            storeLow: Vector;
            storeHigh: Vector;
            exit: any;
            exitSpread: any;
            exitVelocity: any;
            delay: any;
            interval: any;
            inverted: boolean;
        };
        stock: number;
    }[];
};
/** The goals of a field in a world. All that it shows is read from that world. */
export declare class Field {
    #private;
    /**
     * What it was built from.
     * @readonly
     */
    readonly data: FieldData;
    /**
     * How many pieces a goal has taken, and how many it keeps now.
     * @param {string} name
     */
    getGoal(name: string): {
        score: number;
        held: number;
    };
    /** What each alliance's goals of the kind 'hub' have taken. */
    getScores(): {
        red: number;
        blue: number;
    };
    /**
     * Has a goal give pieces back, as a human player feeds them from an outpost.
     * @param {string} name
     * @param {number} [count]
     */
    feed(name: string, count?: number): this;
}
/**
 * Adds a field's parts, pieces and goals to a world.
 * @param {SimWorld} world
 * @param {FieldData} data
 */
export declare function addField(world: SimWorld, data: FieldData): Field;
/**
 * What `addField` returned, for a world that was loaded or cloned since.
 * @param {SimWorld} world
 * @param {FieldData} data
 */
export declare function findField(world: SimWorld, data: FieldData): Field;
/**
 * Adds a loose piece, which intakes and goals can take.
 * @param {SimWorld} world
 * @param {[piece: PieceData, position: VectorLike] | [body: SimBody]} args Or makes one of a dynamic body.
 */
export declare function addPiece(world: SimWorld, ...args: [piece: PieceData, position: VectorLike] | [body: SimBody]): SimBody;
/**
 * Every piece of a world, in the order in which they were added.
 * @param {SimWorld} world
 * @returns {{ body: SimBody, position: Vector, heldBy: 'robot' | 'goal' | undefined }[]}
 */
export declare function getPieces(world: SimWorld): {
    body: SimBody;
    position: Vector;
    heldBy: 'robot' | 'goal' | undefined;
}[];
