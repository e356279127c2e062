// Finds passages of the manual.
/** @import { Passage } from '../../scripts/manual/page.js' */
import MiniSearch from 'minisearch';

const MOST_RESULTS = 30;
const LONGEST_QUERY = 200;
/** The characters of an excerpt, and how many of them come before its first match. */
const [EXCERPT, LEAD] = [170, 50];

/** @param {string} text */
const wordsIn = (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * `castShape` is found by its whole name, and by either word of it.
 * @param {string} word
 */
const termsOf = (word) => [...new Set([word, ...word.split(/(?<=[a-z])(?=[A-Z])/)])].map((each) => each.toLowerCase());

/**
 * The text round the first match, in parts of which every second one is a match.
 * @param {string} text
 * @param {string[]} terms They have only letters and digits, so they are safe in a pattern.
 */
function excerptOf(text, terms) {
  const pattern = new RegExp(`(${terms.toSorted((a, b) => b.length - a.length).join('|')})`, 'iu');
  const at = text.search(pattern);
  const start = at > LEAD ? text.lastIndexOf(' ', at - LEAD) + 1 : 0;
  const end = start + EXCERPT;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`.split(pattern);
}

/** @param {Passage[]} passages */
export function createSearch(passages) {
  const index = new MiniSearch({ fields: ['title', 'page', 'text'], tokenize: wordsIn, processTerm: termsOf });
  index.addAll(passages.map((passage, id) => ({ ...passage, id })));
  /** @param {string} typed */
  return (typed) => {
    const query = typed.slice(0, LONGEST_QUERY).trim().toLowerCase();
    /** @param {number} id */
    function weightOf(id) {
      const { title, href } = passages[id];
      const isNamed = [title, title.split('.').at(-1)].some((name) => name?.toLowerCase() === query);
      // A word of plain English is more likely to mean a guide than a field of that name.
      return (isNamed ? 3 : 1) * (href.startsWith('reference') ? 0.4 : 1);
    }
    /** @param {number | false} fuzzy */
    const find = (fuzzy) =>
      index.search(query, { prefix: true, fuzzy, combineWith: 'AND', boost: { title: 4 }, boostDocument: weightOf });
    const exact = find(false);
    return (exact.length > 0 ? exact : find(0.25))
      .slice(0, MOST_RESULTS)
      .map(({ id, terms }) => ({ ...passages[id], excerpt: excerptOf(passages[id].text, terms) }));
  };
}
