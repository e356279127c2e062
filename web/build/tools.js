// Each tool's tab, its sliders and its hint. Its button in the page has its name for an id.

/** @typedef {'blocks' | 'pieces' | 'fittings' | 'ground' | 'edit' | 'trials'} Kit */
/** @typedef {{ label: string, min: number, max: number, step: number, value: number, unit: string }} Dial */
/** @typedef {{ kit: Kit, hint: string, height?: Dial, width?: Dial }} ToolTraits */
/** @typedef {keyof typeof TABLE} ToolName */

/** @type {(label: string, range: number[], value: number, unit?: string) => Dial} The range ends with its step. */
const dial = (label, [min, max, step], value, unit = ' m') => ({ label, min, max, step, value, unit });

const OF_BLOCKS = 'Click or tap to place a block, or pick a shape and drag it out.';
const COURSES = dial('Height', [1, 24, 1], 4, '');
const STOREY = dial('Height', [0.5, 12, 0.5], 3);

/** @satisfies {Record<string, ToolTraits>} */
const TABLE = {
  place: { kit: 'blocks', hint: OF_BLOCKS },
  box: { kit: 'blocks', hint: OF_BLOCKS, height: COURSES },
  wall: { kit: 'blocks', hint: OF_BLOCKS, height: COURSES },
  floor: { kit: 'blocks', hint: OF_BLOCKS },
  paint: { kit: 'blocks', hint: 'Click or drag over what should be of this material.' },
  erase: { kit: 'blocks', hint: 'Click or drag over what should go.' },
  beam: { kit: 'pieces', hint: 'Drag a beam from one support to another.' },
  post: { kit: 'pieces', hint: 'Click or tap where a post should stand.', height: STOREY },
  plank: { kit: 'pieces', hint: 'Drag a floor, a bridge or a ramp.', width: dial('Width', [0.5, 8, 0.5], 3) },
  masonry: { kit: 'pieces', hint: 'Drag along the foot of a wall, at any angle.', height: STOREY },
  arch: {
    kit: 'pieces',
    hint: 'Drag from one foot of the arch to the other.',
    height: dial('Rise', [1, 10, 0.5], 2),
    width: dial('Width', [0.5, 8, 0.5], 1),
  },
  roof: { kit: 'pieces', hint: 'Drag across the walls, from corner to corner.', height: dial('Rise', [1, 10, 0.5], 2) },
  strut: { kit: 'fittings', hint: 'Drag a brace from any point to another.' },
  rope: {
    kit: 'fittings',
    hint: 'Drag to tie two things, or click a side to hang a load.',
    height: dial('Drop', [1, 12, 0.5], 2),
    width: dial('Load', [0.5, 20, 0.5], 1, ' t'),
  },
  door: {
    kit: 'fittings',
    hint: 'Click in a doorway, or drag from the hinge’s side.',
    height: dial('Height', [1, 12, 0.5], 3),
  },
  raise: { kit: 'ground', hint: 'Drag out a mound.', height: dial('Height', [1, 8, 1], 2) },
  dig: { kit: 'ground', hint: 'Drag out a pit or a moat.', height: dial('Depth', [1, 8, 1], 2) },
  flatten: { kit: 'ground', hint: 'Drag from the height that you want.' },
  select: { kit: 'edit', hint: 'Click a thing, or drag round several. Then drag them.' },
  paste: { kit: 'edit', hint: 'Click or tap where the copy should stand.' },
  earthquake: {
    kit: 'trials',
    hint: 'Run it, or drag the way that the ground should shake.',
    height: dial('Shaking', [0.05, 1, 0.05], 0.3, ' g'),
  },
  gale: {
    kit: 'trials',
    hint: 'Run it, or drag the way that the wind should blow.',
    height: dial('Wind', [20, 100, 5], 30, ' m/s'),
  },
  cart: {
    kit: 'trials',
    hint: 'Run it, or drag the road that the cart should take.',
    height: dial('Weight', [1, 60, 1], 8, ' t'),
  },
};

/** @type {Record<ToolName, ToolTraits>} */
export const TOOLS = TABLE;
export const TOOL_NAMES = /** @type {ToolName[]} */ (Object.keys(TOOLS));
