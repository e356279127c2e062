// The bodies and joints that hang on a scene's blocks, in that scene's cells.
/** @import { SiegeWorld, SimBody } from 'mangonel' */
import { SimBodyBuilder } from 'mangonel';

/** The name of every such body. */
export const WOODWORK = 'woodwork';
const OAK = { density: 650, surface: { friction: 0.8, restitution: 0 } };
/** 1/s: what creaking ropes take from a sway. */
const DAMPING = 0.5;
const ALONG_X = [1, 0, 0];

/** @param {number[]} position */
const woodwork = (position) =>
  new SimBodyBuilder(WOODWORK).position(position).density(OAK.density).material(OAK.surface);

/**
 * The castle's. It is hinged to the jambs of the gate, and two ropes hold its far end just clear of the bank.
 * @param {SiegeWorld} siege
 */
export function hangDrawbridge(siege) {
  const [x, y, gate, length, planks, width] = [23, -0.25, 35.6, 13, 13, 4.6];
  const builder = woodwork([x, y, gate + length / 2]);
  for (let i = 0; i < planks; i++) {
    const position = [0, 0, length * ((i + 0.5) / planks - 0.5)];
    builder.boxCollider(width / 2, 0.1, length / planks / 2 - 0.04, { position });
  }
  for (const side of [-1, 1])
    builder.boxCollider(0.12, 0.14, length / 2, { position: [side * (width / 2 - 0.15), 0.1, 0] });
  const bodyB = siege.world.addBody(builder);
  for (const side of [-1, 1]) {
    const edge = x + side * (width / 2 - 0.15);
    const [hinge, rope] = [
      { anchor: [edge, y, gate], axis: ALONG_X },
      { anchorA: [edge, 8, 35.5], anchorB: [edge, y + 0.2, gate + length - 1.5] },
    ];
    siege.addJoint({ type: 'hinge', cell: [x + 3 * side, 0, 35], bodyB, ...hinge, collide: true, breakForce: 4e5 });
    siege.addJoint({ type: 'rope', cell: [x + 2 * side, 8, 35], bodyB, ...rope, breakForce: 2e5 });
  }
}

/**
 * Between the galleries of the twin towers. Its planks are hinged to one another, and carry posts for two hand ropes.
 * @param {SiegeWorld} siege
 */
export function hangRopeBridge(siege) {
  const [west, east, deck, z, planks, sag, halfWidth, rail] = [8.5, 37.5, 12.42, 4, 24, 1.8, 0.85, 1.05];
  /** @param {number} seam From 0 to `planks`. A load that is even along the span hangs in a parabola. */
  const seamAt = (seam) => {
    const share = seam / planks;
    return [west + share * (east - west), deck - 4 * sag * share * (1 - share), z];
  };
  /** @type {{ body?: SimBody, x: number, posts: number[][] }[]} The galleries come first and last. */
  const links = [west, east].map((x) => ({ x, posts: [-1, 1].map((side) => [x, deck + rail, z + side * halfWidth]) }));
  for (let i = 0; i < planks; i++) {
    const [[fromX, fromY], [toX, toY]] = [seamAt(i), seamAt(i + 1)];
    const [run, rise, x, y] = [toX - fromX, toY - fromY, (fromX + toX) / 2, (fromY + toY) / 2];
    const length = Math.sqrt(run * run + rise * rise);
    const builder = woodwork([x, y, z]).rotation({ x: 0, y: 0, z: rise, w: length + run });
    for (const half of [-1, 1])
      builder.boxCollider(length / 4 - 0.03, 0.06, halfWidth + 0.1, { position: [(half * length) / 4, 0, 0] });
    const sides = i % 3 === 1 ? [-1, 1] : [];
    for (const side of sides) builder.boxCollider(0.04, rail / 2, 0.04, { position: [0, rail / 2, side * halfWidth] });
    const posts = sides.map((side) => [x - (rail * rise) / length, y + (rail * run) / length, z + side * halfWidth]);
    const body = siege.world.addBody(builder);
    siege.world.addDragForce(body, DAMPING * body.getMass(), DAMPING * body.getMass());
    links.splice(-1, 0, { body, x, posts });
  }

  /** @type {(a: (typeof links)[0], b: (typeof links)[0], y: number, atZ: number, joint: any) => void} */
  function join(a, b, y, atZ, joint) {
    if (a.body && b.body) return void siege.world.addJoint({ ...joint, bodyA: a.body, bodyB: b.body });
    const [gallery, plank] = a.body ? [b, a] : [a, b];
    const ends = a.body && joint.anchorA ? { anchorA: joint.anchorB, anchorB: joint.anchorA } : {};
    const x = gallery.x === west ? west - 0.5 : east + 0.5;
    siege.addJoint({ ...joint, ...ends, cell: [x, y, atZ], bodyB: plank.body });
  }
  for (let seam = 0; seam <= planks; seam++)
    join(links[seam], links[seam + 1], 12, z, {
      type: 'hinge',
      anchor: seamAt(seam),
      axis: [0, 0, 1],
      breakForce: 3e5,
    });
  const posted = links.filter(({ posts }) => posts.length > 0);
  for (let i = 1; i < posted.length; i++) {
    for (const side of [0, 1]) {
      const [anchorA, anchorB] = [posted[i - 1].posts[side], posted[i].posts[side]];
      const [run, rise] = [anchorB[0] - anchorA[0], anchorB[1] - anchorA[1]];
      const length = 1.01 * Math.sqrt(run * run + rise * rise);
      join(posted[i - 1], posted[i], 13, z - 1 + 2 * side, { type: 'rope', anchorA, anchorB, length, breakForce: 5e4 });
    }
  }
}
