// What describes a robot. Lengths are in its own frame: x forward, y left and z up, from the floor under its middle.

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
