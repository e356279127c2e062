/** @import { SiegeWorld } from 'mangonel' */
/** @import { Vector3 } from 'three' */
/** @import { Action, Battle } from '../rules/battle.js' */
import { Group } from 'three';
import { Highlight } from '../../common/markers.js';
import { cellAt } from '../../common/vectors.js';
import { blocksNear, brushOf, centerOf, nodesUnder } from '../rules/masonry.js';
import { flightOf } from '../rules/shots.js';
import { trebuchetFlight } from '../rules/trebuchet.js';
import { Arc } from './arc.js';
import { Reticle } from './reticle.js';

const BRUSH_COLORS = { pick: 0xff3020, reinforce: 0x5aa9ff, repair: 0x62e08a };
const [THREAT_COLOR, THREAT_RADIUS] = [0xff2bd6, 1.5];

/** What a click would do: a shot's arc and its mark, or the blocks under a tool. And where a bombardment will strike. */
export class Sights extends Group {
  #arc = new Arc();
  #reticle = new Reticle();
  #brush = new Highlight(0.5);
  #threats = new Highlight(0.75);

  constructor() {
    super();
    this.add(this.#arc, this.#reticle, this.#brush, this.#threats);
  }

  /** @type {(action: Action | undefined, hit: ReturnType<SiegeWorld['raycast']>, battle: Battle, eye: Vector3) => void} */
  show(action, hit, battle, eye) {
    const { siege, setting, scale } = battle;
    this.#brush.scale.setScalar(siege.blockSize);
    this.#reticle.scale.setScalar(scale);
    for (const part of this.children) part.visible = false;
    const coming = (battle.allows('ready') && setting.challenge?.bombardment) || [];
    this.#threats.mark(
      coming.flatMap((shot) => ('target' in shot ? blocksNear(siege, cellAt(shot.target), THREAT_RADIUS) : [])),
      THREAT_COLOR,
    );
    if (action && 'cell' in action) {
      this.#brush.mark(
        nodesUnder(siege, action.cell, action.type === 'pick' ? 0 : brushOf(siege)).map((node) =>
          centerOf(siege.structure, node),
        ),
        BRUSH_COLORS[action.type],
      );
    } else if (action && 'target' in action) {
      const { type, from, target } = action;
      this.#reticle.mark(hit);
      if (type === 'ram') return;
      this.#arc.visible = true;
      this.#arc.trace(
        type === 'trebuchet' ? trebuchetFlight(from, target) : flightOf(type, from, target, scale),
        target,
        eye,
      );
    }
  }
}
