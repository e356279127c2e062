// The manual and the gallery, as they are in the built site.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { test } from 'node:test';
import { needsChromium, PROJECT } from '../support/needs.js';
import { openPage } from '../support/site/browser.js';
import { says } from '../support/site/gallery.js';
import { ENTRIES } from '../surface/current.js';

const SITE = join(PROJECT, 'site');
const read = (path) => readFileSync(join(SITE, path), 'utf8');
const valuesOf = (html, names) =>
  Array.from(html.matchAll(new RegExp(`<\\w[^<>]* (?:${names})="([^"]*)"`, 'g')), ([, value]) => value);
const PAGES = ['manual', 'gallery'].flatMap((part) =>
  readdirSync(join(SITE, part))
    .filter((name) => name.endsWith('.html'))
    .map((name) => `${part}/${name}`),
);
const IDS = new Map(PAGES.map((page) => [page, valuesOf(read(page), 'id')]));

function leadsSomewhere(page, address) {
  const [, file, anchor] = address.match(/^([^?#]*)[^#]*#?(.*)/);
  const target = file ? posix.join(posix.dirname(page), file.replace(/\/$/, '/index.html')) : page;
  if (file.startsWith('/') || target.startsWith('..') || !existsSync(join(SITE, target))) return false;
  return !anchor || Boolean(IDS.get(target)?.includes(decodeURIComponent(anchor)));
}

test('every link, picture and result of a search leads to a file and an anchor within the site', () => {
  const links = ['robots/index.html', ...PAGES].flatMap((page) => [
    ...valuesOf(read(page), 'src').map((address) => [page, address]),
    ...valuesOf(read(page), 'href').flatMap((address) => (address.startsWith('https:') ? [] : [[page, address]])),
  ]);
  const results = JSON.parse(read('manual/search.json')).map(({ href }) => ['manual/index.html', href]);
  assert.ok(links.length > 3000 && results.length > 1000);
  assert.deepEqual(
    [...links, ...results].filter((link) => !leadsSomewhere(...link)),
    [],
  );
  for (const address of ['none.html', 'siege.html#none', '/manual/', '../../'])
    assert.equal(leadsSomewhere('manual/index.html', address), false, address);
  for (const [page, ids] of IDS)
    assert.deepEqual(
      ids.filter((id, i) => ids.indexOf(id) !== i),
      [],
      page,
    );
});

test('the contents list every page of docs/, which shows no hidden setup', () => {
  const listed = valuesOf(read('manual/index.html').match(/<nav id="siteContents".*?<\/nav>/s)[0], 'href');
  for (const name of readdirSync(join(PROJECT, 'docs')).filter((each) => each.endsWith('.md'))) {
    const page = name.replace(/md$/, 'html');
    assert.ok(listed.includes(page), page);
    assert.doesNotMatch(read(`manual/${page}`), /&lt;!-- setup\n/, page);
  }
});

test('the reference has every export of every entry, and the methods of a class with their types', async () => {
  for (const entry of Object.keys(ENTRIES)) {
    const ids = IDS.get(`manual/${entry.replace('mangonel', 'reference').replace('/', '-')}.html`);
    assert.deepEqual(
      Object.keys(await import(entry)).filter((name) => !ids.includes(name)),
      [],
      entry,
    );
  }
  const { SiegeWorld } = await import('mangonel');
  const members = Object.getOwnPropertyNames(SiegeWorld.prototype).map((name) => `SiegeWorld.${name}`);
  assert.deepEqual(
    members.filter((id) => !IDS.get('manual/reference.html').includes(id)),
    [],
  );
  const [signature] = read('manual/reference.html').match(/<dt id="SiegeWorld.loadLevel">.*?<\/dt>/);
  assert.equal(
    signature.replace(/<[^>]*>/g, ''),
    'loadLevel(level: Partial&lt;LevelLike&gt;, options?: LoadOptions): LoadReport',
  );
  assert.ok(valuesOf(signature, 'href').includes('reference.html#LoadOptions'));
  const textOf = (page) => read(`manual/${page}.html`).replace(/<[^>]*>/g, '');
  assert.ok(textOf('reference').includes('The normal leads from A to B'), "a typedef's description");
  assert.ok(textOf('reference-frc').includes('ReturnType&lt;typeof addField&gt;'));
});

test('the siege page shares no script or style with them', () => {
  const assetsOf = (page) =>
    valuesOf(read(page), 'src|href')
      .filter((address) => /\.(js|css)$/.test(address))
      .map((address) => posix.basename(address));
  const theirs = PAGES.flatMap(assetsOf);
  const own = assetsOf('index.html');
  assert.ok(own.length > 0);
  // The polyfill for preloading is the same file in any bundle.
  assert.deepEqual(
    own.filter((name) => theirs.includes(name) && !name.startsWith('modulepreload')),
    [],
  );
  for (const name of own) assert.doesNotMatch(read(`assets/${name}`), /react\.transitional|Babylon|MiniSearch/, name);
});

test(
  'a search finds guides, members and slips, keeps its text as text, and opens a result',
  needsChromium,
  async (context) => {
    const page = await openPage(context, 'manual/', { viewport: { width: 1300, height: 700 } });
    await page.keyboard.press('/');
    for (const [query, first] of [
      ['castShape', 'reference.html#SimWorld.castShape'],
      ['ragdoll', 'joints.html#make-a-ragdoll'],
      ['ragdol1', 'joints.html#make-a-ragdoll'],
      ['add water', 'rigid-bodies.html#add-water'],
      ['babylon', '../gallery/babylon.html'],
    ]) {
      await page.fill('#searchQuery', query);
      await page.waitForSelector(`#searchResults li:first-child a[href="${first}"]`);
    }
    await page.fill('#searchQuery', '<img src=x> (zzzzqq[');
    await page.waitForSelector('#searchStatus:has-text("<img src=x> (zzzzqq[")');

    await page.fill('#searchQuery', 'make a car');
    await page.keyboard.press('Enter');
    await page.waitForURL(/joints\.html#make-a-car$/);
    await page.waitForSelector('body.ready');
    const [bar, heading] = await Promise.all(['#siteBar', '#make-a-car'].map((id) => page.locator(id).boundingBox()));
    assert.ok(heading.y >= bar.height && heading.y < 200, `the heading is at ${heading.y}`);
  },
);

test(
  'an example runs beside its source, and on a phone no page is wider than the screen',
  needsChromium,
  async (context) => {
    const page = await openPage(context, 'gallery/water.html', { viewport: { width: 900, height: 560 } });
    await says(await (await page.waitForSelector('iframe')).contentFrame(), /The raft draws/);
    const source = readFileSync(join(PROJECT, 'web/gallery/examples/water.js'), 'utf8');
    assert.equal(await page.textContent('details[open] code'), source);
    const [picture, listing] = await Promise.all(['iframe', '.source'].map((each) => page.locator(each).boundingBox()));
    assert.ok(picture.x + picture.width <= listing.x && picture.y + picture.height <= 560 && picture.height > 300);

    await page.setViewportSize({ width: 340, height: 700 });
    const width = () =>
      page.evaluate(() =>
        Math.max(document.documentElement.scrollWidth, document.getElementById('siteBar').scrollWidth),
      );
    assert.equal(await width(), 340);
    await page.click('#siteBar >> text=Manual');
    for (const name of ['rigid-bodies', 'performance', 'reference']) {
      await page.click('#showContents');
      await page.click(`#siteContents a[href="${name}.html"]`);
      await page.waitForURL(new RegExp(`${name}.html$`));
      assert.equal(await width(), 340, name);
    }
  },
);
