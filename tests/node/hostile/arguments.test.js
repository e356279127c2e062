// Calls every public function wrongly, in every way that we can think of.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, MangonelError } from 'mangonel';
import { EXAMPLES } from '../../support/hostile/examples.js';
import { FUNCTIONS } from '../../support/hostile/functions.js';
import { createSpecimens } from '../../support/hostile/specimens.js';
import { slowTest } from '../../support/tiers.js';

await init();

const ENGINES = ['StructureEngine', 'SimWorld', 'SiegeWorld'];
/** No argument anywhere may be one of these. */
const NEVER_RIGHT = { NaN: NaN, symbol: Symbol('odd'), bigint: 1n };
/** Some arguments may be these. Then the call must leave all sound. */
const SELDOM_RIGHT = {
  Infinity: Infinity,
  '-Infinity': -Infinity,
  huge: 1e300,
  '2³²': 2 ** 32,
  large: 9999,
  tiny: 5e-324,
  fraction: 0.5,
  negative: -1,
  zero: 0,
  undefined: undefined,
  null: null,
  string: '1',
  object: {},
  array: [],
  function() {},
  boolean: true,
};
/** Where a value that is never right elsewhere means something, or a part of a trajectory is only passed along. */
const TAKES_ANYTHING =
  /^(DataLog\.append 2|NetworkTablesClient\.set 2) is NaN|^(mirrorTrajectory|robotForTrajectory) 0\./;

const isData = (value) => Array.isArray(value) || value?.constructor === Object;

/** Each path into the arguments, as a list of keys. */
const pathsIn = (data) =>
  Object.entries(data).flatMap(([key, value]) => [
    [key],
    ...(isData(value) ? pathsIn(value) : []).map((path) => [key, ...path]),
  ]);

const withValue = (data, [key, ...rest], value) =>
  Object.assign(Array.isArray(data) ? [...data] : { ...data }, {
    [key]: rest.length > 0 ? withValue(data[key], rest, value) : value,
  });

/** A function that is ready to be called on specimens of its own. */
function prepare(entry) {
  const { specimens, made } = createSpecimens();
  const [call, args] = [entry.bind(specimens), entry.argumentsFor(specimens)];
  const engines = () => ENGINES.map((name) => made[name]).filter(Boolean);
  const hashes = () => engines().map((engine) => engine.hash());
  function dispose(result) {
    for (const each of [result, made.NetworkTablesClient, made.HalSimLink, made.Replay, ...engines()])
      each?.[Symbol.dispose]?.();
  }
  return { call, args, made, engines, hashes, dispose };
}

async function attempt(call, args) {
  try {
    return { result: await call(...args) };
  } catch (error) {
    return { error };
  }
}

/** It goes on, holds no NaN, and can be saved and opened. */
function assertSound(engine) {
  for (let tick = 0; tick < 2; tick++) engine.step ? engine.step() : engine.settle();
  const bodies = (engine.world ?? engine).getBodies?.() ?? [];
  assert.ok(
    bodies.every((body) => Number.isFinite(body.getPosition().x + body.getRotation().w)),
    'a pose is not finite',
  );
  const copy = engine.constructor.load(engine.save());
  assert.equal(copy.hash(), engine.hash());
  copy.dispose();
}

/** What is wrong with a call's outcome, if anything. */
function faultIn({ error, result }, { engines, hashes, made }, before) {
  try {
    if (error) assert.ok(error instanceof MangonelError, `${error}`);
    if (error) return assert.deepEqual(hashes(), before, 'a refused call changed a hash');
    if (made.SimBodyBuilder && result === made.SimBodyBuilder) return undefined;
    for (const engine of [...engines(), ...(ENGINES.includes(result?.constructor.name) ? [result] : [])])
      assertSound(engine);
  } catch (fault) {
    return fault.message.split('\n')[0];
  }
  return undefined;
}

test('every function that takes arguments has an example, which works', async () => {
  const wanted = FUNCTIONS.filter(({ isBare }) => !isBare).map(({ name }) => name);
  assert.deepEqual(Object.keys(EXAMPLES).sort(), [...new Set(wanted)].sort());
  for (const entry of FUNCTIONS) {
    const { call, args, dispose } = prepare(entry);
    const { error, result } = await attempt(call, args);
    assert.equal(error, undefined, `${entry.label}: ${error}`);
    dispose(result);
  }
});

slowTest('a bad value anywhere in any argument is refused with a code, and changes nothing', async () => {
  const faults = [];
  for (const entry of FUNCTIONS) {
    let bench = prepare(entry);
    for (const path of pathsIn(bench.args)) {
      for (const [label, value] of Object.entries({ ...NEVER_RIGHT, ...SELDOM_RIGHT })) {
        const where = `${entry.label} ${path.join('.')} is ${label}`;
        const before = bench.hashes();
        const outcome = await attempt(bench.call, withValue(bench.args, path, value));
        const isLetThrough = !outcome.error && label in NEVER_RIGHT && !TAKES_ANYTHING.test(where);
        const fault = isLetThrough ? 'it was accepted' : faultIn(outcome, bench, before);
        if (fault) faults.push(`${where}: ${fault}`);
        if (outcome.error && !fault) continue;
        bench.dispose(outcome.result);
        bench = prepare(entry);
      }
    }
    bench.dispose();
  }
  assert.deepEqual(faults, []);
});

const UPSETS = {
  'its engine is disposed of': ({ engines }) => engines().map((engine) => engine.dispose()),
  'its bodies are removed': ({ engines }) =>
    engines().flatMap((engine) =>
      (engine.world ?? engine).getBodies?.().map((body) => (engine.world ?? engine).removeBody(body)),
    ),
  'it is disposed of itself': ({ made }) => Object.values(made).map((each) => each.dispose?.()),
};

for (const [upset, cause] of Object.entries(UPSETS)) {
  test(`every function works or throws a code once ${upset}`, async () => {
    const faults = [];
    for (const entry of FUNCTIONS) {
      const bench = prepare(entry);
      cause(bench);
      const { error, result } = await attempt(bench.call, bench.args);
      if (error && !(error instanceof MangonelError)) faults.push(`${entry.label}: ${error}`);
      bench.dispose(result);
    }
    assert.deepEqual(faults, []);
  });
}

/** Each calls `inside` from a callback of an engine, if it is of the kind that has such a callback. */
const CALLBACKS = {
  'a force generator'(engine, inside) {
    const world = engine.world ?? engine;
    const generator = world.addForceGenerator?.(inside);
    world.step?.();
    return () => generator && world.removeForce(generator);
  },
  'a listener': (engine, inside) =>
    void (engine.structure ?? engine).breakBlock?.(1, 2, 0, { onCascadeComplete: inside }),
  'an edit': (engine, inside) => void (engine.structure ?? engine).edit?.(inside),
};

for (const [callback, enter] of Object.entries(CALLBACKS)) {
  test(`every function works or throws a code inside ${callback}`, async () => {
    const faults = [];
    for (const entry of FUNCTIONS) {
      const bench = prepare(entry);
      const outcomes = [];
      for (const engine of bench.engines()) {
        const inside = () => void outcomes.push(attempt(bench.call, bench.args));
        outcomes.push(attempt(() => enter(engine, inside)?.(), []));
      }
      const errors = (await Promise.all(outcomes)).map(({ error }) => error).filter(Boolean);
      const fault =
        errors.find((error) => !(error instanceof MangonelError)) ??
        (/dispose/.test(entry.name) ? undefined : faultIn({}, bench));
      if (fault) faults.push(`${entry.label}: ${fault}`);
      for (const { result } of await Promise.all(outcomes)) if (result?.close) result.close();
      bench.dispose();
    }
    assert.deepEqual(faults, []);
  });
}
