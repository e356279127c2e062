import type { Point } from './plane.js';
export type Path = ReturnType<typeof pathOf>;
export type Limits = ReturnType<typeof limitsOf>;
/**
 * @param {string} name
 * @param {any} json
 */
declare function limitsOf(name: string, json: any): {
    speed: number;
    acceleration: number;
    turnRate: number;
    turnAcceleration: number;
    voltage: number;
};
/** @param {any} json */
export declare function pathOf(json: any): {
    /** Each is the four points of a cubic Bézier. */
    curves: Point[][];
    limits: {
        speed: number;
        acceleration: number;
        turnRate: number;
        turnAcceleration: number;
        voltage: number;
    };
    zones: {
        from: number;
        to: number;
        limits: {
            speed: number;
            acceleration: number;
            turnRate: number;
            turnAcceleration: number;
            voltage: number;
        };
    }[];
    headings: {
        place: number;
        heading: number;
    }[];
    facings: {
        from: number;
        to: number;
        point: Point;
        turn: number;
    }[];
    markers: {
        name: string;
        from: number;
        to?: number;
        command?: import('./commands.js').AutoCommand;
    }[];
    start: {
        speed: number;
        heading: number;
    };
    end: {
        speed: number;
        heading: number;
    };
    reversed: boolean;
};
export {};
