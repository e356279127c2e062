import { Robot } from './robot.js';
import type { Registry } from '../rigid/registry.js';
import type { Arrival, RobotConfig } from './config-types.js';
/**
 * @param {Registry} registry
 * @param {RobotConfig & Arrival} description
 */
export declare function addRobot(registry: Registry, description: RobotConfig & Arrival): Robot;
/** @param {Registry} registry */
export declare const getRobots: (registry: Registry) => Robot[];
