import { element, showValue } from '../common/dom.js';

/** @param {number} seconds */
function clockOf(seconds) {
  // A sum of ticks may be a hair over a whole second.
  const whole = Math.ceil(seconds - 1e-6) || 0;
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** @param {import('mangonel/frc').Referee} referee */
export function showScoreboard(referee) {
  const { period, mode, matchTime, periodTime, active, over } = referee.getStatus();
  const score = referee.getScore();
  const isShift = active.red !== active.blue;
  for (const alliance of /** @type {const} */ (['blue', 'red'])) {
    const isInactive = isShift && !active[alliance];
    showValue(alliance, score[alliance].total);
    element(alliance).classList.toggle('inactive', isInactive);
    element(alliance).title = isInactive ? `The ${alliance} hub is inactive` : '';
  }
  showValue('clock', clockOf(mode === 'disabled' ? periodTime : matchTime));
  showValue(
    'period',
    over ? 'match over' : isShift ? `${active.red ? 'red' : 'blue'} hub, ${Math.ceil(periodTime)} s` : period,
  );
}
