import type { Limit } from '../formats/limits.js';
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
    entries: {
        max: number;
        of: string;
    };
    nodes: {
        max: number;
        of: string;
    };
    nesting: {
        max: number;
        of: string;
    };
    parts: {
        max: number;
        of: string;
    };
    triangles: {
        max: number;
        of: string;
    };
    vertices: {
        max: number;
        of: string;
    };
    imageSide: {
        max: number;
        of: string;
    };
    pixels: {
        max: number;
        of: string;
    };
    cells: {
        max: number;
        of: string;
        cure: string;
    };
    blocks: {
        max: number;
        of: string;
        cure: string;
    };
    faces: {
        max: number;
        of: string;
        cure: string;
    };
    dividedTriangles: {
        max: number;
        of: string;
        cure: string;
    };
    pieces: {
        max: number;
        of: string;
        cure: string;
    };
    steps: {
        max: number;
        of: string;
        cure: string;
    };
    reach: {
        max: number;
        of: string;
        cure: string;
    };
};
export declare const checkLimit: (limit: Limit, amount: number) => void;
