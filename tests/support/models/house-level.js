import { BlockMaterials } from 'mangonel';
import { writeJson } from 'mangonel/formats';
import { piecesOf, readModel } from 'mangonel/models';
import { houseFile } from './house.js';

const house = await piecesOf(await readModel(houseFile()));

export const PIECE_COUNT = house.pieces.length;

/** The house as a JSON level of pieces, with any other fields. */
export const houseLevel = (fields) => Buffer.from(writeJson({ ...house, ...fields }));

/** A post of two blocks that stands beside the house. */
export const POST = { xyz: [-4, 0, 0, -4, 1, 0], materials: [BlockMaterials.STONE] };
