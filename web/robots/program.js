// The visitor's robot program, and its links to whichever match is being played. It knows nothing of the page.
/** @import { DriverStation } from 'mangonel/frc' */
/** @import { Match } from './match.js' */
import { HalSimLink, LimelightLink, NetworkTablesClient, RobotLink } from 'mangonel/frc';

/**
 * @typedef {object} Addresses One of them at least.
 * @property {string} [halsim] With it, NetworkTables carries only the cameras.
 * @property {string} [networkTables]
 */

/** Seconds, as a driver station counts them down when a mode is chosen by hand. */
const MODE_SECONDS = { autonomous: 20, teleop: 140 };

/** @param {Match} match */
function devicesOf({ file }) {
  if (file?.devices.length) return file.devices;
  throw new Error('HALSim needs to know which device is which. Drop a robot file that lists its "devices".');
}

export class Program {
  /** @type {HalSimLink | undefined} */
  #halsim;
  /** @type {NetworkTablesClient | undefined} */
  #client;
  /** @type {RobotLink | undefined} */
  #robotLink;
  /** @type {LimelightLink | undefined} */
  #limelights;
  #match;
  /** The world's time when the mode was chosen. */
  #modeStart = 0;
  /** Whether the referee chooses the mode. */
  #isRefereed = false;
  /** Whether it has ever been connected. */
  hasConnected = false;
  /** Whether NetworkTables had no fresh command for the drivetrain at the last tick: it is paused, or has no adapter. */
  isSilent = false;

  /**
   * @param {Match} match
   * @param {Addresses} addresses
   * @param {{ onStatus: () => void, onError: (error: unknown) => void }} listeners
   */
  constructor(match, { halsim, networkTables }, { onStatus, onError }) {
    const listeners = {
      onError,
      onStatus: () => {
        this.hasConnected ||= this.isConnected;
        this.#isRefereed &&= this.isConnected;
        onStatus();
      },
    };
    this.#match = match;
    try {
      if (halsim !== undefined)
        this.#halsim = new HalSimLink(match.robot, { url: halsim, devices: devicesOf(match), ...listeners });
      if (networkTables !== undefined) this.#client = new NetworkTablesClient({ url: networkTables, ...listeners });
      this.join(match);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  get status() {
    return (this.#halsim ?? this.#client)?.status ?? 'closed';
  }

  get isConnected() {
    return this.status === 'connected';
  }

  /** What the driver station shows, if the link has one. */
  get mode() {
    return this.#isRefereed ? 'match' : this.#halsim?.getDriverStation().mode;
  }

  /**
   * Throws if the match's robot has no devices for it.
   * @param {Match} match
   */
  join(match) {
    this.#halsim?.setRobot(match.robot, devicesOf(match));
    this.#match = match;
    this.#halsim?.setDriverStation({
      station: /** @type {import('mangonel/frc').DriverStation['station']} */ (match.station),
    });
    this.setMode('disabled');
    if (!this.#client) return;
    if (!this.#halsim) this.#robotLink = new RobotLink(this.#client, match.robot);
    this.#limelights = match.vision && new LimelightLink(this.#client, match.vision);
  }

  /** @param {DriverStation['mode'] | 'match'} mode */
  setMode(mode) {
    this.#isRefereed = mode === 'match';
    this.#modeStart = this.#match.world.time;
    if (mode !== 'match') this.#halsim?.setDriverStation({ mode, matchTime: -1 });
    this.#tellClock();
  }

  /** @param {string} gameData */
  setGameData(gameData) {
    this.#halsim?.setDriverStation({ gameData });
  }

  /** How hard it rumbles each side of the gamepad, from 0 to 1. */
  get rumble() {
    return this.isConnected ? this.#halsim?.getRumble(0) : undefined;
  }

  /** Just before each tick. */
  command() {
    const { joystick } = this.#match.hands;
    if (joystick) this.#halsim?.setJoystick(0, joystick);
    this.#halsim?.command();
    this.isSilent = this.#robotLink?.command() === false;
  }

  /** Just after each tick. */
  publish() {
    this.#tellClock();
    (this.#halsim ?? this.#robotLink)?.publish();
    this.#limelights?.publish();
  }

  close() {
    this.#halsim?.close();
    this.#client?.close();
  }

  #tellClock() {
    if (this.#isRefereed) {
      const { mode, matchTime, gameData } = this.#match.referee.getStatus();
      this.#halsim?.setDriverStation({ mode, matchTime, gameData });
    } else if (this.mode === 'autonomous' || this.mode === 'teleop') {
      const matchTime = Math.max(0, MODE_SECONDS[this.mode] - (this.#match.world.time - this.#modeStart));
      this.#halsim?.setDriverStation({ matchTime });
    }
  }
}
