/**
 * From a recording's ids to those of the engine that plays it, which may be other under another version of the physics.
 * An id is never given twice, so what is learnt here holds after a seek too.
 */
export declare class Ids {
    #private;
    /**
     * @param {string} pool
     * @param {number} was The recorded id of what an input made.
     * @param {number} [is] Its id now, unless it could not be made.
     */
    note(pool: string, was: number, is?: number): void;
    /** @type {(pool: string, id: number) => number} */
    now(pool: string, id: number): number;
}
