import type { Input } from './inputs.js';
export type InputDifference = {
    /**
     * How many had run when it was given.
     */
    tick: number;
    /**
     * Its name in the C library, such as 'mg_siege_launch'.
     */
    call: string;
    /**
     * Such as 'shot.velocity.x'; 'given' for an input that only one run had.
     */
    field: string;
    a: number | boolean | undefined;
    b: number | boolean | undefined;
};
/**
 * The first input in which two runs differ.
 * @type {(inputsA: Input[], inputsB: Input[]) => InputDifference | undefined}
 */
export declare function compareInputs(inputsA: Input[], inputsB: Input[]): InputDifference | undefined;
