// What every host is asked to do. It takes the package as arguments, so that each can import it in its own way.

/** A gzipped Sponge schematic of a stone column, eight blocks high. */
const COLUMN =
  'H4sIAAAAAAAAAzXIuw5AQBBA0WvFrscvqUShkNCpN4xHCIX5e8WKwilPDoZk2CZdiQy2kW1ZldRgWzmXbwtsN8+3KBCHEB6gBFyO6/0hqhKT3HqdwseRVcc17rVXD6T8Xul+gzhsAAAA';

export async function play({ init, SiegeWorld, threadCount }, formats, options) {
  const threads = globalThis.crossOriginIsolated || globalThis.process?.env?.THREADS ? 2 : 1;
  await init({ threads, ...options });
  if (threadCount() !== threads) return `${threadCount()} of ${threads} threads`;
  const bytes = Uint8Array.from(atob(COLUMN), (letter) => letter.charCodeAt(0));
  const xyz = Array.from({ length: 8 }, (_, y) => [0, y, 0]).flat();
  const siege = new SiegeWorld();
  siege.loadLevel(formats ? { xyz: (await formats.readLevel(bytes)).xyz } : { xyz });
  siege.launchAt([0, 2, 20], [0, 1, 0]);
  for (let tick = 0; tick < 60; tick++) siege.step();
  return `${siege.stats().standing} ${siege.hash()}`;
}
