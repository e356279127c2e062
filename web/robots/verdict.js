// How a routine is going, in words.
/** @import { AutoReport } from 'mangonel/frc' */

/** Metres from its path within which a robot has kept to it. */
const ON_COURSE = 0.15;
const NAMES_SHOWN = 3;

/** @param {number} metres */
export const length = (metres) => (metres < 1 ? `${(100 * metres).toFixed(1)} cm` : `${metres.toFixed(2)} m`);

/** @param {string[]} names */
const listed = (names) =>
  names.slice(0, NAMES_SHOWN).join(', ') +
  (names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '');

/** @type {(report: AutoReport) => { text: string, isTrouble: boolean }} */
export function stateOf({ outcome, endError, collisions }) {
  if (endError > ON_COURSE) return { text: collisions.length > 0 ? 'blocked' : 'off course', isTrouble: true };
  const texts = { running: 'on a path', finished: 'finished', cutOff: 'cut off', stopped: 'stopped' };
  return { text: texts[outcome], isTrouble: outcome === 'cutOff' };
}

/** @param {AutoReport} report */
export function verdictOf({ outcome, seconds, pose, endError, worstError, collisions, steps, unmapped, warnings }) {
  const hits = collisions.map((each) => `${each.with} at ${each.time.toFixed(1)} s`);
  const doing = steps
    .filter(({ end }) => end === seconds)
    .map(({ type, name }) => (type === 'wait' ? `a wait of ${name}` : name));
  const opening = { finished: 'Ended', cutOff: 'Cut off by the end of auto', stopped: 'Left' };
  const where = `at (${pose.x.toFixed(2)}, ${pose.y.toFixed(2)}) after ${seconds.toFixed(1)} s`;
  return [
    outcome === 'running'
      ? `Running ${listed(doing)}.`
      : `${opening[outcome]} ${where}, ${length(endError)} off its path, and ${length(worstError)} at worst.`,
    hits.length > 0 ? `Hit ${listed(hits)}.` : outcome !== 'running' && 'Hit nothing.',
    unmapped.length > 0 && `No action for ${listed(unmapped)}.`,
    ...warnings,
  ]
    .filter(Boolean)
    .join(' ');
}
