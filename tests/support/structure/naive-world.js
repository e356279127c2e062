// The flow model's world and solve, written to be obviously right: every answer is worked out afresh, over everything.

export const canonical = (a, b) => a.y - b.y || a.x - b.x || a.z - b.z;
export const sum = (items, term) => [...items].reduce((total, item) => total + term(item), 0);

const keyOf = ({ x, y, z }) => `${x},${y},${z}`;
const shifted = (cell, axis, by) => ({ x: cell.x, y: cell.y, z: cell.z, [axis]: cell[axis] + by });

/** All that can be reached from some nodes, along the edges that `follows` allows. */
export function reach(starts, follows) {
  const reached = new Set(starts);
  for (const node of reached) {
    for (const next of node.edges) if (follows(next, node)) reached.add(next);
  }
  return reached;
}

export class NaiveWorld {
  nodes = new Map();
  /** The cells at or below groundY that have been asked for. */
  #plane = new Map();

  constructor(config) {
    this.config = config;
  }

  copy() {
    const copy = new NaiveWorld(this.config);
    [copy.nodes, copy.#plane] = structuredClone([this.nodes, this.#plane]);
    return copy;
  }

  get blocks() {
    return [...this.nodes.values()].filter((node) => !node.ground).sort(canonical);
  }

  /** The node in a cell, or what stands for it at or below groundY. */
  at(cell) {
    const key = keyOf(cell);
    if (this.config.groundY === null || cell.y > this.config.groundY) return this.nodes.get(key);
    if (!this.#plane.has(key)) {
      this.#plane.set(key, { ...cell, ground: true, plane: true, onGrid: true, edges: new Set() });
    }
    return this.#plane.get(key);
  }

  /** Without a material, the node is ground. */
  add(cell, material, onGrid) {
    if (this.at(cell)) return;
    const node = { ...cell, onGrid, edges: new Set() };
    this.nodes.set(keyOf(cell), node);
    this.renew(node, material);
    for (const axis of onGrid ? 'xyz' : '') {
      for (const other of [-1, 1].map((by) => this.at(shifted(cell, axis, by)))) {
        if (other?.onGrid) this.setEdge(node, other, true);
      }
    }
  }

  renew(node, material) {
    Object.assign(node, { ground: !material, material, damage: 0, reinforcement: 1, heat: 1 });
  }

  remove(node) {
    for (const other of node.edges) other.edges.delete(node);
    this.nodes.delete(keyOf(node));
  }

  setEdge(a, b, joined) {
    a.edges[joined ? 'add' : 'delete'](b);
    b.edges[joined ? 'add' : 'delete'](a);
  }

  damage(block, amount) {
    if (!block.material.exempt) block.damage = Math.min(1, block.damage + amount);
  }

  capacity({ material, reinforcement, heat, damage }) {
    return material.maxLoad * reinforcement * heat * (1 - damage);
  }

  /** Each node's distance from ground, were one node not there. Floating blocks have none. */
  distances(without) {
    const ground = [...this.nodes.values(), ...this.#plane.values()].filter((node) => node.ground && node !== without);
    const distances = new Map(ground.map((node) => [node, 0]));
    for (const [node, distance] of distances) {
      for (const next of node.edges) if (next !== without && !distances.has(next)) distances.set(next, distance + 1);
    }
    return distances;
  }

  /** Sets d, vertical, moment, ratio, floating and overloaded on every block, and returns the blocks. */
  solve() {
    const { blocks } = this;
    const distances = this.distances();
    for (const node of [...blocks, ...distances.keys()]) node.d = distances.get(node);
    for (const block of blocks) {
      block.floating = block.d === undefined;
      block.vertical = block.material.mass;
      block.supporters = [...block.edges].filter((next) => next.d === block.d - 1);
    }
    for (const block of blocks.filter(({ floating }) => !floating).sort((a, b) => b.d - a.d)) {
      for (const supporter of block.supporters) supporter.vertical += block.vertical / block.supporters.length;
    }
    for (const block of blocks) {
      const hangs = (r) => !r.ground && r.y === block.y && r.supporters.length === 1 && r.supporters[0] === block;
      block.moment = sum([...block.edges].filter(hangs), (r) => this.#momentTerm(block, r));
      block.ratio = this.capacity(block) === 0 ? Infinity : (block.vertical + block.moment) / this.capacity(block);
      block.overloaded = block.ratio > 1 && !block.material.exempt;
    }
    return blocks;
  }

  #momentTerm(a, r) {
    const { bendingDepthEnabled, beamMomentReduction, momentMultiplier } = this.config;
    const arm = reach([r], (next, from) => next.d >= r.d && (!bendingDepthEnabled || next.y === from.y));
    const supports = new Set([...arm].flatMap((block) => [...block.edges]).filter((node) => node.d === a.d));
    const weight = sum(arm, (block) => block.material.mass) * (supports.size >= 2 ? 1 - beamMomentReduction : 1);
    return (weight * arm.size * momentMultiplier) / (bendingDepthEnabled ? this.#depth(a, r) ** 2 : 1);
  }

  #depth(a, r) {
    const above = (node, layers) => this.at(shifted(node, 'y', layers));
    const isLayer = (k) =>
      above(a, k)?.edges.has(above(r, k)) && [a, r].every((node) => above(node, k).edges.has(above(node, k - 1)));
    let depth = 1;
    while (isLayer(depth)) depth++;
    return depth;
  }
}
