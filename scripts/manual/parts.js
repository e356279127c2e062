// The two parts of the site that are generated. Each gives its files by name: a page as a function of the template.
/** @import { LinkGroup, Page } from './page.js' */
import { readGallery } from './gallery.js';
import { readGuides } from './guides.js';
import { fill } from './page.js';
import { referencePages } from './reference.js';
import { readReference } from './reference-data.js';

/** @typedef {Map<string, string | Buffer | ((template: string) => string)>} Files */

/** @type {(pages: Page[], contents: LinkGroup[]) => Files} */
const filesOf = (pages, contents) =>
  new Map(pages.map((page) => [page.href, (/** @type {string} */ template) => fill(template, page, contents)]));

export async function manual() {
  const reference = referencePages(await readReference());
  const guides = readGuides();
  const pages = [...guides.pages, ...reference];
  const files = filesOf(pages, guides.contents.toSpliced(-1, 0, { title: 'Reference', links: reference }));
  const passages = [...pages, ...readGallery().pages].flatMap((page) => page.passages ?? []);
  for (const [name, bytes] of guides.images) files.set(name, bytes);
  return files.set('search.json', JSON.stringify(passages));
}

export async function gallery() {
  const { pages, contents } = readGallery();
  return filesOf(pages, contents);
}
