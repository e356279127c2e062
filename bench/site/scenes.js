/** @import { Action } from '../../web/siege/rules/battle.js' */
import { init } from '../../bindings/index.js';
import { bombardment } from '../../bindings/scenes/index.js';
import { inMetres } from '../../web/common/vectors.js';
import { Battle } from '../../web/siege/rules/battle.js';
import { SCENES, settingOf } from '../../web/siege/rules/scenes.js';
import { summarize, timed } from '../lib/timing.js';

const TICKS_PER_SHOT = 75;

export const SCENE_IDS = SCENES.map(({ id }) => id);

/**
 * Boulders from every side, aimed low.
 * @type {(scene: string, count: number) => Action[]}
 */
export function assaultOn(scene, count) {
  const { level, land, blockSize = 1 } = settingOf(scene);
  const shots = bombardment(level);
  return Array.from({ length: count }, () => shots.next().value).map(({ from, target }) => {
    const { x, z } = inMetres(from, blockSize);
    const y = Math.max(land?.heightAt(x, z) ?? -0.5, land?.water?.level ?? -Infinity);
    return { type: 'boulder', from: { x, y, z }, target: inMetres(target, blockSize) };
  });
}

/** @type {(scene: string, model: 'flow' | 'elastic') => Promise<import('../lib/isolate.js').Figures>} */
export async function ticks(scene, model) {
  await init();
  const setting = settingOf(scene);
  const battle = new Battle({ ...setting, model });
  const shots = assaultOn(scene, 6);
  const times = Array.from({ length: TICKS_PER_SHOT * (shots.length + 2) }, (_, tick) => {
    const shot = shots[tick / TICKS_PER_SHOT];
    if (shot) battle.act(shot);
    return timed(() => battle.step());
  });
  const { blocks } = battle.state;
  return {
    chosen: model === setting.model ? 'yes' : '',
    blocks,
    lost: blocks - battle.siege.stats().standing,
    ...summarize(times),
  };
}
