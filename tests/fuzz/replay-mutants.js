// Replays with a right checksum, and with values, rows, columns or tables changed.
import { Recorder } from 'mangonel/replay';
import { readTables, writeTables } from '../../bindings/replay/tables.js';
import { play, SCENES } from '../goldens/scenes.js';
import { fixture } from '../support/frc/robots.js';
import { pick } from './mutate.js';

const ODD_NUMBERS = [
  0,
  1,
  -1,
  2,
  0.5,
  5e-324,
  1e-6,
  64,
  1e4,
  1e8,
  -1e8,
  1e9,
  1e12,
  1e18,
  1e300,
  2 ** 20,
  2 ** 31 - 1,
  2 ** 32 - 1,
  2 ** 53,
  Infinity,
  -Infinity,
  NaN,
];

function record(scene, ticks) {
  const engine = scene.setup();
  const recorder = new Recorder(engine);
  play(scene, engine, 0, ticks);
  return recorder.stop();
}

/** Ticks cost far more than inputs, so each replay's are brought forward into the first few. */
function hurried(bytes) {
  const { tables } = readTables(bytes);
  const ends = tables.get('replay').columns;
  const ticksPerTick = Math.max(1, ends.get('endTick').values[0] / 6);
  tables.delete('hashes');
  for (const { columns } of tables.values()) {
    const column = columns.get('tick') ?? columns.get('endTick');
    if (column) column.values = column.values.map((tick) => Math.floor(tick / ticksPerTick));
  }
  const hashes = readTables(bytes).tables.get('hashes');
  return hashes ? tables.set('hashes', hashes) : tables;
}

let originals;

function changeTables(draw, tables) {
  const [name, table] = pick(draw, [...tables]);
  const [columnName, column] = pick(draw, [...table.columns]) ?? [];
  if (!column) return;
  const { values } = column;
  const at = draw(values.length);
  const odd = () =>
    pick(draw, [pick(draw, ODD_NUMBERS), values[at] + 1, -values[at], values[at] * 1000, pick(draw, values)]);
  const changeShape = pick(draw, [
    () => tables.delete(name),
    () => table.columns.delete(columnName),
    () => tables.set(pick(draw, [...tables.keys(), 'gaveUp', '__proto__']), table),
    () => Object.assign(column, { coding: 'double' }).values.fill(odd(), at, at + 1),
    () => {
      table.rows--;
      for (const each of table.columns.values()) each.values = each.values.subarray(each.width);
    },
  ]);
  if (draw(6) === 0) changeShape();
  else if (draw(4) === 0) values.fill(odd());
  else values[at] = odd();
}

export function mutatedReplay(draw) {
  originals ??= [
    ...['structure', 'world', 'siege', 'additions', 'gate', 'resumed'].map((name) => fixture(`${name}.replay`)),
    record(SCENES.elastic, 30),
    record(SCENES.elasticSiege, 300),
    record(SCENES.robots, 101),
    record(SCENES.yard, 41),
  ].map(hurried);
  const tables = structuredClone(pick(draw, originals));
  for (let changes = 1 + draw(4); changes > 0; changes--) changeTables(draw, tables);
  return writeTables('replay', tables);
}
