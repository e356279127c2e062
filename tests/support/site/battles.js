// Actions for the siege page's rules, and a way to win each of its challenges.
import assert from 'node:assert/strict';
import { Battle } from '../../../web/siege/rules/battle.js';
import { settingOf } from '../../../web/siege/rules/scenes.js';

export const point = ([x, y, z]) => ({ x, y, z });

/** From a place on the ground, given as x and z. */
export const shots = (type, [x, z], ...targets) =>
  targets.map((target) => ({ type, from: { x, y: -0.5, z }, target: point(target) }));

export const atCells = (type, ...cells) => cells.map((cell) => ({ type, cell: point(cell) }));

/** Steps a battle or a timeline, and returns what happened. */
export const play = (stepper, ticks) => Array.from({ length: ticks }, () => stepper.step()).flat();

/** A run of dominoes sometimes stops short, or leaves a top on its stump. This shot takes the side towards the next. */
function atFirstTowerLeft({ siege }) {
  const isTall = (x) => siege.raycast({ origin: [x + 1.5, 40, 0], direction: [0, -1, 0] }).point.y > 20;
  const x = [0, 11, 22, 33, 44, 55].find(isTall) ?? 66;
  return shots('boulder', [x + 20, 50], [x + 3, 3, 2])[0];
}

/**
 * By challenge. An attack stops as soon as it is won, so its later shots are its margin. A function chooses its action
 * once all is still.
 */
export const SOLUTIONS = {
  spire: [
    ...shots('boulder', [20, 72], [16, 23, 14], [15, 20, 14]),
    ...shots('keg', [20, 72], [15, 26, 9], [17, 24, 9]),
  ],
  'lights-out': shots('cannonball', [10, 55], ...[15, 17, 19, 16, 18, 15, 19, 17].map((x) => [x, 28, 11])),
  'keep-the-light': atCells('reinforce', [17, 4, 12], [17, 16, 12], [17, 8, 12], [17, 12, 12]),
  'running-water': atCells('reinforce', [13, 2, 3], [25, 2, 3], [37, 2, 3], [61, 2, 3]),
  'great-fire': [...shots('firepot', [15, 60], [8, 7, 26], [40, 7, 26]), ...shots('firepot', [24, -40], [20, 14, 2])],
  span: shots('cannonball', [30, 50], [34, 17, 4], [34, 17, 0], [29, 17, 4], [39, 17, 4], [29, 17, 0], [39, 17, 0]),
  seven: [...shots('boulder', [0, 50], [3, 3, 4]), ...Array(3).fill(atFirstTowerLeft)],
};

/** From a place on a land, which is given with its height. */
const shotsFrom = (type, from, ...targets) =>
  targets.map((target) => ({ type, from: point(from), target: point(target) }));

/** By scene and challenge, for those that are new on uneven ground or need other shots there. */
const ON_LAND = {
  'hill-castle/spire': [
    ...shotsFrom('boulder', [20, -8, 75], [16, 23, 14], [15, 20, 14]),
    ...shotsFrom('keg', [20, -8, 75], [15, 26, 14], [17, 24, 14]),
  ],
  'cliff-lighthouse/lights-out': shotsFrom(
    'cannonball',
    [-20, 0, 55],
    ...[-2, 0, 2, -1, 1, -2, 2, 0].map((across) => [15.5 + 0.8 * across, 28, 10 + 0.6 * across]),
  ),
  'cliff-lighthouse/keep-the-light': atCells('reinforce', [15, 4, 11], [15, 16, 11], [15, 8, 11], [15, 12, 11]),
  'cathedral/thrust': atCells('pick', ...[10, 16, 22, 28, 34].flatMap((x) => [15, 14].map((y) => [x, y, 29]))),
  'village/raise-the-roof': shotsFrom(
    'boulder',
    [18, -0.5, 45],
    ...[18.8, 11.6, 26, 15.2, 22.4, 8].map((x) => [x, 3.5, 12.6]),
  ),
  'cottage/chimney': shotsFrom('boulder', [1, 0, 16], [0.6, 5.3, 3], [0.6, 4.9, 3], [0.6, 5.5, 3], [0.6, 4, 3]),
  'rope-bridge/both-ends': shotsFrom(
    'boulder',
    [40, 0, 50],
    ...[3, 8, 6].flatMap((y) => [4, 42].map((x) => [x, y, 6])),
  ),
  'valley-aqueduct/running-water': atCells('reinforce', [25, 2, 3], [37, 2, 3], [49, 2, 3]),
};

export const solutionTo = (scene, challenge) => ON_LAND[`${scene}/${challenge}`] ?? SOLUTIONS[challenge];

const TICKS_BETWEEN_SHOTS = 200;

export function starsOf(setting, actions) {
  const battle = new Battle(setting);
  for (const move of actions) {
    const isChosen = typeof move === 'function';
    while (isChosen && !battle.state.isAtRest && battle.state.stars === undefined) battle.step();
    const action = isChosen ? move(battle) : move;
    battle.act(action);
    if (action.target && battle.state.stars === undefined) play(battle, TICKS_BETWEEN_SHOTS);
  }
  battle.act({ type: 'ready' });
  while (battle.state.stars === undefined) battle.step();
  battle.dispose();
  return battle.state.stars;
}

/** A slip of the hand, which changes far more of what follows than another solver would. */
function slipped(action, by, scale) {
  if (typeof action === 'function') return (battle) => slipped(action(battle), by, scale);
  return action.target
    ? {
        ...action,
        target: { ...action.target, x: action.target.x + 0.3 * by * scale, y: action.target.y - 0.2 * by * scale },
      }
    : { ...action, cell: { ...action.cell, y: action.cell.y + by } };
}

export function assertSolved({ id: scene, scale = 1 }, challenge) {
  const stars = [0, 1, -1].map((by) =>
    starsOf(
      settingOf(scene, challenge),
      solutionTo(scene, challenge).map((action) => slipped(action, by, scale)),
    ),
  );
  assert.ok(Math.min(...stars) >= 1, `${stars}`);
  assert.equal(starsOf(settingOf(scene, challenge), []), 0);
}

/** Walks to each x and z in turn, by actions that a player could give, and returns where the walker then is. */
export function walkTo(player, ...places) {
  const feet = () => (player.battle ?? player).siege.world.getCharacters()[0].getPosition();
  for (const [x, z] of places) {
    for (let tick = 0; tick < 600; tick++) {
      const [alongX, alongZ] = [x - feet().x, z - feet().z];
      const distance = Math.hypot(alongX, alongZ);
      if (distance < 0.15) break;
      player.act({ type: 'walk', velocity: point([(4 * alongX) / distance, 0, (4 * alongZ) / distance]) });
      player.step();
    }
    assert.ok(
      Math.hypot(x - feet().x, z - feet().z) < 0.15,
      `it stuck at ${Object.values(feet())} on its way to ${[x, z]}`,
    );
  }
  player.act({ type: 'walk', velocity: point([0, 0, 0]) });
  play(player, 10);
  return feet();
}
