import type { FieldData } from '../field.js';
/**
 * A field, for `addField`, with a mesh in place of all its parts but the floor.
 * @param {{ positions: ArrayLike<number>, indices: ArrayLike<number> }} mesh In metres, as from `meshOf` in
 *   mangonel/models. Its carpet is at a height of zero, and its x runs along the field.
 * @param {object} [options]
 * @param {FieldData} [options.base] Gives the size, pieces, goals, tags and rules. By default it is the field of 2026.
 * @param {'y' | 'z'} [options.up] The mesh's; by default y, as in glTF.
 * @param {'center' | 'blueWall'} [options.origin] The mesh's. From the centre, which is the default, x leads away from
 *   the red wall, as in a `MatchLog`.
 * @returns {FieldData}
 */
export declare function fieldFromMesh(mesh: {
    positions: ArrayLike<number>;
    indices: ArrayLike<number>;
}, options?: {
    base?: FieldData;
    up?: 'y' | 'z';
    origin?: 'center' | 'blueWall';
}): FieldData;
