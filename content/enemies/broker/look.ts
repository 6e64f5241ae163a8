import {
  BURSTS,
  crackingDeath,
  drawThrown,
  FAR,
  jointedLook,
  mix,
  shotArt,
  TURN,
  type JointPose,
  type Part,
  type Rig,
} from "../../../client/render/look-api.ts";
import { BROKER_LIGHTS as LIGHTS, BROKER_PARTS, coinPath } from "./look/art.ts";

const WATER = 0x9fe8dc;
/** Where the hourglasses hang from the parasol's rim. She has fewer left in each stage. */
const CHARMS = [-100, 100, -66, 66, -23, 23];

/** `degrees` is its slope in the world, so that the charms hang straight down. */
function addParasol(
  rig: Rig,
  parts: Record<"shaft" | "canopy" | "charm", Part>,
  degrees: number,
  charms: number,
  swing: number,
): void {
  rig.add(parts.shaft);
  rig.at(0, -74, 0, () => {
    for (const x of CHARMS.slice(0, charms)) rig.at(x, 6, swing - degrees, () => rig.add(parts.charm, 0, 15));
    rig.add(parts.canopy);
  });
}

/** `arm` is her parasol arm's angle from hanging, and `jaw` is how far a move overrides the guard's hold on it. */
const thrust = (surge: number): Partial<JointPose> => ({
  surge,
  lift: -16,
  lean: 24,
  head: -16,
  arm: -100,
  hand: 70,
  jaw: 1,
  offArm: 80,
});

/** A tall woman in a long gown. She holds her parasol out as a shield, and shoulders it as her guard opens. */
export default jointedLook({
  height: 252,
  art: [BROKER_PARTS, LIGHTS],
  glyph: "M2 12a10 8 0 0 1 20 0zM12 12v8a2 2 0 0 1-4 0M12 2v2",
  portrait: { side: 400, feetX: 0.45 },
  rest: { arm: -30, hand: 96, offArm: 26, focusX: 90, focusY: -40 },
  dormant: { head: 16, lean: -3, jaw: 1, arm: -70, hand: -12 },
  poses: {
    jab: {
      drawn: { surge: -22, lean: -14, arm: 10, hand: 100, jaw: 1, offArm: -40 },
      struck: { ...thrust(40), hand: 84 },
    },
    foreclose: {
      drawn: { surge: -44, lift: -24, lean: -20, head: 16, arm: 46, hand: 96, jaw: 1, offArm: -110, spread: 12 },
      struck: { ...thrust(120), hand: 76, spread: 24 },
    },
    twirl: {
      drawn: { lift: 20, lean: -10, arm: -160, hand: -50, jaw: 1, offArm: 110, spread: -10 },
      struck: { lift: -34, lean: 26, arm: -40, hand: 118, jaw: 1, offArm: 120, spread: 20 },
    },
    hourglass: { drawn: { lift: 8, lean: -12, head: -22, offArm: 170 }, struck: { lean: 10, head: 10, offArm: 50 } },
    coins: { drawn: { lift: -12, lean: -12, offArm: 100 }, struck: { lift: -26, lean: 22, offArm: -60 } },
  },
  cry: { lean: -22, head: -30, arm: -150, hand: -40, jaw: 1, offArm: 140 },
  dazed: { lift: -30, lean: 30, head: 34, arm: -6, hand: 112, jaw: 1, offArm: -18, spread: 8 },
  leaping: { lift: 6, lean: -4, head: -14, arm: -140, hand: 0, jaw: 1, offArm: 70, spread: 14 },
  attacks: {
    foreclose: { isNamedInHud: true },
    hourglass: {
      drawWindUp: (scene, figure, share) =>
        drawThrown(scene, figure, share, LIGHTS.thrownGlass, { arc: 110, turns: 1 }),
    },
    coins: { shot: shotArt(coinPath(0, 0, 14), 14) },
  },
  death: crackingDeath(1300),
  onEvent({ nowMs }, effects, { x, y, groundY, view }, event) {
    // She leaves the water with a splash, and shakes the rest of it off as she lands.
    if (event.type !== "state" || !(event.state === "stagger" || (event.state === "leap" && view.z < view.floorZ)))
      return;
    effects.burst(BURSTS.shards, x, Math.min(y, groundY) - 20, 120, WATER);
    effects.burst(BURSTS.quake, x, groundY, 170, WATER);
    effects.shake.add(nowMs, 0, 9);
  },
  assemble(rig, pose, { phase, openness, stage, beat, palette, isDormant }) {
    const { surge, lift, lean, head, offArm, spread, stride } = pose;
    const parts = BROKER_PARTS[phase];
    const shouldered = openness * (1 - pose.jaw);
    const [arm, slope] = [mix(pose.arm, -64, shouldered), mix(pose.hand, -34, shouldered)];
    const atWaist = (addChildren: () => void): void => rig.at(surge, -134 - lift, lean, addChildren);
    const addHeld = (): void =>
      rig.at(14, -54, arm, () =>
        rig.at(3, 68, slope - arm, () =>
          addParasol(rig, parts, slope + lean, 8 - 2 * Math.ceil(stage), 12 * Math.sin((beat * TURN) / 2)),
        ),
      );
    atWaist(() => {
      if (!isDormant) rig.addLight(LIGHTS.halo, palette.era[phase].accent, -4, -92, beat * 7.5 * Math.ceil(stage));
      if (slope < 30) addHeld();
      rig.at(-16, -54, offArm, () => {
        rig.add(parts.abacus, 3, 72, -offArm - lean, 1, FAR);
        rig.add(parts.sleeve, 0, 0, 0, 1, FAR);
      });
    });
    // The gown's hem stays on the floor as she crouches.
    const gown = rig.add(parts.gown, surge, -134 - lift, spread / 3 + 2 * stride);
    gown.scaleY *= (134 + Math.min(0, lift)) / 134;
    atWaist(() => {
      rig.add(parts.bodice);
      rig.at(2, -66, head, () => {
        rig.add(parts.head);
        if (!isDormant) rig.addLight(LIGHTS.eye, palette.danger);
      });
      rig.add(parts.sleeve, 14, -54, arm);
      if (slope >= 30) addHeld();
    });
  },
});
