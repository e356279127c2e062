// A world for one character, of a size, mass, timestep and up that are drawn from a seed. Tests speak in the stage's own
// axes, with z up, whichever way gravity points.
import { test } from 'node:test';
import { SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import { drawFrom } from '../everyday/draw.js';
import { DEAD, G, list, rotate } from '../rigid.js';
import { seedCount } from '../tiers.js';

const RUNS = seedCount(4, 12);

export function turn([x, y, z], angle) {
  const sine = Math.sin(angle / 2) / Math.hypot(x, y, z);
  return { x: x * sine, y: y * sine, z: z * sine, w: Math.cos(angle / 2) };
}

function times(a, b) {
  return {
    x: a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
    y: a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
    z: a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
    w: a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
  };
}

const UNTURNED = turn([0, 0, 1], 0);
/** The twelve triangles of a box, by corners whose bits are their signs on x, y and z. */
const BOX_INDICES = [
  0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5,
];
const cornersOf = (half) =>
  [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => half.map((size, axis) => ((bits >> axis) & 1 ? size : -size)));

const SHAPES = {
  box: (builder, half) => builder.boxCollider(...half),
  hull: (builder, half) => builder.hullCollider(cornersOf(half)),
  mesh: (builder, half) => builder.meshCollider({ positions: cornersOf(half).flat(), indices: BOX_INDICES }),
};
const KINDS = Object.keys(SHAPES);

export class Stage {
  /** The first seed gives the default person, in the default world. */
  constructor(seed) {
    const draw = drawFrom(seed);
    this.draw = draw;
    const isUsual = seed === 1;
    this.scale = isUsual ? 1 : draw.across(0.4, 2.5);
    this.dt = isUsual ? 1 / 50 : [1 / 50, 1 / 60, 1 / 120, 1 / 60][seed % 4];
    this.rotation = [
      turn([draw.signed(), draw.signed(), 0.3], draw.between(0, 6)),
      UNTURNED,
      turn([1, 0, 0], -Math.PI / 2),
    ][seed % 3];
    this.kind = KINDS[Math.floor(seed / 3) % KINDS.length];
    this.config = isUsual
      ? { radius: 0.3, height: 1.8, mass: 80, stepHeight: 0.4, maxSlope: Math.PI / 4 }
      : {
          radius: this.scale * draw.between(0.2, 0.45),
          height: this.scale * 1.8,
          mass: this.scale ** 3 * draw.across(40, 160),
          stepHeight: this.scale * draw.between(0.2, 0.5),
          maxSlope: draw.between(0.55, 1),
        };
    this.world = new SimWorld({ timestep: this.dt, gravity: this.toWorld([0, 0, -G]) });
  }

  toWorld = (vector) => rotate(this.rotation, vector);
  toStage = (vector) => rotate({ ...this.rotation, w: -this.rotation.w }, list(vector));

  /** A builder at a pose of the stage. */
  at(position, rotation = UNTURNED) {
    return new SimBodyBuilder()
      .material(DEAD)
      .position(this.toWorld(position))
      .rotation(times(this.rotation, rotation));
  }

  /** A static box between two corners. */
  block(low, high) {
    const half = low.map((each, axis) => (high[axis] - each) / 2);
    const middle = low.map((each, axis) => each + half[axis]);
    return this.world.addBody(SHAPES[this.kind](this.at(middle), half).isStatic());
  }

  floor(height = 0) {
    return this.block([-200, -200, height - 1], [200, 200, height]);
  }

  /** A slab whose top rises along x from a point, over a length of its slope. */
  ramp([x, z], angle, length) {
    const [cos, sin, thickness] = [Math.cos(angle), Math.sin(angle), 0.25 * this.scale];
    const middle = [x + (length / 2) * cos + thickness * sin, 0, z + (length / 2) * sin - thickness * cos];
    const builder = this.at(middle, turn([0, 1, 0], -angle)).isStatic();
    return this.world.addBody(SHAPES[this.kind](builder, [length / 2, 100, thickness]));
  }

  /** A height field, from a function of x and y. It is 120 cells long and 60 wide, about the origin. */
  terrain(spacing, heightAt) {
    const [columns, rows] = [121, 61];
    const heights = Array.from({ length: columns * rows }, (_, i) =>
      heightAt(((i % columns) - 60) * spacing, (Math.floor(i / columns) - 30) * spacing),
    );
    const builder = this.at([-60 * spacing, -30 * spacing, 0]).isStatic();
    return this.world.addBody(builder.heightFieldCollider({ heights, columns, rows, spacing }));
  }

  /** They rise along x from x = 0, and the last runs on as a landing. */
  stairs(count, rise, tread) {
    for (let i = 0; i < count; i++)
      this.block([i * tread, -100, -1], [i + 1 < count ? (i + 1) * tread : 200, 100, (i + 1) * rise]);
  }

  crate(position, half, mass) {
    return this.world.addBody(
      this.at(position)
        .boxCollider(...half)
        .mass(mass),
    );
  }

  add(position = [0, 0, 0], options = {}) {
    this.player = this.world.addCharacter({ ...this.config, ...options, position: this.toWorld(position) });
    return this.player;
  }

  walk(x, y = 0) {
    this.player.walk(this.toWorld([x, y, 0]));
  }

  get position() {
    return this.toStage(this.player.getPosition());
  }

  get velocity() {
    return this.toStage(this.player.getVelocity());
  }

  /** Returns the events. */
  play(seconds, afterEach) {
    const events = [];
    for (let tick = 1; tick <= Math.round(seconds / this.dt); tick++) {
      events.push(...this.world.step());
      afterEach?.(tick * this.dt);
    }
    return events;
  }
}

/** A test that is run on a stage from each seed. */
export function sweep(name, check) {
  test(name, () => {
    for (let seed = 1; seed <= RUNS; seed++) {
      const stage = new Stage(seed);
      try {
        check(stage, { ...stage.config, ...stage.draw, scale: stage.scale, dt: stage.dt });
      } catch (error) {
        error.message = `Seed ${seed}, on a ${stage.kind} at tick ${stage.world.tick}: ${error.message}`;
        throw error;
      }
      stage.world.dispose();
    }
  });
}
