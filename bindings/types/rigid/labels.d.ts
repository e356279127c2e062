import type { Native } from '../runtime/native.js';
export type Label = {
    name?: string;
    robotId?: import('./robot-id.js').RobotStation;
};
/** @param {unknown} name */
export declare function encodeName(name: unknown): Uint8Array<ArrayBuffer>;
/** @type {(native: Native, body: number, label: Label) => void} */
export declare function writeLabel(native: Native, body: number, { name, robotId }: Label): void;
/**
 * An event may name a body that is gone already, and has no label left.
 * @type {(native: Native, body: number) => Label}
 */
export declare function readLabel(native: Native, body: number): Label;
