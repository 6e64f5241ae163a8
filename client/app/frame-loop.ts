import { settings } from "../settings/settings.ts";
import { controls } from "./controls.ts";
import { demo } from "./demo.ts";
import { updateFirstHint } from "./first-hints.ts";
import { awaitLevel, frameGate, loadQuietly } from "./loading.ts";
import { route } from "./navigation.ts";
import { showsHud, stage } from "./stage.ts";
import { failReplay, replay } from "./replay.ts";
import { room } from "./room.ts";
import { updateScene } from "./scene.ts";
import { screen, type ScreenName } from "./screen.ts";
import { sound } from "./sound.ts";

/**
 * The first frames of a run, or of a restored one, bake its art and can take seconds. The server holds a run until input arrives, so no input is
 * sent until these frames are drawn.
 */
const WARM_UP_FRAMES = 2;
let drawn = { runKey: "", frames: 0 };
/** Under any other screen the HUD would show through and overlap that screen's text. */
const SCREENS_WITH_HUD: readonly ScreenName[] = ["run", "paused", "upgrade", "results", "replay"];

const [ownWhenLoaded, demoWhenLoaded] = [frameGate(awaitLevel), frameGate(loadQuietly)];

function playFrame(): void {
  // The callback's own timestamp is when the frame began, which is well in the past after a long task.
  const now = performance.now();
  const { visualOffsetMs } = settings.peek();
  const session = route.peek().page === "replay" ? undefined : room.peek()?.session;
  if (session && session.runKey !== drawn.runKey) drawn = { runKey: session.runKey, frames: 0 };
  if (session?.seat !== undefined && drawn.frames >= WARM_UP_FRAMES) session.drive(now, controls);
  const chosen = session ?? replay.peek();
  const own = ownWhenLoaded(chosen?.frame(now, visualOffsetMs));
  const source = own ? chosen : demo.peek();
  const shown = own ?? demoWhenLoaded(source?.frame(now, visualOffsetMs));
  if (session && own) drawn.frames++;
  updateScene(shown, own);
  updateFirstHint(own);
  showsHud.value = own !== undefined && SCREENS_WITH_HUD.includes(screen.peek());
  sound.setBackground(own === undefined);
  // The tap test plays its own clicks, and the music's beat would confuse them.
  if (screen.peek() === "calibration") return sound.silence();
  sound.update(shown, source?.songMs(now), now);
  if (shown) stage.peek()?.draw(shown, now);
}

function onFrame(): void {
  requestAnimationFrame(onFrame);
  try {
    playFrame();
  } catch (error) {
    // A replay can come from any file, so an error in drawing one is reported as a bad file.
    if (!replay.peek()) throw error;
    console.warn(error);
    failReplay(error);
  }
}

export function startFrameLoop(): void {
  requestAnimationFrame(onFrame);
}
