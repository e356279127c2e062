// The structural engine by itself: describe blocks, strike them, read the result.
import { init, StructureEngine } from '../index.js';
import { Terminal } from './terminal.js';

const STONE = { mass: 3, maxLoad: 92 };

const FORTRESS = `
           # # # # # #
           ###########
            #### ####
            #### ####
  # # #     #########     # # #
  #####     ## ### ##     #####
   ###      #########      ###
   # # # #  #########  # # # #
   ###########################
   ############   ############
   ########  ##   ##  ########
   ########  ##   ##  ########`;

const TOWER = `
           # # # # # #
           ###########
           ###########
            ## ### ##
            #########
            #########
             #######
              #####
               ###
               ###
               ###
               ###`;

/** @param {string} drawing With # for stone. */
function build(drawing) {
  // A low cap on each cascade makes a collapse last several frames.
  const engine = new StructureEngine({ groundY: -1, maxCascadeSteps: 2 });
  for (const [y, row] of drawing.split('\n').reverse().entries()) {
    for (const { index: x } of row.matchAll(/#/g)) engine.addBlock(x, y, 0, STONE);
  }
  return engine;
}

async function fellFortress() {
  const terminal = new Terminal(33, 12);
  const engine = build(FORTRESS);
  const blocks = engine.size;
  await terminal.show('A fortress stands.', engine);

  const strike = engine.impact({ origin: [11, 1, 0], direction: [1, 0, 0], energy: 8 });
  await terminal.flash('A shot strikes.', engine, [...strike.penetrated, ...strike.collapsed]);
  for (let { truncated } = strike; truncated; ) {
    const cascade = engine.settle();
    truncated = cascade.truncated;
    await terminal.flash('Load moves, and blocks give way.', engine, cascade.collapsed);
  }
  await terminal.show(`One shot fells ${blocks - engine.size} of its ${blocks} blocks.`, engine);
  engine.dispose();
}

async function saveTower() {
  const terminal = new Terminal(33, 12);
  const engine = build(TOWER);
  await terminal.show(`A tower is too heavy: ${engine.assess().overloadedCount} blocks are overloaded.`, engine);

  const strained = [...engine].filter((block) => (engine.stressAt(block) ?? 0) > 0.5);
  for (const block of strained) {
    engine.reinforce(block, 3);
    await terminal.flash('Reinforcing.', engine, []);
  }
  await terminal.show(`With ${strained.length} reinforced, ${engine.settle().collapsed.length} fall.`, engine);
  engine.dispose();
}

/** @type {import('./arguments.js').Command} */
export const DEMO = {
  summary: 'watch a fortress fall, and a tower be saved',
  help: `Usage: mangonel demo

Draws a fortress felled by a strike, then an overloaded tower saved by reinforcement. On a terminal it is animated,
with stress in colour. When piped, or under NO_COLOR, it is plain text.`,
  operands: [],
  options: {},
  async run() {
    await init();
    await fellFortress();
    await saveTower();
  },
};
