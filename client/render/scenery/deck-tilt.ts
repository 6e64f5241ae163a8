import { flowOf } from "../../../shared/space/currents.ts";
import { mix, smooth } from "../fight/easing.ts";
import type { StageContext } from "../stage-context.ts";

/** The lean of a deck that carries at 1 px/s, in radians. */
const LEAN_PER_SPEED = 1 / 2400;
const STEEPEST = 0.06;
const REDUCED_SHAKE_SHARE = 0.3;
/** The deck is sampled this far from the camera, so that it does not jerk where two currents meet. In px. */
const SAMPLES = [-175, -125, -75, -25, 25, 75, 125, 175];

/** How fast the tilting ground round the camera carries on a beat, in px/s. */
function speedOn({ frame: { view, tempo }, camera }: StageContext, beat: number): number {
  const { features } = view.terrain;
  if (!features || beat < 0) return 0;
  const tilting = features.currents.filter(({ look }) => look === "tilt");
  const speeds = tilting.map((current) => current.speedX * flowOf(current, features, tempo, tempo.tickOf(beat)));
  const speedAt = (x: number): number =>
    speeds.find(
      (speed, index) => speed !== 0 && x >= (tilting[index]?.left ?? x) && x <= (tilting[index]?.right ?? x),
    ) ?? 0;
  return SAMPLES.reduce((sum, offset) => sum + speedAt(camera.x + offset), 0) / SAMPLES.length;
}

/** A setting's `tilt`, which leans the world the way that its ground carries. It eases from the middle of each beat to the next. */
export function deckTilt(context: StageContext): number {
  const beat = Math.floor(context.beats - 0.5);
  const speed = mix(speedOn(context, beat), speedOn(context, beat + 1), smooth(context.beats - 0.5 - beat));
  const lean = Math.max(-STEEPEST, Math.min(STEEPEST, speed * LEAN_PER_SPEED));
  return lean * (context.options.reducedShake ? REDUCED_SHAKE_SHARE : 1);
}
