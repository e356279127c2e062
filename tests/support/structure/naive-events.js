// The flow model's events, on a NaiveWorld.
import { reach } from './naive-world.js';

const cellOf = ({ x, y, z }) => ({ x, y, z });
const withDamage = (block) => ({ ...cellOf(block), damage: block.damage });

class Cascade {
  collapsed = [];
  #scope = new Set();
  #structureOf;

  constructor(world, cap = world.config.maxCascadeSteps, debrisScale = world.config.debrisImpactScale) {
    Object.assign(this, { world, cap, debrisScale });
    this.#structureOf = new Map();
    for (const block of world.blocks) {
      if (this.#structureOf.has(block)) continue;
      const structure = reach([block], (next) => !next.ground);
      for (const member of structure) this.#structureOf.set(member, structure);
    }
  }

  touch(node) {
    for (const each of node.ground ? node.edges : [node]) {
      for (const block of this.#structureOf.get(each) ?? []) this.#scope.add(block);
    }
  }

  inScope(test) {
    return this.world.solve().filter((block) => this.#scope.has(block) && test(block));
  }

  fell(group, reason, cap = this.cap) {
    for (const block of group) {
      if (this.collapsed.length >= cap) return;
      this.world.remove(block);
      this.collapsed.push({ ...cellOf(block), reason });
      if (this.debrisScale > 0 && block.material.mass > 0) this.#land(block);
    }
  }

  dropFloating(cap) {
    const floating = this.inScope((block) => block.floating);
    this.fell(floating, 'floating', cap);
  }

  settle() {
    this.dropFloating(Infinity);
    while (this.collapsed.length < this.cap) {
      const failing = this.inScope((block) => block.overloaded && !block.floating);
      if (failing.length === 0) break;
      const farthest = Math.max(...failing.map(({ d }) => d));
      const batch = failing.filter(({ d }) => d === farthest);
      this.fell(batch, 'overloaded');
      this.dropFloating();
    }
    const truncated = this.inScope((block) => block.floating || block.overloaded).length > 0;
    return { collapsed: this.collapsed, truncated };
  }

  #land({ x, y, z, material }) {
    const { world } = this;
    const target = Array.from({ length: 128 }, (_, i) => world.at({ x, y: y - 1 - i, z })).find(Boolean);
    if (!target || target.ground || target.material.exempt || y - target.y < world.config.minImpactDrop) return;
    const capacity = world.capacity(target);
    this.touch(target);
    world.damage(target, capacity === 0 ? 1 : (material.mass * (y - target.y) * this.debrisScale) / capacity);
  }
}

export function settle(world) {
  const cascade = new Cascade(world);
  for (const block of world.blocks) cascade.touch(block);
  return cascade.settle();
}

export function breakCells(world, cells, cap) {
  const cascade = new Cascade(world, cap);
  const nodes = cells.map((cell) => world.at(cell)).filter((node) => node && !node.plane);
  for (const node of nodes) cascade.touch(node);
  for (const node of nodes) world.remove(node);
  return cascade.settle();
}

/** The nodes in the cells that a segment between two centres passes through, found midway between its steps. */
function cover(world, from, to) {
  const offsets = [...'xyz'].map((axis) => to[axis] - from[axis]);
  const stepTimes = (length) => Array.from({ length }, (_, k) => (2 * k + 1) / (2 * length));
  const times = [...new Set(offsets.map(Math.abs).flatMap(stepTimes))].sort((a, b) => a - b);
  return times.slice(1).filter((time, i) => {
    const [x, y, z] = [...'xyz'].map((axis, a) => Math.round(from[axis] + (offsets[a] * (time + times[i])) / 2) + 0);
    return world.at({ x, y, z });
  }).length;
}

export function detonate(world, { center, power, falloff, occlusion }) {
  const { blastRadiusPerPower, occlusionAttenuation, destructionThreshold, damageScale } = world.config;
  const intensityAt = (block) => {
    const reached =
      Math.hypot(block.x - center.x, block.y - center.y, block.z - center.z) / (power * blastRadiusPerPower);
    if (reached > 1 || block.material.exempt) return 0;
    const share = { quadratic: 1 - reached ** 2, linear: 1 - reached, flat: 1 }[falloff];
    const shielding = occlusion === 'none' ? 1 : Math.max(0, 1 - cover(world, center, block) * occlusionAttenuation);
    return (power * share * shielding) / (block.material.blastResistance * block.heat);
  };
  const cascade = new Cascade(world, Infinity, 0);
  const hits = world.blocks.map((block) => [block, intensityAt(block)]).filter(([, intensity]) => intensity > 0);
  const destroyed = [];
  for (const [block, intensity] of hits) {
    cascade.touch(block);
    if (intensity >= destructionThreshold) {
      world.remove(block);
      destroyed.push(cellOf(block));
    } else {
      world.damage(block, intensity * damageScale);
    }
  }
  cascade.dropFloating();
  const shattered = cascade.inScope((block) => block.damage === 1);
  cascade.fell(shattered, 'shattered');
  const { collapsed } = cascade.settle();
  const standing = hits.map(([block]) => block).filter((block) => world.at(block));
  return { destroyed, collapsed, damaged: standing.map(withDamage) };
}

export function impact(world, { origin, direction, energy }) {
  const { impactMaxPenetration, impactPenetrationCost, impactDamageScale } = world.config;
  const length = Math.hypot(direction.x, direction.y, direction.z) || 1;
  const path = Array.from({ length: 2 * (impactMaxPenetration + 4) + 1 }, (_, i) => {
    const [x, y, z] = [...'xyz'].map((axis) => Math.floor(origin[axis] + ((direction[axis] / length) * i) / 2 + 0.5));
    return world.at({ x, y, z });
  });
  const cascade = new Cascade(world);
  const hit = [];
  let left = energy;
  for (const node of new Set(path.filter(Boolean))) {
    if (node.ground || left === 0 || hit.length === impactMaxPenetration) break;
    const toughness = node.material.blastResistance * impactPenetrationCost;
    const absorbed = Math.min(left, toughness);
    left -= absorbed;
    world.damage(node, (absorbed / toughness) * impactDamageScale);
    hit.push(node);
  }
  const harmed = hit.filter((block) => !block.material.exempt);
  const penetrated = harmed.filter(({ damage }) => damage === 1);
  const damaged = harmed.filter(({ damage }) => damage < 1).map(withDamage);
  for (const block of harmed) cascade.touch(block);
  for (const block of penetrated) world.remove(block);
  return { penetrated: penetrated.map(cellOf), damaged, ...cascade.settle() };
}
