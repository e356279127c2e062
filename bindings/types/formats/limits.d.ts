export type Limit = {
    max: number;
    of: string;
    cure?: string;
};
/** @typedef {{ max: number, of: string, cure?: string }} Limit `cure` is a sentence of advice. */
/** @satisfies {Record<string, Limit>} */
export declare const LIMITS: {
    fileBytes: {
        max: number;
        of: string;
    };
    unpackedBytes: {
        max: number;
        of: string;
    };
    volume: {
        max: number;
        of: string;
    };
    kinds: {
        max: number;
        of: string;
    };
    blocks: {
        max: number;
        of: string;
    };
    reach: {
        max: number;
        of: string;
    };
    edges: {
        max: number;
        of: string;
    };
    pieces: {
        max: number;
        of: string;
    };
    corners: {
        max: number;
        of: string;
    };
    parts: {
        max: number;
        of: string;
    };
    nesting: {
        max: number;
        of: string;
    };
};
/** @type {(subject: string) => (limit: Limit, amount: number) => void} */
export declare const limitCheckFor: (subject: string) => (limit: Limit, amount: number) => void;
export declare const checkLimit: (limit: Limit, amount: number) => void;
