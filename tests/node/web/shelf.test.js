import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { init, StructureEngine } from 'mangonel';
import { FakeBrowser } from '../../support/site/fake-browser.js';

await init();

const { storage: RELEASE_1 } = JSON.parse(readFileSync(new URL('../../fixtures/site.json', import.meta.url)));
/** Blocks in a first visit's build, and in the one that the fixture has in hand. */
const [STARTER, IN_HAND] = [188, 186];

function browserFor(context, items) {
  const browser = new FakeBrowser(items);
  context.after(() => browser.quit());
  return browser;
}

/** Lays a row of blocks on the ground, clear of the starter. */
function lay(desk, count, z = 5) {
  const stroke = { tool: 'floor', from: { x: 0, y: 0, z }, to: { x: count - 1, y: 0, z }, height: 1 };
  desk.keeper.design.draw(stroke, 'brick');
}

const layAndStore = (desk, ...row) => {
  lay(desk, ...row);
  return desk.keeper.flush();
};
const sizeOf = (desk) => desk.keeper.design.engine.size;
const entryOf = async ({ shelf }, wanted) => (await shelf.list()).find(({ name }) => name === wanted);

/** The number of blocks in each build that is not deleted, by its name. */
async function contentsOf({ shelf }) {
  const builds = (await shelf.list()).filter(({ isDeleted }) => !isDeleted);
  const size = async ({ id }) => StructureEngine.load((await shelf.read(id)).save).size;
  return Object.fromEntries(await Promise.all(builds.map(async (entry) => [entry.name, await size(entry)])));
}

test('a link that is opened in another tab is a build of its own, and each tab comes back to its own', async (t) => {
  const browser = browserFor(t);
  const first = await browser.openBuilder();
  const link = first.keeper.design.engine.save();
  await layAndStore(first, 2);
  const second = await browser.openBuilder();
  await second.add('Shared build', StructureEngine.load(link));
  second.keeper.design.clear();
  await second.keeper.flush();
  assert.deepEqual(await contentsOf(first), { 'Your build': STARTER + 2, 'Shared build': 0 });
  for (const [desk, size] of [
    [first, STARTER + 2],
    [second, 0],
  ]) {
    const again = await desk.reload();
    assert.equal(sizeOf(again), size);
    again.keeper.design.undo();
    assert.equal(sizeOf(again), STARTER);
  }
});

for (const how of ['new', 'duplicated']) {
  test(`a ${how} tab edits a copy, even if it is first, and even once the owner has left`, async (t) => {
    const browser = browserFor(t);
    const owner = await browser.openBuilder();
    await layAndStore(owner, 1);
    const guest = await (how === 'new' ? browser.openBuilder() : owner.duplicate());
    owner.close();
    guest.keeper.design.clear();
    await guest.keeper.flush();
    await layAndStore(guest, 3);
    assert.deepEqual(guest.said, ['forked as Your build 2', 'stored', 'stored']);
    const back = await owner.reload();
    await layAndStore(back, 2);
    assert.deepEqual(await contentsOf(back), { 'Your build': STARTER + 2, 'Your build 2': 3 });
    assert.equal(sizeOf(await guest.reload()), 3);
  });
}

test('where there are no locks, two tabs that edit one build at the same moment both keep their work', async (t) => {
  const browser = Object.assign(browserFor(t), { locks: null });
  const tabs = [await browser.openBuilder(), await browser.openBuilder()];
  await Promise.all(tabs.map((desk, i) => layAndStore(desk, i + 1)));
  assert.deepEqual(await contentsOf(tabs[0]), { 'Your build': STARTER + 1, 'Your build 2': STARTER + 2 });
});

test('the siege gets what a tab shows, though the owner has changed the build since', async (t) => {
  const browser = browserFor(t);
  const [owner, guest] = [await browser.openBuilder(), await browser.openBuilder()];
  await guest.keeper.publish();
  assert.deepEqual(await contentsOf(owner), { 'Your build': STARTER });
  await layAndStore(owner, 4);
  await guest.keeper.publish();
  assert.deepEqual([sizeOf(await guest.reload()), sizeOf(await owner.reload())], [STARTER, STARTER + 4]);
});

test('an edit just before the page closes is kept with its undo, by the owner and by a guest', async (t) => {
  const browser = browserFor(t);
  const tabs = [await browser.openBuilder(), await browser.openBuilder()];
  for (const [i, desk] of tabs.entries()) {
    lay(desk, i + 1);
    assert.ok(desk.close());
  }
  for (const [i, desk] of tabs.entries()) {
    const again = await desk.reload();
    assert.deepEqual([sizeOf(again), again.keeper.design.canUndo], [STARTER + i + 1, true]);
  }
  assert.deepEqual(await contentsOf(tabs[0]), { 'Your build': STARTER + 1, 'Your build 2': STARTER + 2 });
  assert.deepEqual(Object.keys(browser.localStorage), []);
});

test('a hidden page goes on with its own build, after another tab has stored its last edit for it', async (t) => {
  const browser = browserFor(t);
  const hidden = await browser.openBuilder();
  lay(hidden, 1);
  hidden.keeper.rescue();
  assert.equal(sizeOf(await browser.openBuilder()), STARTER + 1);
  await layAndStore(hidden, 2);
  assert.deepEqual(await contentsOf(hidden), { 'Your build': STARTER + 2 });
});

test('a page that Back revives has its build again, and makes a copy only if that has changed', async (t) => {
  const earlier = await browserFor(t).openBuilder();
  for (const count of [0, 5]) {
    earlier.tab.suspend();
    const later = await earlier.duplicate();
    if (count > 0) await layAndStore(later, count, 7);
    later.close();
    earlier.tab.resume();
    await layAndStore(earlier, count + 1);
  }
  assert.deepEqual(await contentsOf(earlier), { 'Your build': STARTER + 1 + 5, 'Your build 2': STARTER + 6 });
});

test('a build is deleted and restored with its undo, but not while another tab has it', async (t) => {
  const browser = browserFor(t);
  const [owner, other] = [await browser.openBuilder(), await browser.openBuilder()];
  await layAndStore(owner, 2);
  const entry = await entryOf(owner, 'Your build');
  for (const forGood of [false, true]) await assert.rejects(other.delete(entry, { forGood }), /another tab/);
  await owner.delete(entry);
  assert.deepEqual(await contentsOf(owner), { 'New build': 0 });
  await owner.shelf.amend(entry.id, { isDeleted: false });
  await owner.open(entry.id);
  owner.keeper.design.undo();
  assert.equal(sizeOf(owner), STARTER);
});

test('a tab that edits a build which was deleted meanwhile keeps its work', async (t) => {
  for (const forGood of [false, true]) {
    const browser = browserFor(t);
    const [owner, guest] = [await browser.openBuilder(), await browser.openBuilder()];
    await owner.delete(await entryOf(owner, 'Your build'), { forGood });
    await layAndStore(guest, 3);
    assert.deepEqual(Object.values(await contentsOf(owner)).sort(), [0, STARTER + 3]);
    assert.equal(sizeOf(await guest.reload()), STARTER + 3);
  }
});

test('new builds get names of their own, and a name from another tab outlasts later edits', async (t) => {
  const browser = browserFor(t);
  const desk = await browser.openBuilder();
  for (const name of [undefined, ' ', `  ${'🏰'.repeat(99)}`]) await desk.add(name);
  assert.deepEqual(Object.keys(await contentsOf(desk)).sort(), [
    'New build',
    'New build 2',
    'Your build',
    '🏰'.repeat(60),
  ]);
  await (await browser.openBuilder()).rename(desk.keeper.id, ' Keep ');
  await desk.rename(desk.keeper.id, '  ');
  await layAndStore(desk, 1);
  assert.deepEqual([desk.keeper.name, (await contentsOf(desk)).Keep], ['Keep', 1]);
});

test("release 1's builds are brought over once, though two tabs open together, and so is a later one", async (t) => {
  const browser = browserFor(t, RELEASE_1);
  const [desk] = await Promise.all([browser.openBuilder(), browser.openBuilder()]);
  assert.deepEqual(await contentsOf(desk), { 'Your build': IN_HAND, 'Earlier build': 5 });
  assert.deepEqual(Object.keys(browser.localStorage), ['mangonel.stars.seven']);
  browser.localStorage.setItem('mangonel.build', RELEASE_1['mangonel.aside.1798200000000']);
  assert.deepEqual(await contentsOf(desk), { 'Your build': IN_HAND, 'Your build 2': 5, 'Earlier build': 5 });
});

test('what release 1 stored and cannot be read is kept, byte for byte', async (t) => {
  const cutShort = RELEASE_1['mangonel.build'].slice(0, 400);
  const items = { 'mangonel.build': cutShort, 'mangonel.aside.5': 'not base64: é', 'mangonel.unsaved.a': 'null' };
  const desk = await browserFor(t, items).openBuilder();
  assert.deepEqual([desk.said[0], sizeOf(desk)], ['cannot read Your build', STARTER]);
  const others = (await desk.shelf.list()).filter(({ id }) => id !== desk.keeper.id);
  const saves = await Promise.all(others.map(async ({ id }) => Buffer.from((await desk.shelf.read(id)).save)));
  assert.deepEqual(saves, [Buffer.from(cutShort, 'base64url'), Buffer.from('not base64: é'), Buffer.from('null')]);
});

for (const trouble of ['isDatabaseFull', 'isDatabaseBlocked']) {
  test(`with ${trouble}, release 1's builds still open, and edits wait in localStorage`, async (t) => {
    const browser = Object.assign(browserFor(t, RELEASE_1), { [trouble]: true });
    const desk = await browser.openBuilder();
    assert.deepEqual(await contentsOf(desk), { 'Your build': IN_HAND, 'Earlier build': 5 });
    assert.equal(await layAndStore(desk, 2), false);
    const again = await desk.reload();
    assert.equal(sizeOf(again), IN_HAND + 2);
    browser[trouble] = false;
    await layAndStore(again, 3);
    assert.equal(sizeOf(await again.reload()), IN_HAND + 3);
    assert.equal((await contentsOf(again))['Earlier build'], 5);
    assert.deepEqual(Object.keys(browser.localStorage), ['mangonel.stars.seven']);
  });
}

test('with no room anywhere, nothing replaces an edited build until it is exported or there is room', async (t) => {
  const browser = browserFor(t);
  const desk = await browser.openBuilder();
  Object.assign(browser, { isDatabaseFull: true, isLocalStorageFull: true });
  lay(desk, 2);
  await assert.rejects(desk.add(), /Export it first/);
  assert.deepEqual([sizeOf(desk), desk.keeper.rescue(), desk.said.at(-1)], [STARTER + 2, false, 'failed']);
  desk.keeper.noteExport();
  assert.ok(desk.keeper.rescue());
  lay(desk, 3);
  assert.ok(!desk.keeper.rescue());
  browser.isDatabaseFull = false;
  await desk.add();
  assert.deepEqual(await contentsOf(desk), { 'Your build': STARTER + 3, 'New build': 0 });
});
