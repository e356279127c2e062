// Grades a column, reinforces its foot, then knocks the foot out.
import { init, StructureEngine } from 'mangonel';

await init();
const engine = new StructureEngine({ groundY: -1 });
const stone = { mass: 3, maxLoad: 100 };
for (let y = 0; y < 30; y++) engine.addBlock(0, y, 0, stone);

const foot = { x: 0, y: 0, z: 0 };
console.log(`The foot is at ${engine.assess().peakPercent}% of its capacity.`);
engine.reinforce(foot, 3);
console.log(`Reinforced, its stress is ${engine.stressAt(foot)?.toFixed(2)}.`);
console.log(`Without it, ${engine.breakBlock(foot).collapsed.length} blocks fall.`);
engine.dispose();
