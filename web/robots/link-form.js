// The form that connects to a robot program, and its driver station. Nothing is connected to until the visitor asks.
/** @import { Match } from './match.js' */
import { element, input, showPressed, showValue } from '../common/dom.js';
import { notifyOfError } from '../common/notice.js';
import { Program } from './program.js';

const MODES = /** @type {const} */ (['disabled', 'autonomous', 'teleop', 'test', 'match']);

export class LinkForm {
  /** @type {Program | undefined} */
  #program;
  #match;
  /** The address that was last typed for each protocol. */
  #addresses = { networkTables: input('address').value, halsim: 'ws://127.0.0.1:3300' };
  /** @type {'networkTables' | 'halsim'} */
  #protocol = 'networkTables';

  /**
   * @param {Match} match
   * @param {{ restart: () => void, redraw: () => void }} page
   */
  constructor(match, { restart, redraw }) {
    this.#match = match;
    input('protocol').value = this.#protocol;
    element('protocol').addEventListener('change', () => {
      this.#addresses[this.#protocol] = input('address').value;
      this.#protocol = input('protocol').value === 'halsim' ? 'halsim' : 'networkTables';
      input('address').value = this.#addresses[this.#protocol];
      this.show();
    });
    element('link').addEventListener('submit', (event) => {
      event.preventDefault();
      if (this.#program) this.#disconnect();
      else this.#connect(redraw);
      this.show();
    });
    for (const mode of MODES) {
      element(`mode-${mode}`).addEventListener('click', () => {
        if (mode === 'match') restart();
        this.#program?.setMode(mode);
      });
    }
    element('game-data').addEventListener('input', () => this.#tell());
    element('placing').addEventListener('submit', (event) => {
      event.preventDefault();
      this.#place();
    });
    // A program would otherwise stay enabled.
    addEventListener('pagehide', () => this.#disconnect());
    this.show();
  }

  /** @param {Match} match That has taken the last one's place. */
  join(match) {
    this.#match = match;
    try {
      this.#program?.join(match);
      match.program = this.#program;
      if (this.#program && input('start-pose').value.trim()) this.#place();
    } catch (error) {
      this.#disconnect();
      notifyOfError(error);
    }
    this.show();
  }

  show() {
    const program = this.#program;
    showValue('link-status', program?.status ?? '');
    showValue('connect', program ? 'Disconnect' : 'Connect');
    for (const id of ['protocol', 'address', 'camera-address']) input(id).disabled = program !== undefined;
    element('camera-address-label').hidden = this.#protocol !== 'halsim' || !this.#match.file?.cameras.length;
    element('driver-station').hidden = program?.mode === undefined;
    for (const mode of MODES) {
      showPressed(`mode-${mode}`, program?.mode === mode);
      input(`mode-${mode}`).disabled = !program?.isConnected;
    }
  }

  /** @param {() => void} onStatus */
  #connect(onStatus) {
    const [url, cameraUrl] = ['address', 'camera-address'].map((id) => input(id).value.trim());
    const forCameras = (!element('camera-address-label').hidden && cameraUrl) || undefined;
    const addresses = this.#protocol === 'halsim' ? { halsim: url, networkTables: forCameras } : { networkTables: url };
    try {
      this.#program = this.#match.program = new Program(this.#match, addresses, { onStatus, onError: notifyOfError });
      this.#tell();
    } catch (error) {
      notifyOfError(error);
    }
  }

  #disconnect() {
    this.#program?.close();
    this.#program = this.#match.program = undefined;
  }

  #tell() {
    this.#program?.setGameData(input('game-data').value);
  }

  /** HALSim carries no pose, so the visitor says where their routine starts. */
  #place() {
    const { length = 0, width = 0 } = this.#match.field.data;
    const numbers = input('start-pose')
      .value.trim()
      .split(/[\s,]+/)
      .map(Number);
    const [x, y, degrees] = numbers;
    if (numbers.length === 3 && x > 0 && x < length && y > 0 && y < width && Math.abs(degrees) <= 360)
      this.#match.robot.setPose({ x, y, heading: (degrees * Math.PI) / 180 });
    else notifyOfError('A start is x and y in metres, on the field, and a heading in degrees, such as 3.5, 4, 180.');
  }
}
