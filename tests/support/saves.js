// Small states to save, and forgeries of files that have a right checksum.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crc32 } from 'node:zlib';
import { readTables, writeTables } from '../../bindings/replay/tables.js';
import { play, SCENES } from '../goldens/scenes.js';
import { slowTest } from './tiers.js';

/** A golden scene after so many ticks. */
export function sceneAt(name, ticks) {
  const engine = SCENES[name].setup();
  play(SCENES[name], engine, 0, ticks);
  return engine;
}

/** Changes a copy of a file's bytes through a DataView, and makes its checksum right again. */
export function resealed(file, change) {
  const bytes = file.slice();
  const data = new DataView(bytes.buffer);
  change(data);
  data.setUint32(8, crc32(bytes.subarray(12)), true);
  return bytes;
}

export const fromOtherPhysics = (file) => resealed(file, (data) => data.setUint32(16, 0xfffffff0, true));

/** Lets `change` edit the tables. It is also given a function for the values of 'table.column'. */
export function forged(file, change) {
  const { kind, tables } = readTables(file);
  const valuesOf = (table, column) => tables.get(table).columns.get(column).values;
  change(valuesOf, tables);
  return writeTables(kind, tables);
}

export function assertRefusal(run, code, message) {
  assert.throws(run, (error) => {
    assert.equal(error.code, code, error.stack);
    assert.match(error.message, message);
    return true;
  });
}

/** The double just above a positive one. */
export function nextUp(value) {
  const data = Float64Array.of(value);
  new BigUint64Array(data.buffer)[0]++;
  return data[0];
}

/** Events as plain data, with ids for handles, so that those of two worlds can be compared. */
export const plainEvents = (events) =>
  events.map((event) => Object.fromEntries(Object.entries(event).map(([key, value]) => [key, value?.id ?? value])));

const LONG_SCENES = ['avalanche', 'great', 'hamlet', 'robots', 'siege', 'throng'];

/** `test`, or `slowTest` for a golden scene that takes seconds when it is saved or read at every tick. */
export const testOfScene = (name) => (LONG_SCENES.includes(name) ? slowTest : test);
