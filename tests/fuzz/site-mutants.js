// The builder's files and the siege page's records, mutated.
import { init, MangonelError } from 'mangonel';
import { Design } from '../../web/build/design.js';
import { buildOf, exportedForm, openDesign, storedForm } from '../../web/common/designs.js';
import { raiseBuild } from '../../web/common/fittings.js';
import { readLink } from '../../web/common/links.js';
import { Game } from '../../web/siege/rules/game.js';
import { readRecord, writeRecord } from '../../web/siege/rules/record.js';
import { fixture } from '../support/frc/robots.js';
import { play } from '../support/site/battles.js';
import { mutateJson, pick } from './mutate.js';
import { afterwards, MOST_BLOCKS_BESIEGED } from './outcomes.js';

await init();

/** The package refuses with a MangonelError, and the site with a plain Error that has a sentence. */
export const isSiteRefusal = (error) => error instanceof MangonelError || error.constructor === Error;

const { links } = JSON.parse(fixture('site-2.json'));
const jsonOf = async (link) => JSON.parse(Buffer.from((await readLink(link)).bytes));

/** Most changes would otherwise fall among the heights of a whole plot. */
const GROUND = { half: 3, level: -0.5, heights: Array.from({ length: 64 }, (_, i) => (i % 8 === 0 ? -1 : 0)) };
const LOAD = { from: { x: 1.5, y: 1.5, z: 0 }, to: { x: 1.5, y: 0.5, z: 1 }, load: 90 };

function withSmallGround({ fittings, ...rest }) {
  return { ...rest, fittings: fittings && { ...fittings, ground: GROUND, ropes: [...fittings.ropes, LOAD] } };
}

const LINKED = JSON.stringify(withSmallGround(await jsonOf(links.build)));
const STORED = Buffer.from(storedForm(await openDesign(new Blob([LINKED])))).toString();

/** What opens can be edited, and exported as a file that opens again. A siege may still refuse it. */
export async function openMutatedBuild(draw) {
  const file = new Blob([mutateJson(draw, draw(5) ? LINKED : STORED)]);
  const { engine, fittings } = await openDesign(file);
  try {
    if (engine.size > MOST_BLOCKS_BESIEGED) return;
    const exported = await afterwards(() => new Blob([exportedForm(new Design(engine, undefined, fittings))]));
    const siege = raiseBuild(engine.size > 0 ? await afterwards(() => buildOf(exported)) : await buildOf(file));
    await afterwards(() => play(siege, 2)).finally(() => siege.dispose());
  } finally {
    engine.dispose();
  }
}

/** Ticks cost far more than actions, so each action is given the next. */
function hurried({ actions, ...rest }) {
  return { ...rest, actions: actions.map((action, tick) => ({ ...action, tick })), ticks: actions.length };
}

const RECORDS = await Promise.all(
  [links.onFoot, links.onFoot, links.modelOfPieces, links.modelOfBlocks].map(async (link) =>
    JSON.stringify(hurried(withSmallGround(await jsonOf(link)))),
  ),
);

/** What opens plays, rewinds and can be shared again. */
export async function playMutatedRecord(draw) {
  const { setting, past } = await readRecord(new Blob([mutateJson(draw, pick(draw, RECORDS))]));
  if (setting.level.tags.length > MOST_BLOCKS_BESIEGED) return;
  const game = new Game(setting, past);
  await afterwards(async () => {
    play(game.timeline, Math.min(past.endTick, 9) + 1);
    game.timeline.approach(0);
    await readRecord(new Blob([writeRecord(game.timeline)]));
  }).finally(() => game.dispose());
}
