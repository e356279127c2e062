// Every sound is a burst of noise or a tone, through a filter that sweeps.
/** @import { Happening } from './rules/battle.js' */
/** @import { Substance } from './substances.js' */
import { splashIn } from './substances.js';

/**
 * @typedef {object} Voice
 * @property {OscillatorType | 'noise'} source
 * @property {BiquadFilterType} filter
 * @property {[from: number, to: number]} hertz Of a tone, or of the filter on noise.
 * @property {number} seconds
 * @property {number} gain
 */

/** @satisfies {Record<string, Voice>} */
const VOICES = {
  whoosh: { source: 'noise', filter: 'bandpass', hertz: [1100, 240], seconds: 0.7, gain: 0.5 },
  knock: { source: 'triangle', filter: 'lowpass', hertz: [190, 70], seconds: 0.16, gain: 0.7 },
  thud: { source: 'sine', filter: 'lowpass', hertz: [110, 32], seconds: 0.5, gain: 1 },
  crunch: { source: 'noise', filter: 'lowpass', hertz: [2600, 260], seconds: 0.55, gain: 0.8 },
  rumble: { source: 'noise', filter: 'lowpass', hertz: [420, 60], seconds: 1.7, gain: 1.1 },
  boom: { source: 'noise', filter: 'lowpass', hertz: [3400, 45], seconds: 1.9, gain: 1.8 },
  crack: { source: 'noise', filter: 'highpass', hertz: [1500, 3200], seconds: 0.07, gain: 0.3 },
  creak: { source: 'sawtooth', filter: 'bandpass', hertz: [34, 62], seconds: 1.1, gain: 0.5 },
  clang: { source: 'square', filter: 'bandpass', hertz: [880, 840], seconds: 0.35, gain: 0.2 },
  grind: { source: 'noise', filter: 'bandpass', hertz: [700, 180], seconds: 0.4, gain: 0.9 },
  clatter: { source: 'noise', filter: 'bandpass', hertz: [1900, 900], seconds: 0.22, gain: 0.9 },
  snap: { source: 'sawtooth', filter: 'bandpass', hertz: [620, 110], seconds: 0.13, gain: 1 },
  rustle: { source: 'noise', filter: 'highpass', hertz: [5200, 2600], seconds: 0.6, gain: 0.2 },
  tinkle: { source: 'sine', filter: 'highpass', hertz: [4300, 3900], seconds: 0.45, gain: 0.25 },
  smash: { source: 'noise', filter: 'highpass', hertz: [3800, 7500], seconds: 0.3, gain: 0.6 },
  plunge: { source: 'noise', filter: 'bandpass', hertz: [450, 2400], seconds: 0.8, gain: 0.7 },
};

/** @typedef {keyof typeof VOICES} VoiceName */

/**
 * By the type of a happening, or of an action.
 * @type {Record<string, VoiceName[] | undefined>}
 */
const SOUNDS = {
  boulder: ['knock', 'whoosh'],
  keg: ['knock', 'whoosh'],
  firepot: ['knock', 'whoosh'],
  trebuchet: ['creak'],
  cannonball: ['boom'],
  pick: ['knock', 'crack'],
  reinforce: ['clang'],
  repair: ['knock'],
  hit: ['thud', 'crunch'],
  crack: ['crack'],
  ignite: ['crack'],
  strain: ['creak'],
  topple: ['creak'],
  shatter: ['rumble', 'crunch'],
  cut: ['clang'],
  blast: ['boom', 'thud'],
  splash: ['crunch', 'whoosh'],
  strike: ['whoosh'],
  throw: ['whoosh'],
  blow: ['knock'],
  jointBreak: ['snap'],
};

/** @type {Record<Substance, VoiceName[]>} Of what breaks, or is struck by hand. */
const BREAKING = {
  stone: ['grind'],
  brick: ['clatter'],
  timber: ['snap', 'crack'],
  thatch: ['rustle'],
  glass: ['smash', 'tinkle'],
  metal: ['clang'],
  daub: ['crunch'],
};

/** Where the filter on a tone sits. */
const TONE_FILTER_HERTZ = 700;
/** A voice is not begun again until this share of it has played. */
const OVERLAP = 0.25;
const VOLUME = 0.45;
const SILENT = 0.001;

/** The joules of a blow that is heard at full volume. */
const LOUDEST_BLOW = 5e6;

/** @type {(happening: Happening, substance?: Substance) => { voices: VoiceName[], loudness: number }} */
export function soundOf(happening, substance) {
  const splash = splashIn(happening);
  if (splash) return { voices: ['plunge'], loudness: Math.min(1, splash.size) };
  if (substance && ['break', 'blow'].includes(happening.type))
    return { voices: [...(SOUNDS[happening.type] ?? []), ...BREAKING[substance]], loudness: 0.8 };
  // A chunk that breaks under its load has taken no blow.
  if (happening.type === 'shatter' && happening.energy === 0) return { voices: ['crack', 'knock'], loudness: 0.7 };
  return {
    voices: SOUNDS[happening.type === 'action' ? happening.action.type : happening.type] ?? [],
    loudness: 'energy' in happening ? Math.min(1, Math.cbrt(happening.energy / LOUDEST_BLOW)) : 1,
  };
}

export class Sound {
  #isMuted = false;
  /** @type {{ context: AudioContext, output: AudioNode, volume: GainNode, noise: AudioBuffer } | undefined} */
  #rig;
  /** @type {Map<VoiceName, number>} When each may next be begun. */
  #freeAt = new Map();

  /** Browsers let a page make sound only once it has been touched. */
  constructor() {
    for (const type of ['pointerup', 'keydown']) addEventListener(type, () => this.#wake(), { capture: true });
  }

  /** Mutes what is still ringing too. Returns whether it is now muted. */
  toggleMute() {
    this.#isMuted = !this.#isMuted;
    if (this.#rig) this.#rig.volume.gain.value = this.#isMuted ? 0 : VOLUME;
    return this.#isMuted;
  }

  /** @type {(happenings: Happening[], substanceOf: import('./substances.js').SubstanceOf) => void} */
  play(happenings, substanceOf) {
    if (this.#isMuted) return;
    for (const happening of happenings) {
      const tag = 'tag' in happening ? happening.tag : undefined;
      const { voices, loudness } = soundOf(happening, tag === undefined ? undefined : substanceOf(tag));
      for (const name of voices) this.#sound(name, loudness);
    }
  }

  #wake() {
    if (this.#rig || !globalThis.AudioContext) return this.#rig?.context.resume();
    const context = new AudioContext();
    const noise = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
    const output = new DynamicsCompressorNode(context);
    const volume = new GainNode(context, { gain: this.#isMuted ? 0 : VOLUME });
    output.connect(volume).connect(context.destination);
    this.#rig = { context, output, volume, noise };
    return undefined;
  }

  /** @type {(name: VoiceName, loudness: number) => void} */
  #sound(name, loudness) {
    if (this.#rig?.context.state !== 'running' || loudness < 0.1) return;
    const { context, output, noise } = this.#rig;
    const { source, filter, hertz, seconds, gain } = VOICES[name];
    const [start, end] = [context.currentTime, context.currentTime + seconds];
    if (start < (this.#freeAt.get(name) ?? 0)) return;
    this.#freeAt.set(name, start + OVERLAP * seconds);

    const voice =
      source === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: noise })
        : new OscillatorNode(context, { type: source });
    const shaper = new BiquadFilterNode(context, { type: filter, frequency: TONE_FILTER_HERTZ });
    const envelope = new GainNode(context, { gain: 0 });
    const pitch = 0.8 + 0.4 * Math.random();
    ('frequency' in voice ? voice : shaper).frequency
      .setValueAtTime(pitch * hertz[0], start)
      .exponentialRampToValueAtTime(pitch * hertz[1], end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * loudness, start + 0.01)
      .exponentialRampToValueAtTime(SILENT, end);
    voice.connect(shaper).connect(envelope).connect(output);
    voice.start(start);
    voice.stop(end);
  }
}
