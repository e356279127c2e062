import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  LimelightLink,
  NetworkTablesClient,
  REBUILT_2026,
  readRobotFile,
  readTrajectory,
  swerveRobot,
  Vision,
} from '../../../bindings/frc/index.js';
import { SimBodyBuilder } from '../../../bindings/index.js';
import { startServer, until } from '../../support/frc/network-tables.js';
import { alone, close, degrees, distance, onField, runFor, straightPath } from '../../support/frc/robots.js';
import { near, refuses } from '../../support/rigid.js';

const SIDE = 0.1651;
const tagAt = (ID, x, y, z = 0.5, yaw = Math.PI) => ({ ID, pose: { translation: { x, y, z }, rotation: { yaw } } });
const INSTANT = { latency: 0, frameRate: 50 };

function watch(tags, camera, description = swerveRobot()) {
  const { world, robot } = alone(description);
  const vision = new Vision(world, robot, { layout: { tags }, cameras: [{ ...INSTANT, ...camera }] });
  function framesIn(seconds) {
    const frames = [];
    runFor(world, seconds, () => frames.push(...vision.update()));
    return frames;
  }
  return { world, robot, vision, framesIn, ids: () => framesIn(0.02)[0].tags.map(({ id }) => id) };
}

test('a tag is read only if it is wholly in view, in range, and faces the camera', () => {
  for (const [horizontalFov, verticalFov] of [
    [1.4, 1],
    [0.7, 0.5],
  ]) {
    const [left, up] = [horizontalFov, verticalFov].map((angle) => 3 * Math.tan(angle / 2) - SIDE / 2);
    const pairs = [
      [
        [3, left - 0.01],
        [3, left + 0.01],
      ],
      [
        [3, 0, 0.49 + up],
        [3, 0, 0.51 + up],
      ],
      [
        [4.9, 0],
        [5.1, 0],
      ],
      [
        [2, 0, 0.5, Math.PI + 1.25],
        [2, 0, 0.5, Math.PI + 1.35],
      ],
      [
        [1, 0],
        [-1, 0, 0.5, 0],
      ],
    ];
    const tags = pairs.flatMap(([seen, unseen], i) => [tagAt(i, ...seen), tagAt(10 + i, ...unseen)]);
    assert.deepEqual(watch(tags, { horizontalFov, verticalFov, range: 5 }).ids().sort(), [0, 1, 2, 3, 4]);
  }
});

test("a tag's bearing, distance and area are those of a pinhole on the robot", () => {
  const camera = { position: [0.2, 0.1, 0.4], yaw: 0.5, pitch: 0.3, horizontalFov: 1.2, verticalFov: 1 };
  const turned = swerveRobot({ pose: { x: 1, y: 1, heading: Math.PI / 2 } });
  const [tag] = watch(
    [tagAt(7, 0.9 - 3 * Math.sin(0.5), 1.2 + 3 * Math.cos(0.5), 0.4, 0.5 - Math.PI / 2)],
    camera,
    turned,
  ).framesIn(0.02)[0].tags;
  near([tag.yaw, tag.pitch, tag.distance], [0, -0.3, 3], 1e-3);
  close(tag.area, SIDE ** 2 / (9 * Math.cos(0.3) ** 3) / (4 * Math.tan(0.6) * Math.tan(0.5)), 0.005);
});

test('another robot hides a tag, and so does a post before one corner; its own chassis does not', () => {
  const { world, ids } = watch([tagAt(1, 4, 0, 0.3), tagAt(2, 4, 2, 0.3)], { position: [0, 0, 0.3] });
  assert.deepEqual(ids(), [1, 2]);
  const other = world.addRobot(swerveRobot({ pose: { x: 2.5, y: 0 } }));
  assert.deepEqual(ids(), [2]);
  world.removeRobot(other);
  world.addBody(new SimBodyBuilder().position(3.9, 2.02, 0.4).boxCollider(0.02, 0.04, 0.04).isStatic());
  assert.deepEqual(ids(), [1]);
});

test('every tag of the 2026 layout can be read on the field, and the hub hides those behind it', () => {
  const layout = REBUILT_2026.tagLayout;
  const { world } = onField({ pieces: [] });
  const robot = world.addRobot(swerveRobot());
  const vision = new Vision(world, robot, { layout, cameras: [{ ...INSTANT, position: [0, 0, 0.6], pitch: 0.1 }] });
  function idsFrom(pose) {
    robot.setPose(pose);
    world.step();
    return vision.update()[0].tags.map(({ id }) => id);
  }
  for (const { ID, pose } of layout.tags) {
    const facing = 2 * Math.atan2(pose.rotation.quaternion.Z, pose.rotation.quaternion.W);
    const [x, y] = [pose.translation.x + 1.7 * Math.cos(facing), pose.translation.y + 1.7 * Math.sin(facing)];
    assert.ok(idsFrom({ x, y, heading: facing + Math.PI }).includes(ID), `tag ${ID}`);
  }
  const behindHub = idsFrom({ x: 5.9, y: 4.03, heading: Math.PI });
  assert.ok(!behindHub.includes(31) && !behindHub.includes(32), String(behindHub));
});

test('frames come at their rate, late by their latency, with the pose of when they were taken', () => {
  const { world, robot, vision } = watch([tagAt(1, 6, 0)], { frameRate: 10, latency: 0.06, positionNoise: 0 });
  robot.drive({ vx: 2 });
  const [path, frames] = [[], []];
  runFor(world, 1.06, () => {
    path.push(robot.getPose2d().x);
    frames.push(...vision.update().map(({ pose, latency }) => [pose.x - path.at(-4), latency]));
  });
  near(frames.flat(), Array(10).fill([0, 0.06]).flat(), 1e-9);
});

test('noise has its stated deviation, which grows with the square of the range, and follows from its seed', () => {
  const errorsOf = (tags, seed, seconds = 12) =>
    watch(tags, { seed, positionNoise: 0.01 })
      .framesIn(seconds)
      .map(({ pose, truth }) => pose.x - truth.x);
  const spread = (errors) => Math.sqrt(errors.reduce((sum, each) => sum + each * each, 0) / errors.length);
  close(spread(errorsOf([tagAt(1, 2, 0)], 1)), 0.04, 0.1);
  close(spread(errorsOf([tagAt(1, 4, 0)], 2)), 0.16, 0.1);
  close(spread(errorsOf([tagAt(1, 4, 0.2), tagAt(2, 4, -0.2)], 3)), 0.16 / Math.SQRT2, 0.1);
  const [first, again, other] = [5, 5, 6].map((seed) => errorsOf([tagAt(1, 2, 0)], seed, 0.1));
  assert.deepEqual(first, again);
  assert.notDeepEqual(first, other);
});

test('cameras bring a follower with wrong odometry to its path, whatever their latency', () => {
  const path = readTrajectory(straightPath({ from: [1.8, 5.2, 0], move: [0.6, -2, 0.2], seconds: 2 }));
  function missWith(options, camera) {
    const { world } = onField({ pieces: [] });
    const robot = world.addRobot(swerveRobot({ pose: { x: 2.1, y: 5.4, heading: 0.1 } }));
    robot.resetOdometry(path.startPose).follow(path);
    const cameras = [
      { pitch: 0.3, ...camera },
      { name: 'rear', yaw: Math.PI, ...camera },
    ];
    const vision = new Vision(world, robot, { layout: REBUILT_2026.tagLayout, cameras, ...options });
    runFor(world, 1.2, () => vision.update());
    const underWay = distance(robot.getPose2d(), robot.getOdometry());
    runFor(world, 1.3, () => vision.update());
    return Math.max(underWay, robot.getTracking().error);
  }
  assert.ok(missWith({}) > 0.3);
  for (const [seed, latency] of [0, 0.03, 0.2].entries())
    assert.ok(missWith({ correctOdometry: true }, { seed, latency }) < 0.04);
});

test('frames from before the robot was placed are dropped', () => {
  const { robot, framesIn } = watch([tagAt(1, 5, 0)], { latency: 0.2 });
  framesIn(0.5);
  robot.setPose({ x: 2, y: 0 });
  for (const { truth } of framesIn(0.4)) near(truth.x, 2, 1e-3);
});

test("a Limelight's topics have its layout, units and signs", async (context) => {
  const server = await startServer(context);
  const errors = [];
  const client = new NetworkTablesClient({ url: server.url, onError: ({ message }) => errors.push(message) });
  context.after(() => client.close());
  const camera = { name: 'limelight-a', positionNoise: 0, headingNoise: 0, latency: 0.04 };
  const pose = { x: 1, y: 2, heading: 0 };
  const { world, robot, vision } = watch([tagAt(4, 4, 1, 1), tagAt(9, 4, 3, 1)], camera, swerveRobot({ pose }));
  const link = new LimelightLink(client, vision);
  await until(() => client.status === 'connected');
  const topic = (name) => server.values.get(`/limelight-a/${name}`)?.value;
  let beats = 0;
  async function told(value) {
    const before = client.get('/limelight-a/robot_orientation_set')?.value;
    server.set('/limelight-a/robot_orientation_set', 'double[]', value);
    await until(() => client.get('/limelight-a/robot_orientation_set')?.value !== before);
    runFor(world, 0.1, () => {
      beats += link.publish().length;
    });
    await until(() => topic('hb') === beats);
  }
  await told([90, 0, 0, 0, 0, 0]);
  const [range, area] = [Math.hypot(3, 1, 0.5), (100 * SIDE ** 2) / 9 / (4 * Math.tan(0.7156) * Math.tan(0.4904))];
  const [tx, ty] = [degrees(Math.atan(1 / 3)), degrees(Math.atan(0.5 / 3))];
  const botpose = topic('botpose_wpiblue');
  assert.deepEqual([botpose.length, topic('tv')], [25, 1]);
  near(botpose.slice(0, 11), [1, 2, 0, 0, 0, 0, 40, 2, 2, range, area], 0.005);
  near(botpose.slice(botpose.indexOf(4, 11)).slice(0, 7), [4, tx, ty, area, range, Math.hypot(3, 1, 1), 0], 0.005);
  // Told that it faces left, it must be 3 m to the right of tags that it sees ahead.
  near(topic('botpose_orb_wpiblue').slice(0, 6), [4, -1, 0, 0, 0, 90], 0.005);

  robot.setPose({ ...pose, heading: 3 });
  await told(['north']);
  near([topic('tv'), topic('tid'), ...topic('botpose_wpiblue')], [0, -1, 0, 0, 0, 0, 0, 0, 40, 0, 0, 0, 0], 1e-9);
  assert.match(errors.join('\n'), /^\/limelight-a\/robot_orientation_set was refused[^\n]*$/);
});

test('a robot file has its devices and cameras checked against its design', () => {
  const file = (rest) => JSON.stringify({ format: 'mangonel-robot', version: 1, design: { hood: {} }, ...rest });
  const { devices, cameras } = readRobotFile(file({ devices: [{ type: 'pwm', id: 1, motor: 'hood' }], cameras: [{}] }));
  assert.deepEqual([devices[0].inverted, cameras[0].name], [false, 'limelight']);
  for (const [rest, words] of [
    [{ devices: [{ type: 'pwm', id: 1, motor: 'turret' }] }, /devices\[0\]\.motor/],
    [{ devices: {} }, /devices must be an array/],
    [{ cameras: [{ horizontalFov: 82 }] }, /cameras\[0\]\.horizontalFov/],
    [{ cameras: [{}, {}] }, /cameras\[1\]\.name/],
  ])
    refuses(() => readRobotFile(file(rest)), 'CORRUPT_FILE', words);
});
