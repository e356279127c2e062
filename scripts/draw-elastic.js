// Draws docs/elastic.png: the same structures under each model, side on, in the colours of the views.
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { init, StructureEngine } from '../bindings/index.js';
import { stressColor, tensionColor } from '../bindings/mesh/index.js';

const [CELL, COLUMN, LABEL] = [10, 330, 34];
const MASONRY = { mass: 3, maxLoad: 150, tensile: 60 };

/** @type {{ title: string, size: number[], has: (x: number, y: number) => boolean }[]} */
const STRUCTURES = [
  { title: 'An arch', size: [30, 15], has: (x, y) => Math.abs(Math.hypot(x - 14.5, y + 0.5) - 13) <= 2 },
  { title: 'A deck between piers', size: [20, 8], has: (x, y) => x < 3 || x > 16 || y > 5 },
  { title: 'An arm with a brace', size: [12, 12], has: (x, y) => x < 4 || y > 9 || (y - x > 0 && y - x < 3 && x > 3) },
  { title: 'An undermined wall', size: [12, 16], has: (x, y) => x > 3 || y > 1 },
];
const VIEWS = /** @type {const} */ ([
  { title: 'flow', model: 'flow', colorOf: stressColor },
  { title: 'elastic', model: 'elastic', colorOf: stressColor },
  { title: 'elastic, by mode', model: 'elastic', colorOf: tensionColor },
]);

/** @type {(structure: (typeof STRUCTURES)[number], view: (typeof VIEWS)[number]) => string} */
function draw({ title, size: [width, height], has }, view) {
  const engine = new StructureEngine({ model: view.model, groundY: -1 });
  for (let x = 0; x < width; x++) for (let y = 0; y < height; y++) if (has(x, y)) engine.addBlock(x, y, 0, MASONRY);
  const { xyz, stress = [], governs } = engine.blocksIn([0, 0, 0], [width, height, 0], { stress: true });
  const squares = Array.from(stress, (each, i) => {
    const color = view.colorOf(each, governs?.[i]).toString(16).padStart(6, '0');
    const [x, y] = [xyz[3 * i] * CELL, (height - 1 - xyz[3 * i + 1]) * CELL];
    return `<rect x="${x}" y="${y}" width="${CELL - 1}" height="${CELL - 1}" fill="#${color}"/>`;
  });
  return `<div><p style="margin: 0; line-height: ${LABEL}px">${title}: <b>${view.title}</b>, peak ${engine.assess().peakPercent}%</p>
    <svg width="${COLUMN - 20}" height="${height * CELL}" style="border-bottom: 3px solid #776">${squares.join('')}</svg></div>`;
}

await init();
const panels = STRUCTURES.flatMap((structure) => VIEWS.map((view) => draw(structure, view)));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
const page = await browser.newPage();
await page.setContent(`<main style="display: inline-grid; grid-template-columns: repeat(3, ${COLUMN}px);
  padding: 4px 0 16px 20px; font: 12px sans-serif">${panels.join('')}</main>`);
await page.locator('main').screenshot({ path: fileURLToPath(new URL('../docs/elastic.png', import.meta.url)) });
await browser.close();
