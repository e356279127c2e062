// What an editor shows when the pointer rests on a name.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PROJECT } from '../../support/needs.js';

/** Classes that users are handed, and do not import. */
const HANDLES = [
  'Actuator',
  'ForceGenerator',
  'SimJoint',
  'StructureGraph',
  'Robot',
  'Motor',
  'Mechanism',
  'Shooter',
  'Intake',
];

const TYPES = join(PROJECT, 'bindings/types');
const declarations = readdirSync(TYPES, { recursive: true })
  .filter((name) => name.endsWith('.d.ts'))
  .map((name) => readFileSync(join(TYPES, name), 'utf8'))
  .join('\n');
const { exports } = JSON.parse(readFileSync(join(PROJECT, 'package.json')));

const COMMENT = String.raw`(?:/\*\*(?<comment>(?:(?!\*/)[^])*)\*/\s*)?`;

/** It has words of its own, or words after a parameter's name. */
const describes = (comment = '') => /^[\s*]*[^\s*@]|@param \{.*\} \S+ \S/.test(comment);

function undescribedIn(name) {
  const declared = new RegExp(
    `${COMMENT}^export declare (?:class ${name}\\b.*(?<body>[^]*?)^\\}|\\w+ ${name}\\b)`,
    'gm',
  );
  // An inner function may share a public one's name.
  const found = [...declarations.matchAll(declared)].find(({ groups }) => describes(groups.comment));
  if (!found) return [name];
  const member = new RegExp(`${COMMENT}(?<=^ {4})(?:static |get |readonly )*(?<member>\\w+)\\??[(<:]`, 'gm');
  return [...(found.groups.body ?? '').matchAll(member)]
    .filter(({ groups }) => groups.member !== 'constructor' && !describes(groups.comment))
    .map(({ groups }) => `${name}.${groups.member}`);
}

for (const [entry, target] of Object.entries(exports)) {
  if (!target.default?.endsWith('.js')) continue;
  const specifier = `mangonel${entry.slice(1)}`;
  test(`all that ${specifier} exports is described`, async () => {
    assert.deepEqual(Object.keys(await import(specifier)).flatMap(undescribedIn), []);
  });
}

test('so are the handles, and an inner class is found wanting', () => {
  assert.deepEqual(HANDLES.flatMap(undescribedIn), []);
  assert.ok(undescribedIn('ByteReader').includes('ByteReader.int32'));
});
