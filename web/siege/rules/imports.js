/** @import { Level } from 'mangonel/formats' */
/** @import { Setting } from './battle.js' */
import { SiegeWorld } from 'mangonel';
import { levelFrom } from 'mangonel/formats';

/**
 * The setting for a level file, and how many of its blocks hung in the air. Another program's loose parts are held by
 * weak joins, while a file of ours, which has an `origin`, has only its own. The joins become part of the setting's
 * level, so a record of the siege carries them and needs nothing of the file.
 * @type {(name: string, level: Level) => { setting: Setting, dropped: number }}
 */
export function settingOfFile(name, level) {
  const model = level.model ?? 'flow';
  const siege = new SiegeWorld({ structure: { bondGap: level.bondGap } });
  try {
    const { dropped, weakJoins } = siege.loadLevel(level, { joinLoose: !level.origin });
    return { setting: { name, level: weakJoins ? levelFrom(siege.structure) : level, model }, dropped };
  } finally {
    siege.dispose();
  }
}
