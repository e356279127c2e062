/** @import { Level } from 'mangonel/formats' */
/** @import { Setting } from './battle.js' */
import { SiegeWorld } from 'mangonel';
import { levelFrom } from 'mangonel/formats';
import { meadowFor } from './raising.js';

/** With more, the elastic model's first solve would keep the player waiting. */
const MOST_ELASTIC_BLOCKS = 200_000;

/**
 * The setting for a level file, and how many of its blocks hung in the air. Another program's loose parts are held by
 * weak joins, while a file of ours, which has an `origin`, has only its own. The joins become part of the setting's
 * level, so a record of the siege carries them and needs nothing of the file.
 * @type {(name: string, level: Level) => { setting: Setting, dropped: number }}
 */
export function settingOfFile(name, level) {
  const siege = new SiegeWorld({ structure: { bondGap: level.bondGap } });
  try {
    const { blocks, dropped, weakJoins } = siege.loadLevel(level, { joinLoose: !level.origin });
    const model = level.model ?? (blocks <= MOST_ELASTIC_BLOCKS ? 'elastic' : 'flow');
    const setting = { name, level: weakJoins ? levelFrom(siege.structure) : level, model };
    return { setting: { ...setting, land: meadowFor(setting) }, dropped };
  } finally {
    siege.dispose();
  }
}
