// The panel of figures.
import { element, showValue } from '../common/dom.js';
import { verdictOf } from './verdict.js';

/** @param {import('./verdict.js').Survey} survey */
export function showFigures(survey) {
  const { blocks, pieces = 0, assessment, unsupported, tipping } = survey;
  const { grade, warning = '' } = verdictOf(survey);
  showValue('grade', grade, { alarm: grade === 'F' });
  showValue('verdict', warning);
  element('verdict').hidden = !warning;
  showValue('blocks', blocks - pieces);
  showValue('pieces', pieces);
  document.body.classList.toggle('has-pieces', pieces > 0);
  showValue('peak', `${assessment.peakPercent}%`);
  for (const [id, count] of Object.entries({ overloaded: assessment.overloadedCount, unsupported, tipping }))
    showValue(id, count, { alarm: count > 0 });
}

/**
 * @param {object} pointed
 * @param {number} [pointed.stress] Of what is under the pointer.
 * @param {number} [pointed.length] Of what is being dragged out, which is shown in place of that.
 * @param {number} [pointed.falling] How much would fall if that were erased.
 */
export function showPointed({ stress, length, falling }) {
  showValue('pointed-name', length === undefined ? 'Under pointer' : 'Length');
  if (length !== undefined) showValue('pointed', `${length.toFixed(1)} m`);
  else showValue('pointed', stress === undefined ? '–' : `${Math.round(100 * stress)}%`);
  showValue('falling', falling ?? '–', { alarm: Boolean(falling) });
}
