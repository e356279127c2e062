import type { SiegeWorld } from '../index.js';
import type { ViewOptions } from '../mesh/options.js';
import type { Part } from './shapes.js';
/** @type {(siege: SiegeWorld, body: SimBody, options: ViewOptions) => Part[]} None, unless it has blocks. */
export declare function chunkParts(siege: SiegeWorld, body: import("../index.js").SimBody, options: ViewOptions): Part[];
