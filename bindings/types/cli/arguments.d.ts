export type Option = {
    /**
     * Gives undefined for a bad value. An option without it is a switch.
     */
    read?: (value: string) => unknown;
    /**
     * Completes "must be".
     */
    allowed?: string;
    default?: unknown;
    /**
     * Its values are gathered in a list.
     */
    repeats?: boolean;
};
export type Command = {
    summary: string;
    help: string;
    /**
     * As the help shows them: one in [brackets] may be left out.
     */
    operands: string[];
    options: Record<string, Option>;
    /**
     * False if a check fails.
     */
    run: (operands: string[], options: Record<string, any>) => Promise<boolean | void>;
};
/**
 * @typedef {object} Option
 * @property {(value: string) => unknown} [read] Gives undefined for a bad value. An option without it is a switch.
 * @property {string} [allowed] Completes "must be".
 * @property {unknown} [default]
 * @property {boolean} [repeats] Its values are gathered in a list.
 */
/**
 * @typedef {object} Command
 * @property {string} summary
 * @property {string} help
 * @property {string[]} operands As the help shows them: one in [brackets] may be left out.
 * @property {Record<string, Option>} options
 * @property {(operands: string[], options: Record<string, any>) => Promise<boolean | void>} run False if a check fails.
 */
/** A fault that is told to the user in one line, without a stack trace. */
export declare class UserError extends Error {
}
export declare class TooLargeError extends UserError {
}
/** @type {Option} */
export declare const SWITCH: Option;
/** @type {Option} */
export declare const PATH: Option;
/** @type {(max: number, fallback?: number) => Option} */
export declare const wholeNumber: (max: number, fallback?: number) => Option;
/** @type {(min: number, max: number) => Option} */
export declare const metres: (min: number, max: number) => Option;
/** @type {(choices: readonly string[]) => Option} */
export declare const choice: (choices: readonly string[]) => Option;
/**
 * @param {string} name
 * @param {Command} command
 * @param {string[]} words What follows the command's name.
 */
export declare function readArguments(name: string, command: Command, words: string[]): {
    help: boolean;
    operands: string[];
    options: {
        [k: string]: unknown;
    };
};
