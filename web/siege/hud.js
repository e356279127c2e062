// The page's figures and the state of its controls.
/** @import { Weapon } from './rules/battle.js' */
/** @import { Game } from './rules/game.js' */
import { element, input, showPressed, showValue } from '../common/dom.js';
import { TICK_SECONDS } from './rules/game.js';

/** @type {Record<Weapon, string>} */
export const HINTS = {
  boulder: 'Click or tap a tower to throw. Aim low.',
  cannonball: 'Small and fast: it goes through wall after wall.',
  keg: 'It blows up where it lands.',
  firepot: 'Timber and thatch catch fire. Stone does not.',
  trebuchet: 'A falling weight throws it, by an arm and a sling.',
  ram: 'Click or tap where it should charge, or drive it with the arrow keys.',
  pick: 'It takes out one block.',
  reinforce: 'Iron cladding bears more, and shrugs off shot.',
  repair: 'It mends cracks and puts out flames.',
};
export const WEAPONS = /** @type {Weapon[]} */ (Object.keys(HINTS));

/** @param {number} stars */
export const starText = (stars) => '★'.repeat(stars).padEnd(3, '☆');

/** @type {(game: Game, weapon: Weapon) => void} */
export function showGame(game, weapon) {
  const { battle, siege, timeline } = game;
  const { standing } = siege.stats();
  showValue('level-name', battle.setting.name);
  showValue('standing', standing);
  showValue('lost', battle.state.blocks - standing);
  showValue('moving', siege.world.awakeCount);
  showValue('bodies', siege.world.getBodies().length);
  showValue('tick-time', `${game.tickMs.toFixed(1)} ms`);
  for (const each of WEAPONS) {
    showPressed(each, each === weapon);
    element(each).toggleAttribute('disabled', !battle.allows(each));
  }
  showPressed('pause', game.paused);
  showPressed('slow', game.isSlow);
  const slider = Object.assign(input('time'), {
    min: timeline.startTick,
    max: timeline.endTick,
    value: game.goal ?? battle.tick,
  });
  const clock = `${(battle.tick * TICK_SECONDS).toFixed(1)} s`;
  slider.setAttribute('aria-valuetext', clock);
  showValue('clock', clock);
  showChallenge(game);
}

/** @param {Game} game */
function showChallenge({ battle }) {
  const { challenge } = battle.setting;
  element('challenge').hidden = !challenge;
  if (!challenge) return;
  const { used, stars, progress = challenge.bombardment ? 1 : 0 } = battle.state;
  const { title, brief, allowance, bombardment, share } = challenge;
  const isOver = stars !== undefined;
  const better = stars === 3 ? '' : ` Three stars take ${allowance[0]}.`;
  const verdict = stars ? `Won, with ${used} of ${allowance[2]}.${better}` : 'Lost. Try again, or rewind.';
  showValue('challenge-title', title);
  showValue('brief', isOver ? verdict : brief, { alarm: stars === 0 });
  showValue('stars', starText(stars ?? allowance.filter((most) => used <= most).length));
  showValue('allowance', `${allowance[2] - used} left`);
  const percent = (/** @type {number} */ part) => Math.floor(100 * part);
  showValue('progress', `${percent(progress)}% ${bombardment ? 'stands' : 'down'}, ${percent(share)}% needed`);
  showValue('ready', bombardment ? 'Begin the bombardment' : 'Give up');
  element('ready').hidden = !battle.allows('ready');
  element('ready').classList.toggle('main', bombardment !== undefined);
  element('retry').hidden = element('onward').hidden = !isOver;
  element('challenge').classList.toggle('won', Boolean(stars));
}
