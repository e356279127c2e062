// Finds the shortest links that hold every loose part of a level to the ground: a minimum spanning tree, by Borůvka's
// method, with a tree of boxes to find each part's nearest neighbour.
/** @import { Sets } from './collections.js' */

/** @typedef {{ from: number, to: number, gap: number }} Link `from` is the end that was found, and `to` the loose one. */
/** @typedef {{ box: number[], items: number[], halves: BoxTree[], set: number }} BoxTree */

const LEAF_ITEMS = 8;
const MIXED = -1;

/** @type {(boxes: ArrayLike<number>, items: number[]) => BoxTree} */
function treeOf(boxes, items) {
  const box = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  for (const item of items) {
    for (let axis = 0; axis < 3; axis++) {
      box[axis] = Math.min(box[axis], boxes[6 * item + axis]);
      box[axis + 3] = Math.max(box[axis + 3], boxes[6 * item + axis + 3]);
    }
  }
  if (items.length <= LEAF_ITEMS) return { box, items, halves: [], set: MIXED };
  const axis = [1, 2].reduce((best, each) => (box[each + 3] - box[each] > box[best + 3] - box[best] ? each : best), 0);
  const isLow = (/** @type {number} */ item) =>
    boxes[6 * item + axis] + boxes[6 * item + axis + 3] < box[axis] + box[axis + 3];
  let halves = [items.filter(isLow), items.filter((item) => !isLow(item))];
  if (halves.some(({ length }) => length === 0))
    halves = [items.slice(0, items.length >> 1), items.slice(items.length >> 1)];
  return { box, items: [], halves: halves.map((half) => treeOf(boxes, half)), set: MIXED };
}

/**
 * Notes on each branch the set that all its items are in, if there is one.
 * @type {(tree: BoxTree, sets: Sets) => number}
 */
function label(tree, sets) {
  const within = [...tree.items.map((item) => sets.find(item)), ...tree.halves.map((half) => label(half, sets))];
  tree.set = within.every((set) => set === within[0]) ? within[0] : MIXED;
  return tree.set;
}

/** @type {(a: ArrayLike<number>, atA: number, b: ArrayLike<number>, atB: number) => number} */
function gapBetweenBoxes(a, atA, b, atB) {
  let squared = 0;
  for (let axis = 0; axis < 3; axis++) {
    const gap = Math.max(0, a[atA + axis] - b[atB + axis + 3], b[atB + axis] - a[atA + axis + 3]);
    squared += gap * gap;
  }
  return Math.sqrt(squared);
}

/**
 * @param {object} level
 * @param {number[]} level.items Those that a link may end on.
 * @param {ArrayLike<number>} level.boxes For every item, its least x, y and z and then its greatest.
 * @param {Sets} level.sets What is joined already. They are united.
 * @param {number} level.grounded An item of the set that stands on the ground.
 * @param {number} [level.contact] A gap up to this is none, and gets no link.
 * @param {(a: number, b: number) => number} [level.gapBetween] For items that do not fill their boxes.
 * @returns {Link[]}
 */
export function linksAcrossGaps({ items, boxes, sets, grounded, contact = 0, gapBetween }) {
  const isLoose = (/** @type {number} */ item) => sets.find(item) !== sets.find(grounded);
  if (!items.some(isLoose)) return [];
  const root = treeOf(boxes, items);

  /** @type {(tree: BoxTree, item: number, set: number, best: Link) => void} */
  function search(tree, item, set, best) {
    for (const other of tree.items) {
      if (best.gap <= contact || sets.find(other) === set) continue;
      const least = gapBetweenBoxes(boxes, 6 * item, boxes, 6 * other);
      const gap = gapBetween && least < best.gap ? gapBetween(item, other) : least;
      if (gap < best.gap) Object.assign(best, { from: other, to: item, gap });
    }
    const gaps = tree.halves.map((half) =>
      half.set === set ? Infinity : gapBetweenBoxes(boxes, 6 * item, half.box, 0),
    );
    for (const side of gaps[1] < gaps[0] ? [1, 0] : [0, 1]) {
      if (gaps[side] < best.gap && best.gap > contact) search(tree.halves[side], item, set, best);
    }
  }

  const links = [];
  for (let loose = items.filter(isLoose); loose.length > 0; loose = loose.filter(isLoose)) {
    label(root, sets);
    /** @type {Map<number, Link>} */
    const nearest = new Map();
    for (const item of loose) {
      const set = sets.find(item);
      const best = nearest.get(set) ?? { from: item, to: item, gap: Infinity };
      nearest.set(set, best);
      search(root, item, set, best);
    }
    for (const link of nearest.values()) if (sets.unite(link.from, link.to) && link.gap > contact) links.push(link);
  }
  return links;
}
