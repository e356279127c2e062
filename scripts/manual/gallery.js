// The gallery: a page for each example, on which it runs beside its source.
/** @import { LinkGroup, Page } from './page.js' */
import { codeBlock, createMarkdown, escapeHtml } from './markup.js';
import { readText } from './project.js';

/** @typedef {{ name: string, title: string, summary: string, files: string[] }} Example */

const markdown = createMarkdown();

/** @type {(example: Example, isFirst: boolean) => Page} */
function pageOf({ name, title, summary, files }, isFirst) {
  const href = isFirst ? 'index.html' : `${name}.html`;
  const listings = files.map(
    (file, i) =>
      `<details${i === 0 ? ' open' : ''}><summary>${escapeHtml(file)}</summary>` +
      `${codeBlock(readText(`web/gallery/examples/${file}`), file)}</details>`,
  );
  const content = `
    <header><h1>${escapeHtml(title)}</h1>${markdown.render(summary)}</header>
    <div class="running">
      <iframe name="example" title="${escapeHtml(title)}, running" src="run.html?${name}"></iframe>
      <a class="restart" href="run.html?${name}" target="example">Restart</a>
    </div>
    <section class="source" aria-label="Source">${listings.join('')}</section>`;
  const text = summary.replace(/\]\([^)]*\)|[[`]/g, '');
  return { href, title, content, passages: [{ title, href: `../gallery/${href}`, page: 'Gallery', text }] };
}

/** @returns {{ pages: Page[], contents: LinkGroup[] }} */
export function readGallery() {
  /** @type {Record<string, Example[]>} */
  const groups = JSON.parse(readText('web/gallery/examples.json'));
  const [first] = Object.values(groups)[0];
  const contents = Object.entries(groups).map(([title, examples]) => ({
    title,
    links: examples.map((example) => pageOf(example, example === first)),
  }));
  return { pages: contents.flatMap(({ links }) => links), contents };
}
