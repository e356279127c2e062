import type { MeshOptions } from '../structure/piece-meshes.js';
/** @import { MeshOptions } from '../structure/piece-meshes.js' */
import { SimWorld } from '../rigid/world.js';
import { SiegeWorld } from '../siege/siege-world.js';
import { StructureEngine } from '../structure/engine.js';
import type { Native } from '../runtime/native.js';
export type Engine = StructureEngine | SimWorld | SiegeWorld;
/**
 * @param {unknown} value
 * @returns {value is Engine}
 */
export declare const isEngine: (value: unknown) => value is Engine;
/** @param {Engine} engine */
export declare const worldOf: (engine: Engine) => SimWorld | undefined;
/**
 * What it is in C, as `whole`, and by the names of its parts.
 * @param {string} name
 * @param {unknown} engine
 * @returns {{ whole: Native } & Record<string, Native | undefined>}
 */
export declare function nativesOf(name: string, engine: unknown): {
    whole: Native;
} & Record<string, Native | undefined>;
/**
 * Opens a save of any kind.
 * @param {Uint8Array} save
 * @param {MeshOptions} [options] For an engine that can have pieces.
 * @returns {Engine}
 */
export declare function loadEngine(save: Uint8Array, options?: MeshOptions): Engine;
/** How each call changes the count of open edits. */
export declare const EDIT_DEPTHS: Map<string, number>;
