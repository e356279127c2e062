// Every sample in the README and the docs, against the tarball.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, test } from 'node:test';
import { outputOf, run } from '../../support/commands.js';
import { towerFile } from '../../support/formats/vox.js';
import { houseFile } from '../../support/models/house.js';
import { PROJECT } from '../../support/needs.js';
import { consumer, env } from '../../support/package/consumer.js';
import { programsIn } from '../../support/package/samples.js';

const cwd = consumer({ after }, { links: ['three', '@types/three', '@types/node'] });
writeFileSync(join(cwd, 'tower.vox'), towerFile());
writeFileSync(join(cwd, 'house.glb'), houseFile());
cpSync(join(PROJECT, 'examples/editor/main.js'), join(cwd, 'editor-example.js'));

const pages = readdirSync(join(PROJECT, 'docs')).filter((name) => name.endsWith('.md'));
const samples = ['README.md', ...pages.map((name) => `docs/${name}`)].flatMap((page) =>
  programsIn(readFileSync(join(PROJECT, page), 'utf8')).map(({ line, code }) => {
    const file = `${basename(page, '.md')}-${line}.js`;
    writeFileSync(join(cwd, file), code);
    return { file, place: `${page}:${line}` };
  }),
);

test('a sample continues the one above unless it imports, and a setup that imports opens the next', () => {
  const shown = (code) => `\`\`\`js\n${code}\n\`\`\`\n`;
  const page = `${shown("import 'a';\nA")}${shown('B')}<!-- setup\nimport 'c';\nC\n-->\n${shown("import 'd';\nD")}`;
  const programs = programsIn(page).map(({ line, code }) => [line, code.replace(/\s|export \{\};/g, '')]);
  assert.deepEqual(programs, [
    [1, "import'a';A{B}"],
    [8, "import'c';import'd';C{D}"],
  ]);
  assert.ok(samples.length >= 10);
});

// As on a user's own machine, where a first run may write its golden file.
const options = { cwd, env: { ...env, CI: '' }, timeout: 120_000 };
for (const { file, place } of samples) {
  test(`the sample at ${place} runs`, () => outputOf(process.execPath, [file], options));
}

for (const [module, moduleResolution] of [
  ['nodenext', 'nodenext'],
  ['preserve', 'bundler'],
]) {
  test(`every sample passes strict type checks under ${moduleResolution} resolution, as do the package's own types`, () => {
    const compilerOptions = {
      strict: true,
      checkJs: true,
      noEmit: true,
      skipLibCheck: false,
      target: 'es2022',
      types: ['node'],
    };
    const settings = { compilerOptions: { ...compilerOptions, module, moduleResolution }, include: ['*.js'] };
    writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify(settings));
    const { status, stdout } = run(join(PROJECT, 'node_modules/.bin/tsc'), [], { cwd, env });
    assert.deepEqual([stdout, status], ['', 0]);
  });
}
