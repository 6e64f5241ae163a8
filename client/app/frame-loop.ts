import { settings } from "../settings/settings.ts";
import { controls } from "./controls.ts";
import { demo } from "./demo.ts";
import { noteFirstHints } from "./first-hints.ts";
import { showsHud, stage } from "./picture.ts";
import { failReplay, replay } from "./replay.ts";
import { room } from "./room.ts";
import { noteScene } from "./scene.ts";
import { screen } from "./screen.ts";
import { sound } from "./sound.ts";

function playFrame(): void {
  // Not the callback's own time, which is when the frame began: after a long task that is well in the past.
  const now = performance.now();
  const { visualOffsetMs } = settings.peek();
  const session = room.peek()?.session;
  if (session?.seat !== undefined) session.drive(now, controls);
  const chosen = session ?? replay.peek();
  const own = chosen?.frame(now, visualOffsetMs);
  const source = own ? chosen : demo.peek();
  const shown = own ?? source?.frame(now, visualOffsetMs);
  noteScene(shown, own);
  noteFirstHints(own);
  showsHud.value = own !== undefined;
  sound.setBackground(own === undefined);
  // The tap test has a beat of its own, which must be the only one.
  if (screen.peek() === "calibration") return sound.hush();
  sound.follow(shown, source?.songMs(now), now);
  if (shown) stage.peek()?.draw(shown, now);
}

function onFrame(): void {
  requestAnimationFrame(onFrame);
  try {
    playFrame();
  } catch (error) {
    // A replay may be any file that the visitor has opened.
    if (!replay.peek()) throw error;
    console.warn(error);
    failReplay(error);
  }
}

export function startFrameLoop(): void {
  requestAnimationFrame(onFrame);
}
