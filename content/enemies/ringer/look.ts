import {
  BURSTS,
  crackingDeath,
  drawStroke,
  drawThrown,
  FAR,
  INK_TINT,
  jointedLook,
  progress,
  shotArt,
  slowDown,
  TURN,
  type Appearance,
  type EnemyPainter,
  type JointPose,
  type Rig,
} from "../../../client/render/look-api.ts";
import { RINGER_EYES, RINGER_PARTS } from "./look/art.ts";

const ROPE_TINT = { past: 0xd8b878, future: 0xe4d4ff };
/** In px. It is longer than any screen is tall. */
const ROPE_LENGTH = 1200;
/** Where his raised hand grips it, from his feet. */
const GRIP = { x: -58, y: -286 };
/**
 * High on his rope he hangs by his knees, which keeps his face on the screen. He turns over between two altitudes, about a
 * point so far above his feet, in px.
 */
const HANG = { degrees: 125, from: 120, to: 205, pivot: 90 };
/** Where the handbells hang from his yoke. He has one for each stage that is left. */
// prettier-ignore
const HANDBELLS = [[-78, -4], [68, -40], [-52, 0]] as const;

/** A wave front that points right. */
const crescent = (half: number, depth: number): string =>
  `M${-depth} ${-half} Q${depth * 3} 0 ${-depth} ${half} Q${depth} 0 ${-depth} ${-half} Z`;

/** He never lets his rope out of reach: he leaps by it, and climbs it. */
const drawRope: EnemyPainter = ({ batch, beat }, { rig, phase }) => {
  const [x, y] = [rig.worldX(GRIP.x), rig.worldY(GRIP.y)];
  const tailX = x - rig.facing * (22 + 8 * Math.sin((beat * TURN) / 3));
  for (const [width, tint] of [
    [9, INK_TINT],
    [5.5, ROPE_TINT[phase]],
  ] as const) {
    drawStroke(batch, x, y - ROPE_LENGTH, x, y, width, tint, 1);
    drawStroke(batch, x, y, tailX, y + 230, width, tint, 1);
  }
};

/** `arm` is his bell arm's angle from hanging, and `hand` the bell's own. */
const RAISED: Partial<JointPose> = { surge: -16, lift: 8, lean: -16, head: -10, arm: -190, hand: -230, stride: 0.6 };
const swungTo = (surge: number): Partial<JointPose> => ({
  surge,
  lift: -22,
  lean: 30,
  head: -22,
  arm: -92,
  hand: -66,
  offArm: 110,
  stride: -1.6,
});

function addBody(
  rig: Rig,
  { surge, lift, lean, head, arm, hand, offArm, stride }: JointPose,
  { phase, stage, beat, palette, isDormant }: Appearance,
): void {
  const parts = RINGER_PARTS[phase];
  const sway = isDormant ? 0 : Math.cos((beat * TURN) / 3);
  const hipY = -84 - lift;
  // His legs splay as he crouches, so that his feet stay on the floor.
  const splay = 8 + Math.sqrt(Math.max(0, -lift)) * 7;
  rig.add(parts.leg, surge - 18, hipY, splay - 6 * stride, 1, FAR);
  rig.add(parts.leg, surge + 16, hipY, 6 * stride - splay);
  rig.at(surge, hipY - 4, lean, () => {
    rig.add(parts.arm, -34, -98, offArm, 1, FAR);
    rig.at(-6, -134, 0, () => {
      for (const [x, y] of HANDBELLS.slice(0, 4 - Math.ceil(stage)))
        rig.add(parts.handbell, x, y + 4, 18 * sway - lean);
      rig.add(parts.yoke);
    });
    rig.add(parts.trunk);
    rig.add(parts.skirt, 0, 0, -lean / 2);
    rig.at(34, -112, head, () => {
      rig.add(parts.head);
      if (!isDormant) rig.addLight(RINGER_EYES, palette.danger);
    });
    rig.at(8, -92, arm, () => {
      rig.add(parts.bell, 2, 110, hand - arm - lean + 6 * sway);
      rig.add(parts.arm);
    });
  });
}

/** A hunched giant with stopped ears. One hand is on his rope, and the other holds a bell as large as a hero. */
export default jointedLook({
  height: 256,
  art: [RINGER_PARTS, RINGER_EYES],
  glyph: "M4 18c3-3 3-6 3-9a5 5 0 0 1 10 0c0 3 0 6 3 9zM12 18v3M12 4V1",
  portrait: { side: 400, feetX: 0.48 },
  rest: { arm: -38, offArm: 166, focusX: 120, focusY: -70 },
  dormant: { lift: -22, lean: 18, head: 30, arm: -36, offArm: 150 },
  poses: {
    toll: { drawn: RAISED, struck: swungTo(60) },
    droppedBeat: { drawn: { ...RAISED, surge: -40, lift: 34, lean: -30, arm: -215, hand: -290 }, struck: swungTo(170) },
    ropeLash: {
      drawn: { lift: 30, lean: -10, arm: 40, hand: 70, offArm: 185, stride: -0.5 },
      struck: { lift: -40, lean: 22, arm: -110, hand: -120, offArm: 50, stride: 1.8 },
    },
    bellDrop: { drawn: { lean: -12, head: -20, arm: -170, hand: -180 }, struck: { lean: 20, head: 24, arm: -50 } },
    peal: {
      drawn: { surge: -14, lift: -14, lean: 6, arm: 20, hand: 50 },
      struck: { lift: -36, lean: 28, head: -24, arm: -52, hand: -88, stride: -1.2 },
    },
    knell: {
      drawn: { lift: 26, lean: -8, head: -26, arm: -168, hand: -180 },
      struck: { lift: -34, lean: 24, head: 10, arm: -62, hand: 0, offArm: 140, stride: 1.4 },
    },
  },
  cry: { lean: -14, head: -32, arm: -140, hand: -160, stride: 1 },
  dazed: { lift: -34, lean: 38, head: 34, arm: -78, hand: -84, offArm: 20, stride: 0 },
  attacks: {
    droppedBeat: { isNamedInHud: true },
    bellDrop: {
      drawWindUp: (scene, figure, share) =>
        drawThrown(scene, figure, share, RINGER_PARTS[figure.phase].bell, { arc: 60, turns: 0 }),
    },
    peal: { shot: shotArt(crescent(14, 10), 14) },
    knell: { shot: shotArt(crescent(95, 14), 14, 95) },
  },
  death: crackingDeath(1300),
  drawBehind: drawRope,
  onEvent({ nowMs }, effects, { x, groundY, phase }, event) {
    if (event.type !== "state" || event.state !== "stagger") return;
    effects.burst(BURSTS.quake, x, groundY, 200, ROPE_TINT[phase]);
    effects.shake.add(nowMs, 0, 9);
  },
  assemble(rig, pose, appearance) {
    const degrees = HANG.degrees * slowDown(progress(appearance.altitude, HANG.from, HANG.to));
    rig.at(0, -HANG.pivot, degrees, () => rig.at(0, HANG.pivot, 0, () => addBody(rig, pose, appearance)));
  },
});
