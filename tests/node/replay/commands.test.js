// No call can be forgotten: the list of commands is held to the C headers, and the bindings to the list.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { COMMANDS, STEPS } from '../../../bindings/replay/commands.js';
import { PROJECT } from '../../support/needs.js';

/** They take an engine that is not const, to solve or to lend a list, and change nothing that can be seen. */
const READS = `structure_save structure_solve structure_get_node structure_neighbors structure_nodes_in
  structure_solve_changes structure_unsupported structure_changed_regions structure_preview structure_assess
  structure_balance structure_tipping structure_predict_collapse structure_weak_points structure_crack_at
  structure_design structure_joints structure_struts structure_stress_digests structure_stress_stamp
  structure_weak_joins structure_get_piece structure_pieces structure_bonds structure_explicit_bonds
  body_get_surface body_get_dynamic_mass
  body_get_contacts world_raycast_all world_cast_shape world_nearest world_nearest_all
  world_save world_clone world_get_bodies world_get_poses world_get_forces world_get_joints world_overlap world_debug_lines
  world_get_characters world_get_robots world_get_pieces robot_predict_shot
  siege_save siege_clone siege_structure siege_world siege_burning siege_raycast siege_blocks_of siege_struts_of
  siege_flames siege_foundations siege_pieces_of siege_shape_of structure_snapshot world_snapshot siege_snapshot`
  .split(/\s+/)
  .map((name) => `mg_${name}`);
/** A replay stands in for the callback. */
const NO_INPUTS = ['mg_world_set_force_callback'];

function sourcesIn(folder, pattern) {
  const files = readdirSync(join(PROJECT, folder), { recursive: true }).filter((name) => pattern.test(name));
  return files.map((name) => readFileSync(join(PROJECT, folder, name), 'utf8')).join('\n');
}

const DECLARED = new Map(
  Array.from(
    sourcesIn('src/include', /\.h$/).matchAll(/MG_API mg_status (\w+)\(mg_(structure|world|siege) \*\w+([^)]*)\)/g),
    ([, name, part, rest]) => [name, { part, parameters: rest.split(',').slice(1) }],
  ),
);

test('every function that can change an engine is a command that replays can hold', () => {
  const changing = [...DECLARED.keys()].filter((name) => ![...READS, ...STEPS, ...NO_INPUTS].includes(name));
  assert.deepEqual([...COMMANDS.keys()].sort(), changing.sort());
});

test('each has the parameters that its header gives it', () => {
  const kindInC = (text) => (!text.includes('*') ? 'number' : text.includes('const') ? 'pointer' : 'result');
  const KINDS = { number: 'number', count: 'number', struct: 'pointer', array: 'pointer', result: 'result' };
  for (const [name, { part, parameters }] of COMMANDS) {
    const declared = DECLARED.get(name);
    assert.deepEqual(
      [part, parameters.map(([, { kind }]) => KINDS[kind])],
      [declared.part, declared.parameters.map(kindInC)],
      name,
    );
    for (const [index, [label, { kind, layout, asLongAs }]] of parameters.entries()) {
      if (kind === 'number') assert.equal(layout.scalar === 'f64', /double/.test(declared.parameters[index]), name);
      if (kind === 'array')
        assert.ok(asLongAs || parameters.some(([, { of }]) => of === label), `${name} counts ${label}`);
    }
  }
});

test('the bindings make no command by way of a query', () => {
  const queries = sourcesIn('bindings', /\.js$/).matchAll(/(?:query\(|'query', |[^.]\bcall\()'(\w+)'/g);
  const names = Array.from(queries, ([, name]) => name);
  assert.ok(names.length > 30);
  assert.deepEqual(
    names.filter((name) => COMMANDS.has(name) || STEPS.includes(name)),
    [],
  );
});
