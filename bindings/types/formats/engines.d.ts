import type { StructureOptions } from '../structure/config.js';
import type { Vector } from '../runtime/checks.js';
import type { LevelInput } from '../structure/level.js';
import type { PieceOptions } from '../structure/pieces.js';
import type { Level } from './level.js';
import { StructureEngine } from '../structure/engine.js';
/**
 * An engine's design as a level, to write to a file: its nodes, materials, tags, ground, reinforcement, explicit
 * edges, weak joins, model, pieces, bonds and `bondGap`. Damage, heat, uneven ground and the engine's other options
 * are not part of a level.
 * @param {StructureEngine} engine Left unchanged.
 * @returns {Level}
 */
export declare function levelFrom(engine: StructureEngine): Level;
/**
 * Makes a level of a design in an engine's own cells, without the fields that would say nothing.
 * @param {Required<Pick<Level, 'xyz' | 'tags' | 'groundY' | 'model' | 'materials' | 'materialIndices' | 'ground'
 *   | 'offGrid' | 'reinforcement' | 'edges' | 'weakJoins' | 'bonds' | 'bondGap'>>
 *   & { pieces: (PieceOptions & { position: Vector })[] }} design Consumed.
 * @returns {Level}
 */
export declare function placedLevel(design: Required<Pick<Level, 'xyz' | 'tags' | 'groundY' | 'model' | 'materials' | 'materialIndices' | 'ground' | 'offGrid' | 'reinforcement' | 'edges' | 'weakJoins' | 'bonds' | 'bondGap'>> & {
    pieces: (PieceOptions & {
        position: Vector;
    })[];
}): Level;
/**
 * A new engine that holds a level just as it is, to edit: nothing is dropped or strengthened. Needs `init()`.
 * @param {LevelInput & Pick<Level, 'bondGap'>} level
 * @param {StructureOptions & { joinLoose?: boolean }} [options] The engine's, whose `groundY`, `model` and `bondGap`
 *   are the level's unless given. `joinLoose`: whether blocks that would hang in the air are held by weak joins, where
 *   they touch along an edge, at a corner or through what was left out; false.
 * @returns {StructureEngine}
 */
export declare function engineFrom(level: LevelInput & Pick<Level, 'bondGap'>, options?: StructureOptions & {
    joinLoose?: boolean;
}): StructureEngine;
