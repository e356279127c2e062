/** @import { Sample } from './match.js' */
import uPlot from 'uplot';

const SECONDS = 8;
/** Each scale takes in at least its `range`. */
const CHANNELS = /** @type {const} */ ([
  { key: 'speed', title: 'Speed', unit: 'm/s', digits: 1, color: '#7df0ff', range: [0, 5] },
  { key: 'current', title: 'Current', unit: 'A', digits: 0, color: '#f0bd4f', range: [0, 100] },
  { key: 'voltage', title: 'Battery', unit: 'V', digits: 1, color: '#5dff8f', range: [8, 12.5] },
]);

const AXIS = {
  gap: 2,
  stroke: '#c3c8cf',
  font: '10px sans-serif',
  ticks: { show: false },
  grid: { stroke: '#ffffff1f', width: 1 },
};

/** The last seconds of the robot's speed, current and voltage. */
export class Plots {
  #plots;

  /** @param {HTMLElement} holder */
  constructor(holder) {
    /** @param {HTMLElement} cell */
    const size = (cell) => ({ width: cell.clientWidth, height: innerWidth < 640 ? 46 : 70 });
    this.#plots = CHANNELS.map((channel) => {
      const {
        title,
        color,
        range: [low, high],
      } = channel;
      const [heading, reading] = [document.createElement('h3'), document.createElement('span')];
      heading.append(title, reading);
      const cell = holder.appendChild(document.createElement('div'));
      cell.append(heading);
      /** @type {uPlot.Options} */
      const options = {
        ...size(cell),
        padding: [6, 10, 0, 0],
        legend: { show: false },
        cursor: { show: false },
        scales: {
          x: { time: false, range: (_, __, last) => [Math.max(0, last - SECONDS), Math.max(SECONDS, last)] },
          y: { range: (_, least, most) => [Math.min(low, least ?? low), Math.max(high, most ?? high)] },
        },
        axes: [
          { ...AXIS, size: 16, space: 32, incrs: [2, 4, 8], values: (_, times) => times.map((time) => `${time} s`) },
          { ...AXIS, size: 28, space: 20 },
        ],
        series: [{}, { stroke: color, fill: `${color}22`, width: 1.5, points: { show: false } }],
      };
      return { ...channel, cell, reading, plot: new uPlot(options, [[], []], cell) };
    });
    const resize = () => {
      for (const { plot, cell } of this.#plots) plot.setSize(size(cell));
    };
    // A frame later, since that may change the holder's height, which is an error inside its own observer.
    new ResizeObserver(() => requestAnimationFrame(resize)).observe(holder);
  }

  /** @param {readonly Sample[]} samples */
  show(samples) {
    const times = samples.map(({ time }) => time);
    for (const { key, unit, digits, reading, plot } of this.#plots) {
      plot.setData([times, samples.map((sample) => sample[key])]);
      reading.textContent = `${samples.at(-1)?.[key].toFixed(digits) ?? '–'} ${unit}`;
    }
  }
}
