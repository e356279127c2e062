// Which field a match is played on, and from which driver station.
import { REBUILT_2026, REBUILT_2026_ANDYMARK } from 'mangonel/frc';

/** @typedef {{ field: keyof typeof FIELDS, station: string }} Venue `station` is a robot's id, such as 'RED_2'. */

export const FIELDS = { welded: REBUILT_2026, andymark: REBUILT_2026_ANDYMARK };
/** @type {Readonly<Venue>} */
export const HOME = { field: 'welded', station: 'BLUE_1' };

/** In the blue zone, with the hub and the bump ahead. */
const START = { x: 2.7, y: 5.5, heading: -0.25 };

/** @param {string} station */
export const isRed = (station) => station.startsWith('RED');

/**
 * Where the visitor's robot starts. The other stations have theirs on the starting line.
 * @param {Venue} venue
 */
export function startAt({ field, station }) {
  const { length, width, stations } = FIELDS[field];
  if (station === 'BLUE_1') return START;
  if (station === 'RED_1') return { x: length - START.x, y: width - START.y, heading: START.heading + Math.PI };
  return stations[station].pose;
}

/**
 * The other stations, in an order of joining that keeps the alliances level.
 * @param {string} station
 */
export function othersThan(station) {
  const [ours, theirs] = (isRed(station) ? ['RED', 'BLUE'] : ['BLUE', 'RED']).map((alliance) =>
    [1, 2, 3].map((number) => `${alliance}_${number}`).filter((each) => each !== station),
  );
  return theirs.flatMap((each, i) => [each, ...ours.slice(i, i + 1)]);
}
