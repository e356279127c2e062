// The most stars won in each challenge. They last as long as the page does where the browser keeps nothing.

const PREFIX = 'mangonel.stars.';

/** @type {Map<string, number>} */
const won = new Map();

/** @param {string} id */
export function starsIn(id) {
  try {
    const kept = localStorage.getItem(PREFIX + id) ?? '';
    return Math.max(won.get(id) ?? 0, /^[1-3]$/.test(kept) ? Number(kept) : 0);
  } catch {
    return won.get(id) ?? 0;
  }
}

/**
 * False if they cannot be kept.
 * @type {(id: string, stars: number) => boolean}
 */
export function award(id, stars) {
  if (stars <= starsIn(id)) return true;
  won.set(id, stars);
  try {
    localStorage.setItem(PREFIX + id, String(stars));
    return true;
  } catch {
    return false;
  }
}
