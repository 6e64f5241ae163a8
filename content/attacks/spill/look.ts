import {
  box,
  cellsOf,
  drawJumpHint,
  drawnArea,
  flat,
  INK,
  isPlane,
  line,
  NO_TINT,
  noise,
  oval,
  shape,
  speedUp,
  type AttackLook,
  type Shape,
} from "../../../client/render/look-api.ts";

const SIDE = 100;
/** It runs over for so many beats. */
const SPLASH_BEATS = 0.9;

const FLOW = "M-15 -51 Q-24 -24 -14 0 Q-6 24 -15 51 L15 51 Q24 24 14 0 Q6 -24 15 -51 Z";
const trough = (bank: string, bed: string, flow: string, gleam: string): Shape =>
  shape(
    flat(box(-50, -51, 50, 51), bank),
    flat(box(-42, -51, 42, 51), bed),
    line("M-50 -25 L-42 -25 M-50 25 L-42 25 M50 0 L42 0 M50 -49 L42 -49", 2, INK),
    flat(FLOW, flow),
    line("M-4 -44 Q-9 -24 -3 -6 M5 10 Q9 26 3 44", 4, gleam),
  );

const ART = {
  hot: trough("#5c4438", "#24120e", "#c8501a", "#f5a03a"),
  cold: trough("#46565a", "#182224", "#2f5a26", "#5a9a34"),
  /** It stands on the origin. */
  splash: shape(
    flat(
      "M-34 4 Q-36 -14 -46 -28 Q-28 -24 -22 -14 Q-22 -40 -12 -52 Q-6 -34 -2 -26 Q6 -50 20 -58 Q16 -34 20 -16 Q30 -28 44 -30 Q34 -12 34 4 Z",
      "#ff8a2a",
    ),
    flat("M-22 4 Q-18 -16 -12 -32 Q-6 -14 0 -12 Q6 -28 13 -36 Q12 -12 22 4 Z", "#ffe9a8"),
    flat(`${oval(-30, -44, 3.4)} ${oval(4, -62, 3)} ${oval(34, -48, 3.6)}`, "#ffc860"),
  ),
};

/** A channel of molten iron, which swells and runs over. While it is not running, it carries coolant. */
export default {
  icon: "M2 19h20v3H2zM3 17l1-7 4 4 3-10 4 9 5-5-1 9z",
  art: ART,
  fixture: {
    ground(scene, { hazard, state }) {
      if (state === "missing") return;
      for (const { x, y, width, depth } of cellsOf(drawnArea(scene, hazard), 120))
        scene.batch.draw(state === "running" ? ART.hot : ART.cold, x, y, 0, width / SIDE, depth / SIDE, NO_TINT, 1);
    },
    air(scene, { hazard, state, sinceBeats, untilBeats }) {
      if (state !== "running") return;
      const age = sinceBeats / SPLASH_BEATS;
      for (const { x, y, width } of cellsOf(drawnArea(scene, hazard), 90)) {
        const across = (noise(x, y) < 0.5 ? width : -width) / 84;
        if (age < 1) scene.batch.draw(ART.splash, x, y + 16, 0, across, 1 - age * age, NO_TINT, 1 - speedUp(age));
        else if (untilBeats < 2 && isPlane(scene) && noise(y, x) < 0.4) drawJumpHint(scene, x, y, 0.8);
      }
    },
  },
} satisfies AttackLook;
