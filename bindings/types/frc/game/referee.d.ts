import { SimWorld } from '../../rigid/world.js';
import { Field } from '../field.js';
import type { Alliance, Rules, Stage } from './rules.js';
export type MatchStatus = {
    /**
     * Its name, or 'over'.
     */
    period: string;
    mode: Stage | 'disabled';
    /**
     * Seconds left of auto, or of teleop; -1 outside them.
     */
    matchTime: number;
    /**
     * Seconds left of the period.
     */
    periodTime: number;
    /**
     * Names the alliance that led in auto, from the start of teleop.
     */
    gameData: '' | 'R' | 'B';
    /**
     * Whether its goals score in this period.
     */
    active: Record<Alliance, boolean>;
    over: boolean;
};
export type StageScore = {
    pieces: number;
    climbing: number;
    bonus: number;
};
export type AllianceScore = Record<Stage, StageScore> & {
    total: number;
};
export type SavedMatch = {
    /**
     * On the world's clock.
     */
    start: number;
    /**
     * The number of the one in which it was last updated.
     */
    period: number;
    leader: Alliance | null;
    /**
     * Of each goal.
     */
    counts: number[];
    scores: Record<Alliance, Record<Stage, StageScore>>;
};
/** A match, which starts when this is made. It only watches: robots move whatever its mode. */
export declare class Referee {
    #private;
    /**
     * @param {SimWorld} world
     * @param {Field} field
     * @param {{ rules?: Rules, seed?: number, saved?: SavedMatch }} [options] The rules are by default the field's. A tie
     *   in auto is led by red if the seed is odd, as it is by default. With `saved`, a match goes on from there.
     */
    constructor(world: SimWorld, field: Field, options?: {
        rules?: Rules;
        seed?: number;
        saved?: SavedMatch;
    });
    /** Counts what has been scored, and moves the clock on. Call it after each tick. */
    update(): this;
    /**
     * The clock, and whose goals are active.
     * @returns {MatchStatus}
     */
    getStatus(): MatchStatus;
    /**
     * Each alliance's points. A stage that is under way has what its climbs would earn if it ended now.
     * @returns {Record<Alliance, AllianceScore>}
     */
    getScore(): Record<Alliance, AllianceScore>;
    /**
     * Plain data to keep beside a save of the world, for the option `saved`.
     * @returns {SavedMatch}
     */
    save(): SavedMatch;
}
