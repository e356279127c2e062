import type { ReactNode, Ref } from 'react';
import type { BlockMaterial, LevelInput, StructureEngine, VectorLike } from '../index.js';
import type { LoadOptions, LoadReport } from '../siege/load-level.js';
import type { AutoCollider } from './props.js';
export type StructureOwnProps = {
    /**
     * As from `readLevel`, `mangonel/scenes` or `mangonel/models`.
     */
    level?: LevelInput;
    /**
     * In metres: where the middle of the level's base goes, and the origin of the meshes.
     */
    position?: VectorLike;
    /**
     * In radians about y. With blocks, a whole number of quarter turns.
     */
    heading?: number;
    /**
     * The shape of the piece that each mesh becomes; 'cuboid'.
     */
    colliders?: Exclude<AutoCollider, 'trimesh'>;
    /**
     * Of each mesh that has no `userData.material`; stone.
     */
    material?: BlockMaterial;
    /**
     * Called for the level, and for the meshes, when they are placed.
     */
    onLoad?: (report: LoadReport) => void;
    /**
     * The siege's, which all its structures share.
     */
    ref?: Ref<StructureEngine>;
    children?: ReactNode;
};
export type StructureProps = StructureOwnProps & Pick<LoadOptions, 'margin' | 'joinLoose' | 'seat'>;
/**
 * A building in a `Siege`, from a level, from the meshes among its children, or from both. Each mesh becomes a piece,
 * which is bonded to what it touches. It is made to stand as by `loadLevel`. If its props or meshes change it is built
 * afresh, and when it unmounts its rubble goes too.
 * @param {StructureProps} props
 * @returns {ReactNode}
 */
export declare function Structure({ ref, onLoad, children, ...props }: StructureProps): ReactNode;
