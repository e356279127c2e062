// The fields of a design: what each is called, and the values that it may have.
/** @import { Choices, Design } from './design.js' */
import { NO_LIMIT } from './design.js';

/** @typedef {{ label: string, choices: Record<string, string> }} Choice */
/** @typedef {{ label: string, range: [min: number, max: number, step: number], show: (value: number) => string }} Slider */

/** @type {(digits: number, unit: string) => Slider['show']} */
const inUnits = (digits, unit) => (value) => `${value.toFixed(digits)}${unit}`;

/** @type {Record<keyof Design, Choice | Slider>} */
export const FIELDS = {
  drivetrain: { label: 'Drivetrain', choices: { swerve: 'Swerve', tank: 'Tank' } },
  motor: {
    label: 'Motors',
    choices: {
      KRAKEN_X60: 'Kraken X60',
      KRAKEN_X60_FOC: 'Kraken X60, FOC',
      KRAKEN_X44: 'Kraken X44',
      KRAKEN_X44_FOC: 'Kraken X44, FOC',
      FALCON_500: 'Falcon 500',
      FALCON_500_FOC: 'Falcon 500, FOC',
      MINION: 'Minion',
      NEO: 'NEO',
      NEO_VORTEX: 'NEO Vortex',
      NEO_550: 'NEO 550',
      CIM: 'CIM',
      MINI_CIM: 'Mini CIM',
    },
  },
  aiming: { label: 'Shooter', choices: { fixed: 'Fixed', hood: 'Hood', turret: 'Turret', both: 'Turret and hood' } },
  climber: { label: 'Climber', choices: { none: 'None', hook: 'A hook at the back' } },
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

/** @type {(name: keyof Design, value: string | number) => string} */
export function textOf(name, value) {
  const field = FIELDS[name];
  return 'range' in field ? field.show(Number(value)) : field.choices[value];
}

/**
 * @param {unknown} choices
 * @returns {Choices} Only if the form could have made them.
 */
export function checkChoices(choices) {
  if (typeof choices !== 'object' || choices === null || Array.isArray(choices))
    throw new Error('Its choices cannot be read.');
  for (const [name, value] of Object.entries(choices)) {
    if (!Object.hasOwn(FIELDS, name)) throw new Error('It has a field that this page does not know.');
    const field = FIELDS[/** @type {keyof Design} */ (name)];
    if ('range' in field) {
      const [min, max] = field.range;
      if (typeof value !== 'number' || value < min || value > max)
        throw new Error(`Its "${name}" must be a number from ${min} to ${max}.`);
    } else if (typeof value !== 'string' || !Object.hasOwn(field.choices, value)) {
      throw new Error(`Its "${name}" must be one of ${Object.keys(field.choices).join(', ')}.`);
    }
  }
  return choices;
}
