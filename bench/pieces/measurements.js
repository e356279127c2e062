// Each export measures the keep of pieces through the JavaScript API, in a process of its own.
/** @import { Figures } from '../lib/isolate.js' */
/** @import { Shapes } from './keep.js' */
import { init, StructureEngine } from '../../bindings/index.js';
import { median, summarize, timed } from '../lib/timing.js';
import { range } from '../peers/lib/math.js';
import { CLIFF, keepPieces, keepSiege, undermine } from './keep.js';

/** The keep is down once its rubble is below the cliff's top, and sinks less than this many metres in half a second. */
const [LEAST_SINKING, TICKS_BETWEEN_LOOKS] = [0.05, 25];
const MOST_TICKS = 1000;

await init();

/**
 * `bond` includes checking the pieces and making their shapes. `solve` is a first elastic solve.
 * @param {Shapes} shapes
 * @returns {Figures}
 */
export function bonding(shapes) {
  const pieces = keepPieces(shapes);
  const runs = range(5).map(() => {
    const engine = new StructureEngine({ model: 'elastic', groundY: 0 });
    const bond = timed(() => engine.addPieces(pieces));
    return { engine, bond, solve: timed(() => engine.solve()) };
  });
  const [{ engine }] = runs;
  const names = engine.getPieces();
  const ends = names.flatMap((name) => engine.graph.bondsOf(name)).filter(({ other }) => other !== 'ground');
  return {
    bonds: ends.length / 2,
    area: ends.reduce((sum, { area }) => sum + area, 0) / 2,
    bondMs: median(runs.map(({ bond }) => bond)),
    solveMs: median(runs.map(({ solve }) => solve)),
    converged: names.some((name) => engine.graph.getNode(name)?.unconverged) ? 'no' : 'yes',
  };
}

/**
 * The mean height of all that is loose, by mass.
 * @param {import('../../bindings/index.js').SiegeWorld} siege
 */
function rubbleHeight(siege) {
  const bodies = siege.world.getBodies().filter((body) => siege.piecesOf(body).length > 0);
  const moment = bodies.reduce((sum, body) => sum + body.getMass() * body.getPosition().y, 0);
  return moment / bodies.reduce((sum, body) => sum + body.getMass(), 0);
}

/**
 * The ticks from the blow, which counts in the first, until the keep has come down. It is played twice, first to warm up.
 * @param {Shapes} shapes
 * @param {'flow' | 'elastic'} model
 * @returns {Figures}
 */
export function collapse(shapes, model) {
  function play() {
    const siege = keepSiege(shapes, model);
    siege.step();
    const times = [
      timed(() => {
        undermine(siege);
        siege.step();
      }),
    ];
    let [before, height, mostAwake] = [Infinity, rubbleHeight(siege), 0];
    const isDown = () => height < CLIFF && Math.abs(before - height) < LEAST_SINKING;
    while (!isDown() && times.length < MOST_TICKS) {
      for (let tick = 0; tick < TICKS_BETWEEN_LOOKS; tick++) {
        times.push(timed(() => siege.step()));
        mostAwake = Math.max(mostAwake, siege.world.awakeCount);
      }
      [before, height] = [height, rubbleHeight(siege)];
    }
    const standing = siege.structure.size;
    siege.dispose();
    return { ...summarize(times), ticks: times.length, mostAwake, standing, rubbleHeight: height };
  }
  play();
  return play();
}
