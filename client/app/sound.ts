import { effect } from "@preact/signals";
import { AudioEngine } from "../audio/audio-engine.ts";
import { settings } from "../settings/settings.ts";

export const sound = new AudioEngine();

effect(() => {
  const { volumes, audioOffsetMs } = settings.value;
  sound.setOptions({ volumes, audioOffsetMs });
});

// A browser starts audio only on a user gesture, and may suspend it at any time. A gamepad's press arrives as a click.
for (const gesture of ["pointerup", "keydown", "click"])
  addEventListener(gesture, () => sound.unlock(), { capture: true });
