// What a team is told where its files ask for something that a run does not do, or that no robot can.

export const NO_TORQUE =
  'maxDriveSpeed is so low that PathPlannerLib would leave the motors no torque. Paths are timed with all of it.';
export const BUMPERS_CENTRED = 'bumperOffsetY is left out: the bumpers are centred from side to side.';
export const ODOMETRY_RESET =
  'resetOdom is off, but the robot starts on its first path with true odometry. Yours must find its pose another way.';

/** @type {(file: string, place: { x: number, y: number }) => string} */
export const doublesBack = (file, { x, y }) =>
  `${file} doubles back at (${x.toFixed(1)}, ${y.toFixed(1)}) with no time to stop, so a robot overshoots. Split it there.`;
