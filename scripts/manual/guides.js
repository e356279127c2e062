// The manual's pages that come from the project's own files: the README, docs/, and whatever those link to.
/** @import { LinkGroup, Page, Passage } from './page.js' */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import GithubSlugger from 'github-slugger';
import anchors from 'markdown-it-anchor';
import { codeBlock, createMarkdown, escapeHtml } from './markup.js';
import { PROJECT, readText } from './project.js';

/** The pages are in the order of the README's manual, and each of these begins a group. */
const GROUPS = /** @type {Record<string, string>} */ ({
  'README.md': 'Start',
  'docs/siege.md': 'Sieges and structures',
  'docs/rigid-bodies.md': 'Rigid bodies',
  'docs/editor.md': 'In your program',
  'docs/robots.md': 'Robots',
  'docs/cli.md': 'Tools',
  'docs/limits.md': 'Facts and formats',
  'CONTRIBUTING.md': 'The project',
});
const IMAGE = /\.(png|jpg|svg)$/;
const OWN_PATH = /^(?![a-z]+:|#)([^#]*)(.*)$/;
/** What a sample needs in order to run, and does not show. */
const COMMENT = /^<!--.*?-->\n/gms;

/** @param {string} path */
function hrefOf(path) {
  if (path === 'README.md') return 'index.html';
  const flat = path
    .replace(/^docs\//, '')
    .replace(/\.md$/, '')
    .replaceAll('/', '-')
    .toLowerCase();
  return IMAGE.test(path) ? flat : `${flat}.html`;
}

/** @param {import('markdown-it').Token} token */
const plainTextOf = (token) =>
  (token.children ?? [token]).map(({ content, type }) => (type === 'softbreak' ? ' ' : content)).join('');

/**
 * @param {string} path
 * @param {(path: string) => string} follow Gives the address of another file.
 * @returns {Page}
 */
function guideAt(path, follow) {
  const href = hrefOf(path);
  const slugger = new GithubSlugger();
  const markdown = createMarkdown().use(anchors, {
    slugify: (/** @type {string} */ text) => slugger.slug(text),
    permalink: anchors.permalink.headerLink(),
  });
  const tokens = markdown.parse(readText(path).replace(COMMENT, ''), {});
  /** @type {(Passage & { tag: string })[]} */
  const passages = [];
  for (const [i, token] of tokens.entries()) {
    if (token.type === 'heading_open') {
      const title = plainTextOf(tokens[i + 1]);
      const address = token.tag === 'h1' ? href : `${href}#${token.attrGet('id')}`;
      passages.push({ title, href: address, page: passages[0]?.title ?? title, text: '', tag: token.tag });
    } else if (token.content && passages.length > 0 && tokens[i - 1].type !== 'heading_open') {
      passages[passages.length - 1].text += `${plainTextOf(token)} `;
    }
    for (const child of token.children ?? []) {
      const attribute = child.type === 'image' ? 'src' : 'href';
      const [, file, anchor] = String(child.attrGet(attribute) ?? '#').match(OWN_PATH) ?? [];
      if (file) child.attrSet(attribute, follow(posix.join(posix.dirname(path), file)) + anchor);
    }
  }
  return {
    href,
    title: passages[0]?.title ?? path,
    content: markdown.renderer.render(tokens, markdown.options, {}),
    outline: [{ title: 'On this page', links: passages.filter(({ tag }) => tag === 'h2') }],
    passages: passages.map(({ tag, ...passage }) => passage),
  };
}

/**
 * A file of code, or all those in a folder.
 * @param {string} path
 * @returns {Page}
 */
function sourceAt(path) {
  const page = { href: hrefOf(path), title: path };
  const heading = `<h1>${escapeHtml(path)}</h1>`;
  if (statSync(join(PROJECT, path)).isFile()) return { ...page, content: heading + codeBlock(readText(path), path) };
  const names = readdirSync(join(PROJECT, path), { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => /\.(js|html|c|h)$/.test(name) && !name.includes('node_modules/'))
    .sort();
  const listing = (/** @type {string} */ name) =>
    `<h2 id="${escapeHtml(name)}">${escapeHtml(name)}</h2>${codeBlock(readText(`${path}/${name}`), name)}`;
  const links = names.map((name) => ({ title: name, href: `#${name}` }));
  return { ...page, content: heading + names.map(listing).join(''), outline: [{ title: 'Files', links }] };
}

/** @returns {{ pages: Page[], images: Map<string, Buffer>, contents: LinkGroup[] }} */
export function readGuides() {
  const [paths, images] = [new Set(['README.md']), new Map()];
  /** @param {string} linked */
  function follow(linked) {
    const path = linked.replace(/\/$/, '');
    if (IMAGE.test(path)) images.set(hrefOf(path), readFileSync(join(PROJECT, path)));
    else paths.add(path);
    return hrefOf(path);
  }
  /** @type {Map<string, Page>} */
  const pages = new Map();
  for (const path of paths) pages.set(path, path.endsWith('.md') ? guideAt(path, follow) : sourceAt(path));

  const listed = readText('README.md')
    .split(/^## Manual$/m)[1]
    .matchAll(/\]\(([^)#:]+\.md)\)/g);
  /** @type {LinkGroup[]} */
  const contents = [];
  for (const path of new Set(['README.md', ...Array.from(listed, ([, each]) => each)])) {
    if (path in GROUPS) contents.push({ title: GROUPS[path], links: [] });
    const title = path === 'README.md' ? 'Overview' : String(pages.get(path)?.title);
    contents[contents.length - 1].links.push({ title, href: hrefOf(path) });
  }
  return { pages: [...pages.values()], images, contents };
}
