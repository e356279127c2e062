// Two peers play one siege. Each hears of the other's shots late, goes back to the tick of the shot, and plays on again.
import { init, SiegeWorld } from 'mangonel';
import { createCastle } from 'mangonel/scenes';

const LATENCY = 6; // in ticks
const TICKS = 200;
const SHOTS = [
  { tick: 10, by: 0, from: [4, 2, 70], at: [4, 3, 34] },
  { tick: 13, by: 1, from: [30, 2, -35], at: [30, 3, 4] },
  { tick: 70, by: 1, from: [30, 2, -35], at: [20, 3, 4] },
  { tick: 74, by: 0, from: [4, 2, 70], at: [12, 3, 34] },
];

class Peer {
  siege = new SiegeWorld();
  rollbacks = 0;
  /** @type {typeof SHOTS} */
  #shots = [];
  /** @type {import('mangonel').Snapshot[]} A ring, of the state before each of the last ticks. */
  #ring = [];

  constructor() {
    this.siege.loadLevel(createCastle());
  }

  /** @param {(typeof SHOTS)[number]} shot */
  hear(shot) {
    // Both peers must apply a tick's shots in the same order, whichever came first.
    this.#shots = [...this.#shots, shot].sort((a, b) => a.by - b.by);
    const now = this.siege.world.tick;
    if (shot.tick === now) return;
    this.siege.restore(this.#ring[shot.tick % LATENCY]);
    while (this.siege.world.tick < now) this.step();
    this.rollbacks++;
  }

  step() {
    const now = this.siege.world.tick;
    this.#ring[now % LATENCY]?.dispose();
    this.#ring[now % LATENCY] = this.siege.snapshot();
    for (const { tick, from, at } of this.#shots) {
      if (tick === now) this.siege.launchAt(from, at, { radius: 1, mass: 11_000 });
    }
    this.siege.step();
  }
}

await init();
const peers = [new Peer(), new Peer()];
let ticksApart = 0;
for (let tick = 0; tick < TICKS; tick++) {
  for (const [player, peer] of peers.entries()) {
    for (const shot of SHOTS) if (tick === shot.tick + (shot.by === player ? 0 : LATENCY)) peer.hear(shot);
    peer.step();
  }
  if (peers[0].siege.hash() !== peers[1].siege.hash()) ticksApart++;
}

console.log(`The peers differed for ${ticksApart} ticks.`);
for (const { siege, rollbacks } of peers)
  console.log(`${siege.stats().rubble} blocks of rubble, after ${rollbacks} rollbacks. Hash: ${siege.hash()}`);
