import {
  around,
  box,
  drawStroke,
  INK,
  INK_TINT,
  line,
  NO_TINT,
  oval,
  progress,
  shape,
  slowDown,
  solid,
  speedUp,
  type AttackLook,
  type Fixture,
} from "../../../client/render/look-api.ts";
import { BELL_METALS, bellPart } from "./look/art.ts";

/** In px. The bell's lip just clears the floor, and mouth up it clears a floor 270 px above. */
const [AXLE_HEIGHT, BELL_DROP, BELL_HEIGHT] = [134, 8, 112];
/** A still bell is dim enough to pass for scenery. */
const IDLE_TINT = 0x686078;
const FRAME_TINT = { past: 0x7a5a30, future: 0x9c92d4 };

const SPOKES = `${oval(0, 0, 40)} ${around(6, (x, y) => `M0 0 L${x.toFixed(1)} ${y.toFixed(1)}`, 40)}`;
const ART = {
  past: bellPart(BELL_HEIGHT, BELL_METALS.past),
  future: bellPart(BELL_HEIGHT, BELL_METALS.future),
  wheel: shape(line(SPOKES, 7, INK), line(SPOKES, 4), solid(box(-30, -9, 30, 15), "#ccc"), solid(oval(0, 0, 6), INK)),
};

/**
 * It falls from mouth up in the beat before a strike, hangs straight down on it, and rises on the far side. Outside its
 * stages it hangs still. In radians.
 */
function angleOf({ state, hazard, sinceBeats, untilBeats }: Fixture): number {
  if (state !== "running") return 0;
  const turns = untilBeats < 1 ? speedUp(1 - untilBeats) - 1 : slowDown(progress(sinceBeats, 0, 1));
  return -hazard.dirX * Math.PI * turns;
}

export default {
  art: ART,
  icon: "M12 2c4 0 5 3 5 7s1 7 4 9v1H3v-1c3-2 4-5 4-9s1-7 5-7zM10 20h4a2 2 0 0 1-4 0z",
  fixture: {
    ground({ batch, frame }, fixture) {
      const { left, right, top, z } = fixture.hazard;
      const { phase } = frame.view;
      const [x, floorY, angle] = [(left + right) / 2, top - z, angleOf(fixture)];
      const y = floorY - AXLE_HEIGHT;
      // The frame's feet mark the ends of the floor that it sweeps.
      for (const foot of [left, right]) {
        drawStroke(batch, foot, floorY, x, y, 13, INK_TINT, 1);
        drawStroke(batch, foot, floorY, x, y, 9, FRAME_TINT[phase], 1);
      }
      batch.draw(ART.wheel, x, y, angle, 1, 1, FRAME_TINT[phase], 1);
      const [bellX, bellY] = [x - Math.sin(angle) * BELL_DROP, y + Math.cos(angle) * BELL_DROP];
      batch.draw(ART[phase], bellX, bellY, angle, 1, 1, fixture.state === "running" ? NO_TINT : IDLE_TINT, 1);
    },
  },
} satisfies AttackLook;
