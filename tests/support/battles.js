// Actions for the siege page's rules, and a way to win each of its challenges.

export const point = ([x, y, z]) => ({ x, y, z });

/** From a place on the ground, given as x and z. */
export const shots = (type, [x, z], ...targets) =>
  targets.map((target) => ({ type, from: { x, y: -0.5, z }, target: point(target) }));

export const atCells = (type, ...cells) => cells.map((cell) => ({ type, cell: point(cell) }));

/** Steps a battle or a timeline, and returns what happened. */
export const play = (stepper, ticks) => Array.from({ length: ticks }, () => stepper.step()).flat();

/** By challenge. An attack stops as soon as it is won, so its later shots are its margin. */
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
  seven: shots('boulder', [0, 50], [3, 3, 4]),
};
