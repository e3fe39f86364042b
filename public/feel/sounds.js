// Sounds and vibrations.
import { afterPaint } from "./stage.js";

/**
 * Each sound is a few notes: when it starts and how long it lasts, in seconds, its pitch, and its wave or "noise".
 * @type {Record<string, [number, number, number, OscillatorType | "noise"][]>}
 */
const SOUNDS = {
  dice: [0, 0.06, 0.11, 0.19, 0.24].map((start, knock) => [start, 0.035, 2100 - knock * 260, "noise"]),
  pencil: [
    [0, 0.05, 4200, "noise"],
    [0.06, 0.07, 3400, "noise"],
  ],
  hit: [
    [0, 0.18, 95, "triangle"],
    [0, 0.07, 600, "noise"],
  ],
  win: [392, 494, 587, 784].map((pitch, note) => [note * 0.11, note < 3 ? 0.16 : 0.55, pitch, "triangle"]),
};
/** @type {Record<string, number[]>} */
const VIBRATIONS = { hit: [45], win: [30, 60, 30, 60, 90], turn: [80] };

/** @type {AudioContext | undefined} */
let audio;

/** @param {AudioContext} context @param {number} seconds @param {number} pitch @param {OscillatorType | "noise"} wave */
function voice(context, seconds, pitch, wave) {
  if (wave !== "noise") {
    const source = new OscillatorNode(context, { type: wave, frequency: pitch });
    return { source, output: source };
  }
  const buffer = context.createBuffer(1, Math.ceil(seconds * context.sampleRate), context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer });
  return {
    source,
    output: source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency: pitch, Q: 2 })),
  };
}

/** @param {string} name of a sound, a vibration or both. Each is made only if its switch is on. */
export function sound(name) {
  afterPaint(() => {
    // Before the first tap, a browser refuses both and complains.
    if (navigator.userActivation?.hasBeenActive === false) return;
    if (preference("vibration") !== false && name in VIBRATIONS) navigator.vibrate?.(VIBRATIONS[name]);
    if (preference("sound") !== true || typeof AudioContext !== "function") return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
    for (const [start, seconds, pitch, wave] of SOUNDS[name] ?? []) {
      const [{ source, output }, at] = [voice(audio, seconds, pitch, wave), audio.currentTime + start];
      const fading = audio.createGain();
      fading.gain.setValueAtTime(0.4, at).exponentialRampToValueAtTime(0.01, at + seconds);
      output.connect(fading).connect(audio.destination);
      source.start(at);
      source.stop(at + seconds);
    }
  });
}
