// The form with which the visitor changes their design.
/** @import { Design } from './design.js' */
import { NO_LIMIT } from './design.js';

/** @typedef {{ label: string, choices: Record<string, string> }} Choice */
/** @typedef {{ label: string, range: [min: number, max: number, step: number], show: (value: number) => string }} Slider */

/** @type {(digits: number, unit: string) => Slider['show']} */
const inUnits = (digits, unit) => (value) => `${value.toFixed(digits)}${unit}`;

/** @type {Record<keyof Design, Choice | Slider>} */
const FIELDS = {
  drivetrain: { label: 'Drivetrain', choices: { swerve: 'Swerve', tank: 'Tank' } },
  motor: {
    label: 'Motors',
    choices: {
      KRAKEN_X60: 'Kraken X60',
      KRAKEN_X60_FOC: 'Kraken X60, FOC',
      FALCON_500: 'Falcon 500',
      FALCON_500_FOC: 'Falcon 500, FOC',
      NEO: 'NEO',
      NEO_VORTEX: 'NEO Vortex',
      CIM: 'CIM',
    },
  },
  mass: { label: 'Mass', range: [20, 90, 1], show: inUnits(0, ' kg') },
  gearing: { label: 'Gearing', range: [3, 16, 0.01], show: inUnits(2, ':1') },
  statorLimit: { label: 'Stator limit', range: [10, 200, 1], show: inUnits(0, ' A') },
  supplyLimit: {
    label: 'Supply limit',
    range: [10, NO_LIMIT, 5],
    show: (amps) => (amps < NO_LIMIT ? `${amps} A` : 'none'),
  },
  friction: { label: 'Tread grip', range: [0.5, 2.2, 0.05], show: inUnits(2, '') },
  centerHeight: { label: 'Mass height', range: [0.08, 0.7, 0.01], show: inUnits(2, ' m') },
  centerForward: { label: 'Mass forward', range: [-0.25, 0.25, 0.01], show: inUnits(2, ' m') },
  shotSpeed: { label: 'Unaimed shot', range: [3, 14, 0.1], show: inUnits(1, ' m/s') },
  others: { label: 'Other robots', range: [0, 5, 1], show: String },
};

/** @param {Choice | Slider} field */
function controlFor(field) {
  if ('range' in field) {
    const [min, max, step] = field.range;
    return Object.assign(document.createElement('input'), { type: 'range', min, max, step });
  }
  const select = document.createElement('select');
  select.append(...Object.entries(field.choices).map(([value, text]) => new Option(text, value)));
  return select;
}

export class Tuning {
  #rows;

  /**
   * @param {HTMLElement} form
   * @param {(change: Partial<Design>) => void} onChange
   */
  constructor(form, onChange) {
    this.#rows = Object.entries(FIELDS).map(([name, field]) => {
      const [label, reading] = [document.createElement('label'), document.createElement('output')];
      const control = Object.assign(controlFor(field), { name });
      control.addEventListener('input', () =>
        onChange({ [name]: 'range' in field ? Number(control.value) : control.value }),
      );
      label.append(field.label, control, ...('range' in field ? [reading] : []));
      form.append(label);
      return { name: /** @type {keyof Design} */ (name), field, control, reading };
    });
  }

  /** @param {Design} design */
  show(design) {
    for (const { name, field, control, reading } of this.#rows) {
      control.value = String(design[name]);
      if ('show' in field) reading.value = field.show(Number(design[name]));
    }
  }
}
