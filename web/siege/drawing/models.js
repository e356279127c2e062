// The engines of war, in metres, facing +x. Each stands on y = 0, and a moving part has its origin where its body does.
import { RAM } from '../rules/ram.js';
import { MUZZLES, SHOTS } from '../rules/shots.js';
import { COCKED, STONE } from '../rules/trebuchet.js';
import { assemble, ball, beam, bothSides, DARK_OAK, drum, GRANITE, IRON, OAK, ROPE, wheel } from './joinery.js';

const [CLAY, FLAME, CLOTH] = [0xb8602f, 0xffc53d, 0xb5301f];
export const MANGONEL_AXLE = /** @type {const} */ ([0, 1.5, 0]);
/** From the axle to the middle of the shot in its cup. The arm stands along y as it throws. */
export const MANGONEL_REACH = MUZZLES.mangonel.up - MANGONEL_AXLE[1];

export const createMangonel = () =>
  assemble(
    ...bothSides(1.9, (z) => [
      beam([-5.2, 1.4, z], [4.2, 1.4, z], 0.7),
      beam([1.5, 1.4, z], [1.1, 5, z], 0.6),
      beam([3.9, 1.5, z], [1.2, 4.6, z], 0.45, DARK_OAK),
      drum([0, 1.5, z], [0, 1.5, 1.3 * z], 0.5, IRON),
      beam([-4.6, 0.6, 1.28 * z], [-4.6, 2.6, 1.28 * z], 0.16, DARK_OAK),
      ...[-3.2, 2.9].flatMap((x) => wheel(x, 1.36 * z, 1.15)),
    ]),
    ...[-3.2, 2.9, 3.9].map((x) => beam([x, 1.2, -2.2], [x, 1.2, 2.2], 0.5, DARK_OAK)),
    beam([1.1, 4.7, -2.4], [1.1, 4.7, 2.4], 0.6),
    drum([0.9, 4.7, -0.8], [0.9, 4.7, 0.8], 0.55, CLOTH),
    drum([0, 1.5, -1.6], [0, 1.5, 1.6], 0.55, ROPE),
    drum([-4.6, 1.6, -2.4], [-4.6, 1.6, 2.4], 0.3, ROPE),
    beam([1.1, 5, -1.9], [1.1, 8, -1.9], 0.12, DARK_OAK),
    beam([1.1, 7.45, -1.9], [-0.7, 7.3, -1.9], 0.9, CLOTH, 0.05),
  );

export const createMangonelArm = () =>
  assemble(
    beam([0, -0.4, 0], [-1.8, MANGONEL_REACH, 0], 0.65),
    beam([-0.5, 1.6, 0], [-0.6, 2, 0], 0.76, IRON),
    drum([-1.9, MANGONEL_REACH, 0], [-0.9, MANGONEL_REACH, 0], 1.1, DARK_OAK, 1.8),
  );

export function createCannon() {
  const { along, up } = MUZZLES.cannon;
  /** @param {number} x */
  const onBore = (x) => [x, up, 0];
  return assemble(
    drum(onBore(-2.4), onBore(along), 1, IRON, 0.72),
    ...[-2.2, 0.6, along - 0.4].map((x) => drum(onBore(x), onBore(x + 0.42), 0.96 - 0.04 * x + 0.06, 0xb08d3c)),
    drum(onBore(along), onBore(along + 0.04), 0.56, 0x08080a),
    ball(onBore(-2.6), 0.55, IRON),
    ...bothSides(1.15, (z) => [beam([1.4, 2.1, z], [-5, 0.4, 0.6 * z], 1, OAK, 0.4), ...wheel(0.6, 1.55 * z, 1.7)]),
    beam([0.6, 1.7, -1.8], [0.6, 1.7, 1.8], 0.45, DARK_OAK),
  );
}

export function createTrebuchet() {
  const [, height] = COCKED.axle;
  return assemble(
    ...bothSides(2.1, (z) => [
      beam([-7.5, 0.35, z], [6, 0.35, z], 0.7),
      beam([0, 0.4, z], [0, height + 0.5, z], 0.6),
      ...[-5.5, 5.5].map((x) => beam([x, 0.4, z], [0, height - 0.4, z], 0.5)),
      beam([-3, 4.2, z], [3, 4.2, z], 0.4, DARK_OAK),
      beam([0, 0.4, 2.2 * z], [0, 6, z], 0.45, DARK_OAK),
    ]),
    ...[-7, 5.5].map((x) => beam([x, 0.2, -2.6], [x, 0.2, 2.6], 0.4, DARK_OAK)),
    beam([0, 0.1, -5], [0, 0.1, 5], 0.4, DARK_OAK),
    drum([0, height, -2.7], [0, height, 2.7], 0.3, IRON),
  );
}

/** @type {(part: keyof typeof COCKED, origin: keyof typeof COCKED) => number[]} */
export const offsetOf = (part, origin) => [COCKED[part][0] - COCKED[origin][0], COCKED[part][1] - COCKED[origin][1], 0];

export const createTrebuchetArm = () =>
  assemble(
    drum(offsetOf('butt', 'axle'), offsetOf('tip', 'axle'), 0.6, OAK, 0.22),
    drum([0, 0, -0.7], [0, 0, 0.7], 0.7, IRON),
  );

export const createTrebuchetBox = () =>
  assemble(
    beam([0, -1.4, 0], [0, 1, 0], 3.2, DARK_OAK, 2.8),
    ...[-1, 0.6].map((y) => beam([0, y, 0], [0, y + 0.2, 0], 3.3, IRON, 2.9)),
    ...[-0.8, 0, 0.8].map((x) => ball([x, 1, x / 2], 0.7, GRANITE)),
    ...bothSides(0.75, (z) => [-1.3, 1.3].map((x) => beam([x, 1, z], offsetOf('butt', 'box').with(2, z), 0.28))),
  );

/** A unit long in y, to be stretched. */
export const createRope = () => assemble(beam([0, 0, 0], [0, 1, 0], 0.12, ROPE));

export function createRam() {
  const [nose, side, ridge] = [RAM.length / 2, RAM.width / 2, RAM.clearance + RAM.height];
  return assemble(
    ...bothSides(side - 0.3, (z) => [
      beam([-nose, 1, z], [nose - 0.8, 1, z], 0.5),
      ...[-nose + 0.4, nose - 1.2].map((x) => beam([x, 1, z], [x, 2.8, z], 0.4)),
      ...[0, 1, 2, 3, 4].map((i) =>
        beam([-2.9 + 1.25 * i, 2.6, 1.25 * z], [-2.9 + 1.25 * i, ridge, 0], 1.22, i % 2 ? CLOTH : 0xe6dcc3, 0.2),
      ),
      ...[-2.3, 0, 2.3].flatMap((x) => wheel(x, 1.15 * z, RAM.wheelRadius)),
    ]),
    drum([-nose + 0.2, 1.9, 0], [nose - 0.9, 1.9, 0], 0.75, DARK_OAK),
    drum([nose - 1, 1.9, 0], [nose + 0.2, 1.9, 0], 1, IRON, 0.6),
  );
}

/** The level earth on which an engine stands. Uneven ground shows as much of it as it leaves uncovered. */
export const createMound = () => assemble(drum([0, -5, 0], [0, 0.02, 0], 11, 0x8f8459, 6.6));

/** As seen by others. It faces +x. */
export const createWalker = () =>
  assemble(
    ...bothSides(0.11, (z) => [
      beam([0, 0, z], [0, 0.8, z], 0.17, DARK_OAK),
      beam([0, 1.38, 2.6 * z], [0.2, 0.9, 2.4 * z], 0.12, CLOTH),
    ]),
    drum([0, 0.72, 0], [0, 1.44, 0], 0.27, CLOTH, 0.22),
    ball([0, 1.58, 0], 0.15, 0xe0b08a),
    drum([0, 1.62, 0], [0, 1.84, 0], 0.21, IRON, 0.02),
  );

/** Its grip is at the origin, and its haft along y. */
export const createSledgehammer = () =>
  assemble(
    drum([0, -0.3, 0], [0, 0.62, 0], 0.02, OAK, 0.017),
    drum([0, -0.3, 0], [0, 0.05, 0], 0.024, DARK_OAK),
    beam([0, 0.56, -0.11], [0, 0.56, 0.11], 0.085, 0x6a7079),
    ...[-0.125, 0.105].map((z) => beam([0, 0.56, z], [0, 0.56, z + 0.02], 0.072, 0x9aa1ab)),
  );

const { keg, firepot } = SHOTS;

export const AMMUNITION = {
  boulder: () => assemble(ball([0, 0, 0], SHOTS.boulder.radius, GRANITE)),
  stone: () => assemble(ball([0, 0, 0], STONE.radius, GRANITE)),
  keg: () =>
    assemble(
      ...[-1.2, 1.2].flatMap((y) => [
        drum([0, 0, 0], [0, y, 0], keg.radius, CLOTH, 0.8 * keg.radius),
        drum([0, 0.5 * y, 0], [0, 0.7 * y, 0], 0.97 * keg.radius, IRON, 0.93 * keg.radius),
      ]),
    ),
  firepot: () =>
    assemble(
      ball([0, 0, 0], firepot.radius, CLAY),
      drum([0.7, 0, 0], [1.3, 0, 0], 0.4, CLAY, 0.56),
      drum([1.3, 0, 0], [2.4, 0, 0], 0.46, FLAME, 0),
    ),
};
