// The figures on the page.
import { element, showValue } from '../common/dom.js';

/** Radians of pitch or roll past which a robot is on its bumper, and not on the bump. */
const TIPPED = 0.7;
const PILOTS = { visitor: '', path: 'on a path', program: 'linked' };

/** @param {number} metres */
const length = (metres) => (metres < 1 ? `${(100 * metres).toFixed(1)} cm` : `${metres.toFixed(2)} m`);

/** @param {import('./match.js').Match} match */
export function showFigures({ world, field, robot, pilot, program, tickMs }) {
  const [truth, odometry, tracking] = [robot.getPose2d(), robot.getOdometry(), robot.getTracking()];
  const { pitch, roll } = robot.getTilt();
  const seconds = Math.floor(world.time);
  const trouble =
    Math.max(Math.abs(pitch), Math.abs(roll)) > TIPPED ? 'tipped' : robot.getBattery().brownedOut && 'brownout';
  const isLost = program?.hasConnected && !program.isConnected;
  const activity = isLost
    ? 'link lost'
    : [PILOTS[pilot], pilot === 'program' && program?.mode].filter(Boolean).join(', ');
  for (const [alliance, score] of Object.entries(field.getScores())) showValue(alliance, score);
  showValue('clock', `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`);
  showValue('state', trouble || activity, { alarm: Boolean(trouble || isLost) });
  showValue('held', robot.intake?.count ?? 0);
  showValue('drift', length(Math.hypot(truth.x - odometry.x, truth.y - odometry.y)));
  showValue('bodies', world.getBodies().length);
  showValue('tick-time', `${tickMs.toFixed(1)} ms`);
  document.body.classList.toggle('following', tracking !== undefined);
  if (tracking) showValue('tracking', length(tracking.error));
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
