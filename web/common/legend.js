import { stressColor } from 'mangonel/three';
import { element } from './dom.js';

/** @param {number} stress */
const css = (stress) => `#${stressColor(stress).toString(16).padStart(6, '0')}`;

/** @type {(className: string, ...content: (string | Node)[]) => HTMLElement} */
function part(className, ...content) {
  const made = Object.assign(document.createElement('span'), { className });
  made.append(...content);
  return made;
}

/** @param {string} background */
function bar(background) {
  const made = part('legend-bar');
  made.style.background = background;
  return made;
}

/** Fills #legend with the key to the stress colours. */
export function drawLegend() {
  element('legend').replaceChildren(
    part('legend-title', 'Stress'),
    bar(`linear-gradient(to right, ${[0, 0.25, 0.5, 0.75, 1].map(css).join()})`),
    bar(css(Infinity)),
    part('legend-marks', ...['0', '50', '100%'].map((mark) => part('', mark))),
    part('', 'over'),
  );
}
