// Good arguments for the HALSim link and the cameras.
import { none, pose, vector } from './samples.js';

const devices = [
  { type: 'talonFX', id: 1, motor: 'frontLeftDrive', inverted: true, sensorInverted: true, offset: 1 },
  { type: 'encoder', id: 1, motor: 'frontLeftDrive', distancePerCount: 0.01 },
  { type: 'gyro', name: 'ADXRS450[0]', axis: 'x' },
];
const camera = {
  name: 'front',
  position: vector,
  yaw: 1,
  pitch: 0.2,
  roll: 0,
  horizontalFov: 1,
  verticalFov: 1,
  range: 5,
  frameRate: 20,
  latency: 0.1,
  positionNoise: 0.1,
  headingNoise: 0.1,
  seed: 3,
};

export const LINK_EXAMPLES = {
  'new HalSimLink': (s) => [
    s.Robot,
    { url: 'ws://127.0.0.1:1', devices, retry: 1, timeout: 1, onStatus: none, onError: none },
  ],
  'HalSimLink.setRobot': (s) => [s.Robot, devices],
  'HalSimLink.setDriverStation': [
    { mode: 'teleop', estop: false, fms: true, station: 'RED_2', matchTime: 9, gameData: 'R' },
  ],
  'HalSimLink.setJoystick': [0, { axes: [0.5], buttons: [true], povs: [90] }],
  'HalSimLink.getRumble': [0],
  joystickOf: [{ axes: [0.5], buttons: [{ pressed: true }] }],
  'new Vision': (s) => [
    s.SimWorld,
    s.Robot,
    { layout: { tags: [{ ID: 1, pose }] }, cameras: [camera], correctOdometry: true },
  ],
  'new LimelightLink': (s) => [s.NetworkTablesClient, s.Vision],
};
