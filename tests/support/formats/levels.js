/** A level's colours by cell, keyed 'x,y,z'. */
export const cellsOf = ({ xyz, tags }) =>
  new Map(Array.from(tags, (tag, i) => [xyz.subarray(3 * i, 3 * i + 3).join(), tag]));

/** How many blocks have no face-to-face path to the lowest layer. */
export function countLoose(level) {
  const loose = new Set(cellsOf(level).keys());
  const reached = [...loose].map((key) => key.split(',').map(Number)).filter(([, y]) => y === 0);
  for (const cell of reached) loose.delete(cell.join());
  for (const cell of reached) {
    for (let face = 0; face < 6; face++) {
      const next = cell.with(face >> 1, cell[face >> 1] + (face & 1 ? 1 : -1));
      if (loose.delete(next.join())) reached.push(next);
    }
  }
  return loose.size;
}

/** A Minecraft level's block names by cell, keyed 'x,y,z'. */
export const namesOf = ({ xyz, names, nameIndices }) =>
  new Map(Array.from(nameIndices, (name, i) => [xyz.subarray(3 * i, 3 * i + 3).join(), names[name]]));

/** Options of `readLevel` under which no block is left out. */
export const KEEP_ALL = { blocks: { '*': {} } };
