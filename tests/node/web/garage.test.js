// How the robots' page keeps the visitor's design: in storage, among tabs, and through drivetrains and paths.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init } from 'mangonel';
import { DeployFolder } from 'mangonel/frc';
import { designFrom } from '../../../web/robots/design.js';
import { checkChoices, FIELDS } from '../../../web/robots/design-fields.js';
import { Garage } from '../../../web/robots/garage.js';
import { Match } from '../../../web/robots/match.js';
import { withChange, withPath } from '../../../web/robots/setup.js';
import { distance, fixture, straightPath } from '../../support/frc/robots.js';
import { FakeStorage } from '../../support/site/fake-browser.js';

await init();

let clock = 0;
/** `session` is what the tab begins by remembering, as after a reload or when it is a duplicate. */
function openTab(local, session = {}) {
  const own = new FakeStorage(session);
  const garage = new Garage({ local: () => local, session: () => own, now: () => ++clock });
  return Object.assign(garage, { opened: garage.open(), reload: () => openTab(local, own) });
}
const listed = (garage) => garage.list().designs.map(({ choices }) => choices);

test('each tab comes back to its own design, a new tab opens the latest, and none is overwritten', () => {
  const local = new FakeStorage();
  const first = openTab(local);
  first.keep({ mass: 39 });
  first.keep({ mass: 40 });
  const [second, duplicate, idle] = [openTab(local), first.reload(), openTab(local)];
  assert.deepEqual([first.opened, second.opened], [{}, { mass: 40 }]);
  second.keep({ mass: 40, gearing: 9 });
  duplicate.keep({ drivetrain: 'tank' });
  const all = [{ drivetrain: 'tank' }, { mass: 40, gearing: 9 }, { mass: 40 }];
  assert.deepEqual(
    [duplicate, second, first, idle].map((tab) => tab.reload().opened),
    [...all, { mass: 40 }],
  );
  assert.deepEqual([openTab(local).opened, listed(openTab(local))], [all[0], all]);
});

test('a design that is set aside stays in the list, where equal designs show once', () => {
  const tab = openTab(new FakeStorage());
  for (const choices of [{ mass: 40, others: 1 }, {}, { others: 1, mass: 40 }]) {
    tab.keep(choices);
    tab.setAside();
  }
  assert.deepEqual(listed(tab), [{ mass: 40, others: 1 }, {}]);
});

test('deleting a design removes all its copies and nothing else, and another tab keeps the one in its hand', () => {
  const local = new FakeStorage({ 'mangonel.robot.torn': '{' });
  const [tab, other] = [openTab(local), openTab(local)];
  other.keep({ others: 1, mass: 40 });
  for (const choices of [{ mass: 40 }, { mass: 40, others: 1 }]) {
    tab.setAside();
    tab.keep(choices);
  }
  tab.remove({ mass: 40, others: 1 });
  assert.deepEqual([listed(tab), local['mangonel.robot.torn']], [[{ mass: 40 }], '{']);
  assert.deepEqual(other.reload().opened, { mass: 40, others: 1 });
});

test('version 1 opens, and what is damaged or foreign is named and left as it is', () => {
  const good = JSON.parse(fixture('robot-design.json'));
  const changed = (fields) => JSON.stringify({ ...good, changedAt: good.changedAt + 1, ...fields });
  for (const [text, reason] of [
    [changed().slice(0, 30), /cut short/],
    ['null', /not a design/],
    [changed({ format: 'mangonel-level' }), /not a design/],
    [changed({ version: 2 }), /newer version/],
    [changed({ version: undefined }), /version cannot/],
    [changed({ changedAt: 1e300 }), /time/],
    [changed({ changedAt: '2026-01-01' }), /time/],
    [changed({ choices: [] }), /choices/],
    [changed({ choices: { toString: 1 } }), /does not know/],
    [changed({ choices: { mass: -1 } }), /"mass" must be a number from 20 to 90/],
    [changed({ choices: { mass: '40' } }), /"mass"/],
    [changed({ choices: { motor: 'constructor' } }), /"motor" must be one of KRAKEN_X60/],
  ]) {
    const local = new FakeStorage({ 'mangonel.robot.a': JSON.stringify(good), 'mangonel.robot.b': text, other: '{' });
    const tab = openTab(local, { 'mangonel.robot': text });
    assert.deepEqual(tab.opened, good.choices);
    tab.keep({ mass: 50 });
    const [unreadable, ...others] = tab.list().unreadable;
    assert.match(unreadable.reason, reason);
    assert.deepEqual([local['mangonel.robot.b'], unreadable.text, others], [text, text, []]);
  }
});

test('storage that is full or blocked is reported, and the page still opens', () => {
  const full = openTab(new FakeStorage({}, () => true));
  assert.deepEqual([full.keep({ mass: 40 }), full.reload().opened], [false, { mass: 40 }]);
  const refuse = () => assert.fail('blocked');
  const blocked = new Garage({ local: refuse, session: refuse });
  assert.deepEqual([blocked.open(), blocked.keep({ mass: 40 })], [{}, false]);
});

const matchOf = ({ choices, path }) => new Match(designFrom(choices), path);
function configOf(setup) {
  const match = matchOf(setup);
  const config = match.robot.getConfig();
  match.dispose();
  return config;
}

test('the ends of every range can be stored, and make a robot', () => {
  const ranges = Object.entries(FIELDS).filter(([, field]) => field.range);
  for (const drivetrain of ['swerve', 'tank'])
    for (const end of [0, 1]) {
      const choices = { drivetrain, ...Object.fromEntries(ranges.map(([name, { range }]) => [name, range[end]])) };
      assert.equal(configOf({ choices: checkChoices(choices) }).mass, [20, 90][end]);
    }
});

test('a change of drivetrain keeps what was set, and the rest follows the reference robot', () => {
  const swerve = [{ mass: 40 }, { friction: 1.5 }, { others: 0 }].reduce(withChange, { choices: {} });
  const tank = withChange(swerve, { drivetrain: 'tank' });
  const { drivetrain, mass, friction, gearing } = configOf(tank);
  assert.deepEqual([drivetrain, mass, friction, gearing], ['tank', 40, 1.5, 10.71]);
  assert.deepEqual(configOf(withChange(tank, { drivetrain: 'swerve' })), configOf(swerve));
});

const LINE = new DeployFolder({ 'a.traj': straightPath({ from: [2, 2, 0], move: [1, -1, 1] }) }).read('a.traj');
const PATH = { ...LINE, planned: { drivetrain: 'swerve', mass: 70, length: 0.7 } };

test("a path is run with the visitor's robot, which a change during it reaches", () => {
  const match = matchOf(withChange(withPath({ choices: { mass: 40 } }, PATH), { gearing: 8 }));
  const { mass, gearing, length } = match.robot.getConfig();
  assert.deepEqual([mass, gearing, length], [40, 8, 0.85]);
  for (let tick = 0; tick < 200; tick++) match.step();
  assert.ok(distance(match.robot.getPose2d(), { x: 3, y: 1 }) < 0.05);
});

test("the planned robot keeps its own changes, and leaves the visitor's design alone", () => {
  const choices = { mass: 40 };
  const planned = withChange(withPath({ choices }, PATH, { asPlanned: true }), { gearing: 8 });
  const { mass, gearing, length } = configOf(planned);
  assert.deepEqual([mass, gearing, length, planned.choices], [70, 8, 0.7, choices]);
  assert.deepEqual(withChange(planned, { others: 2 }), { choices: { mass: 40, others: 2 } });
});

test("a tank leaves a swerve's path to the planned robot", () => {
  const choices = { drivetrain: 'tank', mass: 40 };
  const setup = withPath({ choices }, PATH);
  assert.deepEqual([configOf(setup).mass, setup.choices], [70, choices]);
  assert.deepEqual(withChange(withPath({ choices: { mass: 40 } }, PATH), { drivetrain: 'tank' }), { choices });
});
