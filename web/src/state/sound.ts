import { preferences } from "./preferences";

let audio: AudioContext | undefined;

// Browsers allow sound only after a tap or a key, and iOS asks again after every sleep.
export function allowSoundOnInput(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "ambient"; // The user's music goes on.
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, () => {
      if (preferences.sound) void (audio ??= new AudioContext()).resume();
    });
  }
}

export function chime(): void {
  if (!preferences.sound || audio?.state !== "running") return;
  for (const [note, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + note * 0.11;
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.35);
    const tone = new OscillatorNode(audio, { frequency });
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.35);
  }
}
