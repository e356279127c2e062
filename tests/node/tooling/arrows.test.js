// Which folder may use which, as docs/architecture.md has it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { test } from 'node:test';
import { outputOf } from '../../support/commands.js';
import { PROJECT } from '../../support/needs.js';
import { slowTest } from '../../support/tiers.js';

/** Pieces have the same shapes as bodies. These know no world, and may use each other. */
const SHAPE_FILES = ['abi', 'colliders', 'geometry', 'material', 'meshes', 'ranges'].map(
  (name) => `bindings/rigid/${name}.js`,
);

/**
 * Each may use itself, those that it lists, and whatever they may. A path belongs to the first that holds it, and a
 * public or generated header to the folder of its name. `src/structure` itself has only what that engine's hosts see.
 */
const USES = {
  'src/base/files': ['src/base'],
  'src/base': [],
  'src/geometry/solids': ['src/geometry/query'],
  'src/geometry/collision': ['src/geometry/query'],
  'src/geometry/query': ['src/geometry/meshes'],
  'src/geometry/meshes': ['src/geometry/shapes'],
  'src/geometry/shapes': ['src/geometry'],
  'src/geometry': ['src/base'],

  'src/structure/graph': ['src/structure'],
  'src/structure/state': ['src/structure/graph'],
  'src/structure/flow': ['src/structure/state'],
  'src/structure/edit': ['src/structure/state'],
  'src/structure/queries': ['src/structure/edit'],
  'src/structure/balance': ['src/structure/edit'],
  'src/structure/events': ['src/structure/balance'],
  'src/structure/save': ['src/structure/edit'],
  'src/structure/regions': ['src/structure/balance'],
  'src/structure': ['src/base/files', 'src/geometry/solids'],
  'src/elastic/multigrid': ['src/base'],
  'src/elastic': ['src/elastic/multigrid', 'src/structure/edit'],

  'src/rigid/state': ['src/include/mangonel/rigid.h', 'src/geometry/collision', 'src/base/files'],
  'src/rigid/dynamics': ['src/rigid/state'],
  'src/rigid/contact': ['src/rigid/dynamics'],
  'src/rigid/joints': ['src/rigid/contact'],
  'src/rigid/batches': ['src/rigid/joints'],
  'src/rigid/joint_solver': ['src/rigid/batches'],
  'src/rigid/solver': ['src/rigid/joint_solver'],
  'src/rigid/api': ['src/rigid/joints'],
  'src/rigid/save': ['src/rigid/api'],
  'src/rigid/host.h': ['src/rigid/state'],
  'src/rigid': ['src/rigid/host.h', 'src/rigid/solver', 'src/rigid/save'],
  'src/include/mangonel/rigid.h': ['src/geometry'],

  'src/character': ['src/rigid/host.h'],

  'src/robot/state': ['src/include/mangonel/robot.h', 'src/rigid/host.h'],
  'src/robot/drive': ['src/robot/state'],
  'src/robot/game': ['src/robot/drive'],
  'src/robot/control': ['src/robot/game'],
  'src/robot/save': ['src/robot/control'],
  'src/robot': ['src/robot/save'],
  'src/include/mangonel/robot.h': ['src/include/mangonel/rigid.h'],

  'src/siege/state': ['src/include/mangonel/siege.h', 'src/rigid/host.h'],
  'src/siege/bodies': ['src/siege/state'],
  'src/siege/loads': ['src/siege/bodies'],
  'src/siege/level': ['src/siege/loads'],
  'src/siege/rubble': ['src/siege/loads'],
  'src/siege/impact': ['src/siege/rubble'],
  'src/siege/strength': ['src/siege/rubble'],
  'src/siege/save': ['src/siege/rubble'],
  'src/siege': ['src/siege/impact', 'src/siege/strength'],
  'src/include/mangonel/siege.h': ['src/include/mangonel/rigid.h', 'src/structure'],

  'src/generated/layouts.c': ['src/wasm'],
  'src/wasm': ['src/character', 'src/robot', 'src/siege'],

  'bindings/runtime': [],
  shapes: ['bindings/runtime'],
  'bindings/structure': ['shapes'],
  'bindings/rigid': ['shapes'],
  'bindings/character': ['bindings/rigid'],
  'bindings/robot': ['bindings/rigid'],
  'bindings/siege': ['bindings/structure', 'bindings/rigid'],
  'bindings/index.js': ['bindings/siege', 'bindings/character', 'bindings/robot'],
  'bindings/formats': ['bindings/index.js', 'fast-png', 'fflate', 'nbtify'],
  'bindings/frc': ['bindings/index.js', '@msgpack/msgpack', 'ws'],
  'bindings/replay': ['bindings/index.js'],
  'bindings/scenes': ['bindings/formats'],
  'bindings/mesh': ['bindings/formats'],
  'bindings/models/gltf': [
    'bindings/models',
    ...['@gltf-transform/core', '@gltf-transform/extensions', 'jpeg-js', 'meshoptimizer'],
  ],
  'bindings/models/index.js': ['bindings/models/gltf'],
  'bindings/models': ['bindings/formats'],
  'bindings/three': ['bindings/mesh', 'bindings/models', 'three'],
  'bindings/react': ['bindings/three', 'react', '@react-three/fiber'],
  'bindings/cli': [
    'bindings/frc',
    'bindings/mesh',
    'bindings/models/index.js',
    'bindings/replay',
    'bindings/scenes',
    'node',
  ],
  'bindings/testing': ['bindings/cli'],
  'web/common/vectors.js': ['mangonel'],
  'web/common/fittings.js': ['web/common/vectors.js'],
  'web/common': ['web/common/fittings.js', 'three', 'idb'],
  'web/build': ['web/common'],
  'web/manual': ['minisearch'],
  'web/gallery': ['web/manual', 'mangonel', 'three', 'react', 'react-dom', '@react-three/fiber', '@babylonjs/core'],
  'web/robots': ['web/common', 'uplot'],
  'web/siege/rules': ['web/common/fittings.js'],
  'web/siege': ['web/siege/rules', 'web/common'],
};
/** `addCharacter` and `addRobot` are methods of the world. */
const EXCEPTIONS = ['bindings/rigid/world.js uses bindings/character', 'bindings/rigid/world.js uses bindings/robot'];

/** What a host.h includes is not thereby open to those who include it. */
const isHidden = (used, from) => used === 'src/rigid/state' && !from.startsWith('src/rigid');
const MOST_FILES = 30;

const reachOf = (folder) => [folder, ...(USES[folder] ?? []).flatMap(reachOf)];
const pathsIn = (top) =>
  readdirSync(join(PROJECT, top), { recursive: true }).map((name) => `${top}/${name.replaceAll('\\', '/')}`);

function folderOf(path) {
  if (SHAPE_FILES.includes(path)) return 'shapes';
  const [, header] = path.match(/^src\/(?:include\/mangonel|mangonel|generated)\/(\w+)\.h$/) ?? [];
  if (header === 'colliders' || header === 'queries') return 'src/include/mangonel/rigid.h';
  if (['rigid', 'robot', 'siege'].includes(header)) return `src/include/mangonel/${header}.h`;
  if (header === 'pieces') return 'src/structure';
  if (header) return `src/${header === 'save' ? 'base' : header}`;
  return Object.keys(USES).find((folder) => `${path}/`.startsWith(`${folder}/`)) ?? path.match(/^(@[^/]+\/)?[^/:]+/)[0];
}

function usedBy(path, text) {
  if (!/\.jsx?$/.test(path)) return [...text.matchAll(/^#include "(.*)"/gm)].map(([, header]) => `src/${header}`);
  const code = text.replace(/\/\*[\s\S]*?\*\//g, '');
  const names = [...code.matchAll(/(?:^import|^(?:import|export|\}).* from|\bimport\() ?'([^']+)'/gm)].map(
    ([, name]) => name,
  );
  return names.map((name) => (name.startsWith('.') ? posix.join(posix.dirname(path), name) : name));
}

function wrongWays(path, text) {
  const allowed = reachOf(folderOf(path));
  return [...new Set(usedBy(path, text).map(folderOf))]
    .filter((used) => !allowed.includes(used) || isHidden(used, path))
    .map((used) => `${path} uses ${used}`);
}

test('arrows between folders point one way', () => {
  const paths = ['src', 'bindings', 'web']
    .flatMap(pathsIn)
    .filter((path) => /\.(c|h|jsx?)$/.test(path) && !/vite/.test(path));
  assert.deepEqual(
    paths.flatMap((path) => wrongWays(path, readFileSync(join(PROJECT, path), 'utf8'))),
    EXCEPTIONS,
  );
});

test('one that points the wrong way is found', () => {
  for (const [path, text] of [
    ['src/structure/a.c', '#include "mangonel/rigid.h"'],
    ['src/geometry/shapes/a.c', '#include "mangonel/rigid.h"'],
    ['src/rigid/dynamics/a.c', '#include "rigid/contact/pair.h"'],
    ['src/robot/a.c', '#include "rigid/state/world.h"'],
    ['src/siege/a.c', '#include "structure/graph/graph.h"'],
    ['src/siege/bodies/a.c', '#include "siege/rubble/chunks.h"'],
    ['bindings/siege/a.js', "const { readLevel } = await import('../formats/index.js');"],
    ['bindings/runtime/a.js', "import {\n  readFileSync,\n} from 'node:fs';"],
    ['web/siege/a.js', "import { init } from '../../bindings/index.js';"],
    ['web/siege/rules/a.js', "import { Ray } from 'three';"],
  ])
    assert.equal(wrongWays(path, text).length, 1, path);
});

test(`no folder of src has over ${MOST_FILES} files`, () => {
  const folders = pathsIn('src')
    .filter((path) => /\.[ch]$/.test(path))
    .map(posix.dirname);
  const isFull = (folder) => folders.filter((each) => each === folder).length > MOST_FILES;
  assert.deepEqual([...new Set(folders)].filter(isFull), []);
});

slowTest('every header stands alone, and all can be included together', () => {
  const headers = pathsIn('src').filter((path) => path.endsWith('.h'));
  const compile = (...args) =>
    outputOf(process.env.CC ?? 'cc', ['-std=c17', '-fsyntax-only', '-Isrc', '-Isrc/include', ...args], {
      cwd: PROJECT,
    });
  compile('-xc', ...headers);
  compile(...headers.flatMap((header) => ['-include', header]), 'src/base/alloc.c');
});
