// Good values that several lists of examples use.
export const vector = { x: 0.1, y: 0.2, z: 0.3 };
export const none = () => {};
export const turn = { x: 0, y: 0, z: 0, w: 1 };
export const pose = { translation: vector, rotation: turn };
export const pose2d = { x: 1, y: 1, heading: 0 };
export const ray = { origin: [0, 9, 0], direction: [0, -1, 0] };
export const forEach = (owner, names, args) =>
  Object.fromEntries(names.split(' ').map((name) => [`${owner}.${name}`, args]));
