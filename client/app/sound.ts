import { effect } from "@preact/signals";
import { AudioEngine } from "../audio/audio-engine.ts";
import { settings } from "../settings/settings.ts";

export const sound = new AudioEngine();

effect(() => {
  const { volumes, audioOffsetMs } = settings.value;
  sound.setOptions({ volumes, audioOffsetMs });
});

// A browser lets sound start only from a gesture, and may suspend it again at any time. A pad's is a click.
for (const gesture of ["pointerup", "keydown", "click"])
  addEventListener(gesture, () => sound.unlock(), { capture: true });
