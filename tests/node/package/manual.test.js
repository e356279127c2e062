import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { PROJECT } from '../../support/needs.js';

const read = (path) => readFileSync(join(PROJECT, path), 'utf8');
const PAGES = readdirSync(join(PROJECT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const anchorsIn = (path) =>
  [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link in the manual leads somewhere, and the README lists every page', () => {
  for (const page of ['README.md', 'CONTRIBUTING.md', ...PAGES]) {
    for (const [link, file, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      assert.ok(
        existsSync(join(PROJECT, target)) && (!anchor || anchorsIn(target).includes(anchor)),
        `${page}: ${link}`,
      );
    }
  }
  assert.deepEqual(
    PAGES.filter((page) => !read('README.md').includes(`(${page})`)),
    [],
  );
});

test('every error code has its row', () => {
  const codesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, code]) => code).sort();
  const declared = read('tests/surface/javascript.txt').match(/^type ErrorCode.*/m)[0];
  assert.deepEqual(codesIn(read('docs/limits.md'), /^\| `([A-Z_]+)` /gm), codesIn(declared, /'(\w+)'/g));
});
