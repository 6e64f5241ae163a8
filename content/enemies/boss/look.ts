import {
  BURSTS,
  DEFAULT_SHOT,
  drawBar,
  drawGroundGlow,
  humanoidLook,
  NO_TINT,
  progress,
  shatter,
  shotArt,
  writeWord,
} from "../../../client/render/look-api.ts";
import { BOSS_CLIPS } from "./look/clips.ts";
import { BOSS_FUTURE } from "./look/future-art.ts";
import { BOSS_PAST } from "./look/past-art.ts";

const CRESCENT = "M-22 -95 C26 -50 26 50 -22 95 C-2 40 -2 -40 -22 -95 Z";
const SAW = "M-16 -95 L8 -76 L2 -57 L14 -38 L4 -19 L16 0 L4 19 L14 38 L2 57 L8 76 L-16 95 L-10 40 L-14 0 L-10 -40 Z";

export default humanoidLook({
  forms: { past: { skin: BOSS_PAST, clips: BOSS_CLIPS.past }, future: { skin: BOSS_FUTURE, clips: BOSS_CLIPS.future } },
  // A flip comes as its special attack lands, so it finishes that attack in the form that began it.
  flipDelayTicks: 12,
  rushStates: ["dash", "retreat"],
  sleepsInScenery: true,
  glyph: "M4 2q0 7 8 7t8-7M6 9v8l6 5 6-5V9M9 14h.1M15 14h.1",
  portrait: { side: 350, feetX: 0.48 },
  attacks: {
    combo1: { trail: { centre: 74, rise: 220 } },
    combo2: { trail: { centre: 170, rise: -170 } },
    thrust: { isNamedInHud: true },
    stream: { shot: { ...DEFAULT_SHOT, glows: true } },
    wave: { shot: shotArt(CRESCENT, 14, 95) },
    twoWay: { shot: shotArt(SAW, 14, 95), isNamedInHud: true },
  },
  death: shatter({
    delayMs: 500,
    ms: 2200,
    start({ palette }, effects, { x, chestY, groundY }, delayMs) {
      effects.burst(BURSTS.rays, x, chestY, 420, palette.anchor);
      effects.burst(BURSTS.quake, x, groundY, 420, NO_TINT, 0, delayMs);
    },
  }),
  drawGround: drawGroundGlow,
  /** Its cast bar. */
  drawSigns(scene, { view: { state, stateTick, stateEndTick }, x, headY }) {
    if (state !== "cast" || !scene.options.hud) return;
    const share = progress(scene.frame.view.tick, stateTick, stateEndTick);
    drawBar(scene, x, headY + 6, 130, 9, share, 0, scene.palette.energy);
    writeWord(scene, "retreating", x, headY - 12, 0.9);
  },
});
