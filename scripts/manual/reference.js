// The reference: a page for each entry of the package.
/** @import { Item } from '../reference/describe.js' */
/** @import { Entry } from '../reference/write.js' */
/** @import { Page } from './page.js' */
import { createMarkdown, escapeHtml, highlight } from './markup.js';

const markdown = createMarkdown();
const RELATED = 'Related types';
const RELATED_NOTE = '<p>Arguments and results have these types. They cannot be imported by name.</p>';

/** @param {Entry} entry */
const hrefOf = ({ name }) => `${name.replace('mangonel', 'reference').replace('/', '-')}.html`;

/**
 * Each item's anchor is its name, with a number after it if its page has that name already.
 * @param {Entry} entry
 */
function anchorsIn(entry) {
  /** @type {Map<Item, string>} */
  const anchors = new Map();
  const counts = new Map();
  /** @type {(item: Item, name: string) => void} */
  function add(item, name) {
    counts.set(name, (counts.get(name) ?? 0) + 1);
    const anchor = name.replace(/[^\w.]/g, '') + (counts.get(name) > 1 ? `-${counts.get(name)}` : '');
    anchors.set(item, anchor);
    for (const member of item.members) add(member, `${anchor}.${member.name}`);
  }
  for (const item of entry.sections.flatMap(({ items }) => items)) add(item, item.name);
  return anchors;
}

/**
 * @param {Entry} entry
 * @param {Map<Item, string>} anchors
 * @param {Map<number, string>} addresses Of every item, by its id.
 * @returns {Page}
 */
function pageOf(entry, anchors, addresses) {
  const href = hrefOf(entry);
  /** @param {Item} item */
  function codeOf({ code, links }) {
    // The first alternative passes over tags and entities.
    return highlight(code, 'typescript').replace(/<[^>]*>|&\w+;|\w+/g, (word) => {
      const address = Object.hasOwn(links, word) && addresses.get(links[word]);
      return address ? `<a href="${address}">${word}</a>` : word;
    });
  }
  /** @type {(item: Item) => string} */
  const memberOf = (item) =>
    `<dt id="${anchors.get(item)}"><code>${codeOf(item)}</code></dt><dd>${markdown.render(item.description)}</dd>`;
  /** @param {Item} item */
  function declarationOf(item) {
    const anchor = anchors.get(item);
    const isBare = /^(class|type) \w+$/.test(item.code);
    return [
      `<h3 id="${anchor}"><a class="header-anchor" href="#${anchor}">${escapeHtml(item.name)}</a></h3>`,
      isBare ? '' : `<pre><code>${codeOf(item)}</code></pre>`,
      markdown.render(item.description),
      item.members.length > 0 ? `<dl>${item.members.map(memberOf).join('')}</dl>` : '',
    ].join('');
  }
  const sections = entry.sections.map(
    ({ title, items }) =>
      `<h2>${title}</h2>${title === RELATED ? RELATED_NOTE : ''}${items.map(declarationOf).join('')}`,
  );
  return {
    href,
    title: entry.name,
    content: `<div class="reference"><h1>${entry.name}</h1>${sections.join('')}</div>`,
    outline: entry.sections
      .filter(({ title }) => title !== RELATED)
      .map(({ title, items }) => ({
        title,
        links: items.map((item) => ({ title: item.name, href: `#${anchors.get(item)}` })),
      })),
    passages: Array.from(anchors, ([{ description }, anchor]) => ({
      title: anchor.replace(/-\d+/g, ''),
      href: `${href}#${anchor}`,
      page: entry.name,
      text: description.replaceAll('`', ''),
    })),
  };
}

/** @param {Entry[]} entries */
export function referencePages(entries) {
  const anchors = entries.map(anchorsIn);
  /** @type {Map<number, string>} */
  const addresses = new Map();
  for (const [i, entry] of entries.entries()) {
    for (const [{ id }, anchor] of anchors[i]) addresses.set(id, addresses.get(id) ?? `${hrefOf(entry)}#${anchor}`);
  }
  return entries.map((entry, i) => pageOf(entry, anchors[i], addresses));
}
