/**
 * Plain data and three's vectors are compared by what they hold, and all else by identity.
 * @type {(a: any, b: any) => boolean}
 */
export declare function sameValue(a: any, b: any): boolean;
/**
 * The same object for as long as the value stays the same.
 * @type {<T>(value: T) => T}
 */
export declare function useStable<T>(value: T): T;
