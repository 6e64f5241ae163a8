import {
  mix,
  NO_TINT,
  progress,
  pulse,
  speedUp,
  TURN,
  type EnemyPainter,
  type RenderScene,
} from "../../../../client/render/look-api.ts";
import { NEVER } from "../../../../shared/time/ticks.ts";
import { LINK, LINK_EDGE } from "./art.ts";

/** In px. The chain's top is above the view. */
const [CHAIN_RISE, CHAIN_BACK, LINK_PITCH] = [620, 300, 34];
const LINK_SIZE = 0.72;
const SHADE = 0xb8b4cc;
/** A link falls from this height, in px, and lies where it fell for so many ticks. */
const [FALL_HEIGHT, LIE_TICKS] = [560, 16];

/** The chain runs from her back up out of the view. It hangs slack, and is taut while she hauls on it. */
export const drawChain: EnemyPainter = ({ batch, beat }, { view, x, chestY, facing }) => {
  const isTaut = view.act === "tell" || view.state === "cast";
  const sag = isTaut ? 5 * Math.sin(beat * TURN * 4) : 130 - 22 * pulse(beat);
  const at = (share: number): [number, number] => [
    x - facing * (20 + CHAIN_BACK * share + 2 * sag * share * (1 - share)),
    chestY - CHAIN_RISE * share + 4 * sag * share * (1 - share),
  ];
  const count = Math.round(Math.hypot(CHAIN_RISE, CHAIN_BACK) / LINK_PITCH);
  // Links that are seen from the edge pass in front of the flat ones.
  for (const first of [0, 1])
    for (let link = first; link < count; link += 2) {
      const [[fromX, fromY], [toX, toY]] = [at(link / count), at((link + 1) / count)];
      const [angle, length] = [Math.atan2(toY - fromY, toX - fromX), Math.hypot(toX - fromX, toY - fromY) / LINK_PITCH];
      batch.draw(
        first ? LINK_EDGE : LINK,
        (fromX + toX) / 2,
        (fromY + toY) / 2,
        angle,
        LINK_SIZE * length,
        LINK_SIZE,
        SHADE,
        1,
      );
    }
};

/** A great link over each of her marks, which reaches the ground on the beat. */
export function drawFallingLinks({ batch, frame: { view } }: RenderScene): void {
  for (const { move, x, y, reach, startTick, landTick, cancelTick } of view.hitboxes) {
    const alpha = 1 - progress(view.tick, landTick + LIE_TICKS / 2, landTick + LIE_TICKS);
    if (move !== "linkDrop" || cancelTick !== NEVER || alpha <= 0) continue;
    const size = reach / 34;
    const height = mix(FALL_HEIGHT, 0, speedUp(progress(view.tick, startTick, landTick)));
    batch.draw(LINK, x, y - 17 * size - height, height / 400, size, size, NO_TINT, alpha);
  }
}
