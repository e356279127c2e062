// The figures on the page.
import { element, showValue } from '../common/dom.js';
import { isRed } from './models/venue.js';
import { showScoreboard } from './scoreboard.js';
import { length, stateOf } from './verdict.js';

/** Radians of pitch or roll past which a robot is on its bumper, and not on the bump. */
const TIPPED = 0.7;
const PILOTS = { visitor: '', path: '', program: 'linked' };

/** @param {import('./match.js').Match} match */
export function showFigures({ world, referee, run, robot, station, pilot, program, tickMs }) {
  const [truth, odometry, tracking] = [robot.getPose2d(), robot.getOdometry(), robot.getTracking()];
  const { pitch, roll } = robot.getTilt();
  const routine = run && pilot === 'path' ? stateOf(run.getReport()) : undefined;
  const trouble =
    Math.max(Math.abs(pitch), Math.abs(roll)) > TIPPED ? 'tipped' : robot.getBattery().brownedOut && 'brownout';
  const isLost = program?.hasConnected && !program.isConnected;
  const doing = program?.isSilent ? 'no commands' : program?.mode;
  const activity = isLost
    ? 'link lost'
    : [routine?.text, PILOTS[pilot], pilot === 'program' && doing].filter(Boolean).join(', ');
  showScoreboard(referee);
  showValue('robot-name', `${isRed(station) ? 'Red' : 'Blue'} ${station.at(-1)}`);
  showValue('state', trouble || activity, { alarm: Boolean(trouble || isLost || routine?.isTrouble) });
  showValue('held', robot.intake?.count ?? 0);
  showValue('drift', length(Math.hypot(truth.x - odometry.x, truth.y - odometry.y)));
  showValue('bodies', world.getBodies().length);
  showValue('tick-time', `${tickMs.toFixed(1)} ms`);
  document.body.classList.toggle('following', routine !== undefined);
  if (routine) showValue('tracking', length(tracking?.error ?? run?.getReport().endError ?? 0));
}

/**
 * The buttons of the parts that the robot has, and why auto-aim holds its fire.
 * @param {import('./match.js').Match} match
 */
export function showControls({ robot, warning }) {
  const buttons = [...element('mechanisms').querySelectorAll('button')];
  for (const button of buttons) button.hidden = !Reflect.get(robot, button.dataset.part ?? '');
  element('mechanisms').hidden = buttons.every(({ hidden }) => hidden);
  showValue('warning', warning);
}
