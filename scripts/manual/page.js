// Fills a page's template.
import { escapeHtml } from './markup.js';

/**
 * @typedef {{ title: string, href: string }} Link
 * @typedef {{ title: string, links: Link[] }} LinkGroup
 * @typedef {Link & { page: string, text: string }} Passage What the search finds. `page` is its page's title.
 */
/**
 * @typedef {object} Page
 * @property {string} href Its file's name. All of a part of the site are in one folder, and so can share a template.
 * @property {string} title
 * @property {string} content As HTML.
 * @property {LinkGroup[]} [outline]
 * @property {Passage[]} [passages]
 */

/** @type {(link: Link, attributes?: string) => string} */
const linkTo = ({ title, href }, attributes = '') =>
  `<a href="${escapeHtml(href)}"${attributes}>${escapeHtml(title)}</a>`;

/** @type {(groups: LinkGroup[], current: string) => string} */
const listsOf = (groups, current) =>
  groups
    .filter(({ links }) => links.length > 0)
    .map(({ title, links }) => {
      const items = links.map(
        (link) => `<li>${linkTo(link, link.href === current ? ' aria-current="page"' : '')}</li>`,
      );
      return `<h2>${escapeHtml(title)}</h2><ul>${items.join('')}</ul>`;
    })
    .join('');

/**
 * @param {string} template With a comment, such as `<!--content-->`, in each place.
 * @param {Page} page
 * @param {LinkGroup[]} contents
 */
export function fill(template, { href, title, content, outline = [] }, contents) {
  const links = contents.flatMap((group) => group.links);
  const at = links.findIndex((link) => link.href === href);
  const [previous, next] = at < 0 ? [] : [links[at - 1], links[at + 1]];
  /** @type {Record<string, string>} */
  const parts = {
    content,
    contents: listsOf(contents, href),
    outline: listsOf(outline, href),
    neighbours: (previous ? linkTo(previous, ' rel="prev"') : '') + (next ? linkTo(next, ' rel="next"') : ''),
  };
  return template
    .replace('<title>', () => `<title>${escapeHtml(title)} · `)
    .replace(/<!--(\w+)-->/g, (_, name) => parts[name]);
}
