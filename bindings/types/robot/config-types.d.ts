import type { Vector, VectorLike } from '../runtime/checks.js';
import type { MechanismDef, RobotDef } from './abi.js';
export type Mechanisms = {
    /**
     * With an elevator, it rides on that.
     */
    arm?: Omit<MechanismDef, 'drumRadius'>;
    elevator?: Required<MechanismDef>;
    climber?: Required<MechanismDef>;
};
export type RobotConfig = Omit<RobotDef, keyof Mechanisms> & Mechanisms;
export type Changes<T> = T extends Vector ? VectorLike | Partial<Vector> : T extends object ? {
    [Key in keyof T]?: Changes<T[Key]>;
} : T;
export type Placement = {
    x: number;
    y: number;
    heading?: number;
    elevation?: number;
};
export type Arrival = {
    /**
     * Without an elevation, it stands on the lowest open static surface there.
     */
    pose?: Placement;
    /**
     * Of its chassis.
     */
    name?: string;
    robotId?: import('../rigid/robot-id.js').RobotStation | string;
};
/** @import { Vector, VectorLike } from '../runtime/checks.js' */
/** @import { MechanismDef, RobotDef } from './abi.js' */
/**
 * @typedef {object} Mechanisms
 * @property {Omit<MechanismDef, 'drumRadius'>} [arm] With an elevator, it rides on that.
 * @property {Required<MechanismDef>} [elevator]
 * @property {Required<MechanismDef>} [climber]
 */
/** @typedef {Omit<RobotDef, keyof Mechanisms> & Mechanisms} RobotConfig Its own gearbox is that of each drive. */
/**
 * @template T
 * @typedef {T extends Vector ? VectorLike | Partial<Vector>
 *   : T extends object ? { [Key in keyof T]?: Changes<T[Key]> } : T} Changes
 */
/** @typedef {{ x: number, y: number, heading?: number, elevation?: number }} Placement */
/**
 * @typedef {object} Arrival How a robot enters a world.
 * @property {Placement} [pose] Without an elevation, it stands on the lowest open static surface there.
 * @property {string} [name] Of its chassis.
 * @property {import('../rigid/robot-id.js').RobotStation | string} [robotId]
 */
export {};
