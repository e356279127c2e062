/** @import { ReactNode, Ref } from 'react' */
/** @import { Object3D } from 'three' */
/** @import { BlockMaterial, LevelInput, SiegeWorld, StructureEngine, VectorLike } from '../index.js' */
/** @import { LoadOptions, LoadReport } from '../siege/load-level.js' */
/** @import { FoundMesh } from './meshes.js' */
/** @import { AutoCollider } from './props.js' */
import { useThree } from '@react-three/fiber';
import { createElement, useEffect } from 'react';
import { Euler, Matrix4 } from 'three';
import { BlockMaterials } from '../index.js';
import { checkNumber, checkOptions } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { useProvided } from './context.js';
import { useHandle, useResident } from './lifetime.js';
import { piecesOf } from './mesh-pieces.js';
import { useMeshes } from './meshes.js';
import { MountedStructure } from './mounted-structure.js';
import { inScene, placementIn } from './placement.js';
import { checkHandlers } from './props.js';
import { sameValue } from './same-value.js';

/**
 * @typedef {object} StructureOwnProps
 * @property {LevelInput} [level] As from `readLevel`, `mangonel/scenes` or `mangonel/models`.
 * @property {VectorLike} [position] In metres: where the middle of the level's base goes, and the origin of the meshes.
 * @property {number} [heading] In radians about y. With blocks, a whole number of quarter turns.
 * @property {Exclude<AutoCollider, 'trimesh'>} [colliders] The shape of the piece that each mesh becomes; 'cuboid'.
 * @property {BlockMaterial} [material] Of each mesh that has no `userData.material`; stone.
 * @property {(report: LoadReport) => void} [onLoad] Called for the level, and for the meshes, when they are placed.
 * @property {Ref<StructureEngine>} [ref] The siege's, which all its structures share.
 * @property {ReactNode} [children]
 */
/** @typedef {StructureOwnProps & Pick<LoadOptions, 'margin' | 'joinLoose' | 'seat'>} StructureProps */

const PROPS = ['level', 'position', 'heading', 'colliders', 'material', 'margin', 'joinLoose', 'seat'];

/**
 * What each was last built from.
 * @type {WeakMap<MountedStructure, unknown>}
 */
const designs = new WeakMap();

/**
 * @param {MountedStructure} structure
 * @param {SiegeWorld} siege
 * @param {{ props: StructureProps, meshes: FoundMesh[], site: import('./placement.js').Placement }} design
 */
function build(structure, { blockSize, origin }, { props, meshes, site }) {
  const { level, colliders = 'cuboid', material = BlockMaterials.STONE, margin, joinLoose, seat } = props;
  const reports = [];
  if (level !== undefined) {
    const heading = new Euler().setFromQuaternion(site.rotation, 'YXZ').y;
    const isPlaced = props.position !== undefined || site.position.lengthSq() > 0;
    reports.push(
      structure.add(level, { margin, joinLoose, seat, heading, position: isPlaced ? site.position : undefined }),
    );
  }
  const shift = origin === 'corner' ? -0.5 : 0;
  const toCells = new Matrix4()
    .makeScale(1 / blockSize, 1 / blockSize, 1 / blockSize)
    .setPosition(shift, shift, shift)
    .multiply(new Matrix4().compose(site.position, site.rotation, site.scale));
  const pieces = piecesOf(meshes, toCells, { colliders, material });
  if (pieces.length > 0) reports.push(structure.add({ pieces }, { margin, seat: false }));
  return reports;
}

/**
 * A building in a `Siege`, from a level, from the meshes among its children, or from both. Each mesh becomes a piece,
 * which is bonded to what it touches. It is made to stand as by `loadLevel`. If its props or meshes change it is built
 * afresh, and when it unmounts its rubble goes too.
 * @param {StructureProps} props
 * @returns {ReactNode}
 */
export function Structure({ ref, onLoad, children, ...props }) {
  const { simulation } = useProvided('<Structure>');
  const { siege } = simulation;
  if (!siege) throw new MangonelError('NOT_FOUND', '<Structure> must be used inside <Siege>, and not <Physics>.');
  const { position, heading = 0 } = checkOptions('<Structure>', props, PROPS);
  checkHandlers({ onLoad });
  const local = placementIn({ position, rotation: [0, checkNumber('heading', heading), 0] });
  const invalidate = useThree((state) => state.invalidate);
  const [watch] = useMeshes();
  const mounted = useResident(simulation, () => new MountedStructure(siege), []);

  useEffect(() => {
    const structure = mounted.current;
    if (!structure) return;
    const design = { props, meshes: watch.read(), site: inScene(/** @type {Object3D} */ (watch.root), local) };
    const described = { ...design, materials: design.meshes.map(({ mesh }) => mesh.userData.material) };
    if (sameValue(described, designs.get(structure))) return;
    structure.remove();
    designs.set(structure, described);
    for (const report of build(structure, siege, design)) onLoad?.(report);
    invalidate();
  });
  useHandle(ref, () => siege.structure, []);
  // The siege draws the pieces. The meshes are hidden by a group of their own, whose `visible` Suspense leaves alone.
  return createElement('group', null, createElement('group', { ref: watch.attach, visible: false }, children));
}
