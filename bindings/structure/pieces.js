// Adding pieces to an engine, and reading them back.
/** @import { Vector } from '../runtime/checks.js' */
/** @import { Argument, Native } from '../runtime/native.js' */
/** @import { BlockMaterial, FullMaterial } from './material.js' */
/** @import { Meshes, MeshOptions } from './piece-meshes.js' */
/** @import { CheckedShape, PieceShape, PieceShapeLike } from './piece-shapes.js' */
import { CELL } from '../runtime/abi.js';
import { checkNumber, checkObject, checkOptions, invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { encode, encodeAll, readAll } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { heap } from '../runtime/wasm.js';
import { MAX_PIECES, MAX_QUANTITY, NODE_LIST, PIECE_REPORT, STRUCTURE_PIECE } from './abi.js';
import { cellName, pieceName, TAG } from './cells.js';
import { checkMaterial, NO_MATERIAL } from './material.js';
import { checkMesh, checkMeshes, meshesOf, numberMeshes, setMeshes } from './piece-meshes.js';
import { checkShape, readColliders, shapeArguments } from './piece-shapes.js';

/**
 * @typedef {object} PieceTraits
 * @property {BlockMaterial} material Its `mass` is that of a unit of volume, and its strengths those of a unit of area.
 * @property {number} [tag] The views take it for the colour of a piece that has no mesh.
 * @property {number} [reinforcement] The factor on its strength, at least 1.
 * @property {object} [mesh] What the views draw for it, in its own frame and in cells: a three.js `Mesh` or `Group`, or
 *   what `piecesOf` gives. Pieces that share one are instanced. Without one, they draw its colliders.
 */
/** @typedef {PieceShapeLike & PieceTraits} PieceOptions */
/**
 * A piece as it was when read. Its x, y and z are its name, and `center` is that of its volume.
 * @typedef {Vector & PieceShape & { material: FullMaterial, tag: number, reinforcement: number, mesh?: object,
 *   center: Vector, volume: number }} StructurePiece
 */
/** @typedef {CheckedShape & { material: FullMaterial, tag: number, reinforcement: number, mesh?: object }} CheckedPiece */
/** @typedef {PieceShape & { meshNumber: number }} PieceDefinition What a patch keeps of a piece, beside its node. */

/** What is read back may be given again. */
const KEYS = [
  'colliders',
  'position',
  'rotation',
  'material',
  'tag',
  'reinforcement',
  'mesh',
  ...['x', 'y', 'z', 'center', 'volume'],
];

/** @type {(name: string, piece: PieceOptions) => CheckedPiece} */
export function checkPiece(name, piece) {
  const given = checkOptions(name, checkObject(name, piece), KEYS);
  const { tag = 0, reinforcement = 1 } = given;
  // Spreading an object here, or in encodePieces, would take a fifth of the time of adding a piece.
  const { colliders, position, rotation } = checkShape(name, given);
  return {
    colliders,
    position,
    rotation,
    material: checkMaterial(`${name}.material`, given.material),
    tag: checkNumber(`${name}.tag`, tag, TAG),
    reinforcement: checkNumber(`${name}.reinforcement`, reinforcement, { min: 1, max: MAX_QUANTITY }),
    mesh: checkMesh(`${name}.mesh`, given.mesh),
  };
}

/** @param {unknown} pieces */
export function checkPieces(pieces) {
  if (!Array.isArray(pieces)) throw invalid('pieces', pieces, 'an array of pieces');
  if (pieces.length > MAX_PIECES) throw new MangonelError('LIMIT_EXCEEDED', PIECE_LIMITS);
  return Array.from(pieces, (piece, i) => checkPiece(`pieces[${i}]`, piece));
}

export const PIECE_LIMITS =
  'An engine holds at most 100,000 pieces. Each may be 10,000 cells across, within 100,000,000 of the origin, and ' +
  'have 4,096 bonds. A hull may have 128 corners, and with maxCorners it is simplified.';

const REFUSALS = {
  INVALID_ARGUMENT: "A hull's points must enclose a volume, but a piece's are flat.",
  LIMIT_EXCEEDED: PIECE_LIMITS,
};

/**
 * Pieces as the six arguments that C takes, and the list that has their meshes after the `known` ones.
 * @type {(pieces: readonly CheckedPiece[], known: Readonly<Meshes>) => { args: Argument[], meshes: Meshes }}
 */
export function encodePieces(pieces, known) {
  const { numbers, meshes } = numberMeshes(pieces, known);
  const defs = pieces.map(({ colliders, position, rotation, material, tag, reinforcement }, i) => ({
    position,
    rotation,
    material,
    tag,
    reinforcement,
    mesh: numbers[i],
    colliderCount: colliders.length,
  }));
  return { args: [encodeAll(STRUCTURE_PIECE, defs), defs.length, ...shapeArguments(pieces)], meshes };
}

/** @type {(native: Native, pieces: readonly CheckedPiece[]) => Vector[]} */
export function addPieces(native, pieces) {
  const { args, meshes } = encodePieces(pieces, meshesOf(native));
  explained(() => native.command('mg_structure_add_pieces', ...args, heap.result), REFUSALS);
  const first = CELL.read(heap.result).x;
  setMeshes(native, meshes);
  return pieces.map((_, i) => pieceName(first + i));
}

/** @type {(native: Native, serial: number) => ReturnType<typeof PIECE_REPORT.read>} */
const reportOn = (native, serial) => PIECE_REPORT.read(native.query('mg_structure_get_piece', serial));

/** @type {(report: ReturnType<typeof reportOn>) => PieceShape} */
const shapeIn = ({ piece, colliders, points, pointCount }) => ({
  colliders: readColliders({ items: colliders, count: piece.colliderCount }, { items: points, count: pointCount }),
  position: piece.position,
  rotation: piece.rotation,
});

/** @type {(native: Native, serial: number) => StructurePiece} */
export function readPiece(native, serial) {
  const report = reportOn(native, serial);
  const { center, volume } = report;
  const { material, tag, reinforcement } = report.piece;
  const mesh = meshesOf(native)[report.piece.mesh - 1];
  return {
    ...pieceName(serial),
    ...shapeIn(report),
    material,
    tag,
    reinforcement,
    ...(mesh && { mesh }),
    center,
    volume,
  };
}

/** @param {Native} native */
export function listSerials(native) {
  const { cells, count } = NODE_LIST.read(native.query('mg_structure_pieces', 0));
  return readAll(CELL, { items: cells, count }).map(({ x }) => x);
}

/**
 * Gives an engine that was loaded its meshes. Those that its pieces have and that are not given keep their numbers.
 * @type {(native: Native, meshes: Readonly<Meshes>) => void}
 */
export function restoreMeshes(native, meshes) {
  let count = meshes.length;
  for (const serial of listSerials(native)) count = Math.max(count, reportOn(native, serial).piece.mesh);
  setMeshes(
    native,
    Array.from({ length: Math.min(count, MAX_PIECES + meshes.length) }, (_, i) => meshes[i]),
  );
}

/** @param {MeshOptions | undefined} options */
export const meshesToLoad = (options) => checkMeshes(checkOptions('load', options, ['meshes']).meshes);

/**
 * Checks the options of `restore`, and returns what gives an engine its meshes once C has gone back.
 * @param {Native} native
 * @param {MeshOptions | undefined} options
 * @returns {(noted: Readonly<Meshes>, isKnown: boolean) => void}
 */
export function meshesToRestore(native, options) {
  const { meshes } = checkOptions('restore', options, ['meshes']);
  const given = meshes === undefined ? meshes : checkMeshes(meshes);
  return (noted, isKnown) => (isKnown && !given ? setMeshes(native, noted) : restoreMeshes(native, given ?? noted));
}

// ---- For patches

/** @type {(native: Native, serial: number) => PieceDefinition} */
export function readDefinition(native, serial) {
  const report = reportOn(native, serial);
  return { ...shapeIn(report), meshNumber: report.piece.mesh };
}

/**
 * Checks one, and returns what gives it to an engine.
 * @type {(name: string, serial: number, definition: PieceDefinition) => (native: Native) => void}
 */
export function checkDefinitionOfPiece(name, serial, definition) {
  const shape = checkShape(name, checkObject(name, definition));
  const mesh = checkNumber(`${name}.meshNumber`, definition.meshNumber, TAG);
  const piece = {
    ...shape,
    material: NO_MATERIAL,
    tag: 0,
    reinforcement: 1,
    mesh,
    colliderCount: shape.colliders.length,
  };
  return (native) =>
    explained(
      () =>
        native.command('mg_structure_define_piece', serial, encode(STRUCTURE_PIECE, piece), ...shapeArguments([shape])),
      {
        ...REFUSALS,
        CONFLICT: () => `The piece named ${cellName(pieceName(serial))} is not the patch's.`,
      },
    );
}
