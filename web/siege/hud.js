// The page's figures and the state of its controls.
/** @import { State, Weapon } from './rules/battle.js' */
/** @import { Challenge } from './rules/challenges.js' */
/** @import { Game } from './rules/game.js' */
import { element, input, showPressed, showValue } from '../common/dom.js';
import { TICK_SECONDS } from './rules/game.js';

/** @type {Record<Weapon, string>} */
export const HINTS = {
  boulder: 'Click or tap a building to throw. Aim low.',
  cannonball: 'Small and fast: it goes through wall after wall.',
  keg: 'It blows up where it lands.',
  firepot: 'Timber and thatch catch fire. Stone does not.',
  trebuchet: 'A falling weight throws it, by an arm and a sling.',
  ram: 'Click or tap where it should charge, or drive it with the arrow keys.',
  pick: 'It takes out one block.',
  reinforce: 'Iron cladding bears more, and shrugs off shot.',
  repair: 'It puts blocks back, mends cracks and puts out flames.',
};
export const footHint = () =>
  matchMedia('(any-pointer: coarse)').matches
    ? 'Drag on the left to walk. Drag on the right to look, and tap to strike.'
    : 'W, A, S and D walk, Shift runs and Space jumps. Click to look around.';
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
  showValue(
    'bodies',
    siege.world.getBodies().length - siege.getFoundations().length - (battle.setting.land?.water ? 1 : 0),
  );
  showValue('tick-time', `${game.tickMs.toFixed(1)} ms`);
  for (const each of WEAPONS) {
    showPressed(each, each === weapon);
    element(each).toggleAttribute('disabled', !battle.allows(each));
  }
  for (const id of ['strike', 'throw']) element(id).toggleAttribute('disabled', battle.setting.challenge !== undefined);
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

/** @type {(challenge: Challenge, state: State, isShared: boolean) => string} What to do, or how it went. */
function briefOf({ brief, allowance, bombardment, tools }, { used, stars }, isShared) {
  const par = `Three stars take ${allowance[0]} ${bombardment ? 'reinforcement' : tools[0] === 'pick' ? 'block' : 'shot'}${allowance[0] > 1 ? 's' : ''}.`;
  if (stars === undefined) return `${brief} ${par}`;
  if (stars === 0) return 'Lost. Try again, or rewind.';
  const won = `Won, with ${used} of ${allowance[2]}.`;
  if (isShared) return `${won} Play it from the start to earn stars of your own.`;
  return stars === 3 ? won : `${won} ${par}`;
}

/** @param {Game} game */
function showChallenge({ battle, isShared }) {
  const { challenge } = battle.setting;
  element('challenge').hidden = !challenge;
  if (!challenge) return;
  const { used, stars, progress = challenge.bombardment ? 1 : 0 } = battle.state;
  const { title, allowance, bombardment, share } = challenge;
  const isOver = stars !== undefined;
  showValue('challenge-title', title);
  showValue('brief', briefOf(challenge, battle.state, isShared), { alarm: stars === 0 });
  showValue('stars', starText(stars ?? 0));
  showValue('allowance', `${allowance[2] - used} left`);
  const percent = (/** @type {number} */ part) => Math.floor(100 * part);
  showValue('progress', `${percent(progress)}% ${bombardment ? 'stands' : 'down'}, ${percent(share)}% needed`);
  showValue('ready', bombardment ? 'Begin the bombardment' : 'Give up');
  element('ready').hidden = !battle.allows('ready');
  element('ready').classList.toggle('main', bombardment !== undefined);
  element('retry').hidden = element('onward').hidden = !isOver;
  element('challenge').classList.toggle('won', Boolean(stars));
}
