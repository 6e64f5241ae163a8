import {
  addFire,
  addStrongFlame,
  addWeakCore,
  BURSTS,
  crackingDeath,
  FAR,
  fraction,
  jointedLook,
  progress,
  pulse,
  SHAPES,
  type Appearance,
  type Rig,
} from "../../../client/render/look-api.ts";
import { FOUNDER_PARTS } from "./look/art.ts";

/** The flues on his back, as x and lean. Each stage lights one more. */
const FLUES = [
  [-30, -10],
  [-54, -30],
  [-4, 4],
] as const;
const COOLANT = 0x9fe84a;

function addFlues(rig: Rig, appearance: Appearance): void {
  FLUES.forEach(([x, lean], index) => {
    const grown = progress(appearance.stage, index, index + 1);
    const addChildren = (): void => {
      addStrongFlame(rig, appearance, 0, -80, 1.7);
      if (appearance.strength === "weak")
        rig.addLight(
          SHAPES.puff,
          COOLANT,
          0,
          -92 - 30 * fraction(appearance.beat),
          0,
          3 * (1 - fraction(appearance.beat)),
        );
      rig.add(FOUNDER_PARTS[appearance.strength].flue);
    };
    if (grown > 0) rig.at(x, -96 + index * 6, lean, addChildren, grown);
  });
}

/** The chain that he is making hangs from his far hand, and is longer at each stage. */
function addChain(rig: Rig, hang: number, { strength, stage, beat }: Appearance): void {
  rig.at(0, 66, hang + 8 * Math.sin(beat * Math.PI), () => {
    for (let link = 0; link < 2 + 2 * Math.floor(stage); link++)
      rig.add(FOUNDER_PARTS[strength].link, 0, 16 + 19 * link, 90, 1.15);
  });
}

/** A furnace on legs, with an anvil for a head. He carries a ladle in the Past, and a riveter in the Future. */
export default jointedLook({
  height: 252,
  art: FOUNDER_PARTS,
  glyph: "M3 6h13q4 0 6 2-3 3-7 3v4l3 5H6l3-5v-4Q4 10 3 6z",
  portrait: { side: 430, feetX: 0.44 },
  rest: { arm: 14, hand: -70, offArm: -42, offHand: -50, jaw: 52, focusX: 150, focusY: -130 },
  poses: {
    links: {
      drawn: { lift: 12, lean: -14, offArm: -165, offHand: -30, head: -10, arm: 34 },
      struck: { surge: 20, lift: -14, lean: 20, offArm: -70, offHand: -8, head: 8 },
    },
    slag: {
      drawn: { surge: -12, lift: -8, lean: 14, arm: 44, hand: -40, jaw: 14 },
      struck: { surge: 12, lift: 8, lean: -14, arm: -104, hand: -30, jaw: 84, head: -12 },
    },
    seam: {
      drawn: { lift: 8, lean: -10, arm: -120, hand: -40, jaw: 100 },
      struck: { surge: 14, lift: -8, lean: 16, arm: -52, hand: -14, jaw: 86 },
    },
    volley: {
      drawn: { surge: 8, lean: 6, arm: -72, hand: -18, jaw: 84, focusX: 230, focusY: -170 },
      struck: { surge: -18, lean: -9, arm: -60, hand: -50, jaw: 96 },
    },
    ring: {
      drawn: { lift: 46, lean: -16, arm: -160, hand: -30, offArm: -150, jaw: 70 },
      struck: { surge: 16, lift: -22, lean: 26, arm: -50, hand: -10, offArm: -40, jaw: 62 },
    },
    rain: {
      drawn: { lift: -12, lean: 12, arm: -10, hand: -110, offArm: 10, head: 16, focusX: 14, focusY: -130 },
      struck: { lift: 14, lean: -16, arm: 66, hand: -30, offArm: -110, head: -20 },
    },
  },
  cry: { lift: 16, lean: -14, head: -24, arm: 120, hand: 30, offArm: -150, offHand: -20 },
  death: crackingDeath(1200),
  onEvent({ nowMs, palette }, effects, { x, groundY }, event) {
    if (event.type !== "state" || event.state !== "cast") return;
    effects.burst(BURSTS.quake, x, groundY, 380, palette.era.past.accent);
    effects.shake.add(nowMs, 0, 14);
  },
  assemble(rig, { surge, lift, lean, head, jaw, arm, hand, offArm, offHand, stride }, appearance) {
    const parts = FOUNDER_PARTS[appearance.strength];
    const isPast = appearance.phase === "past";
    const atWaist = (addChildren: () => void): void => rig.at(surge, -92 - lift, lean, addChildren);
    const hop = Math.max(0, lift - 16);
    atWaist(() => {
      addFlues(rig, appearance);
      rig.at(46, -88, offArm, () => {
        rig.add(parts.upperArm, 0, 0, 0, 1, FAR);
        rig.at(0, 52, offHand, () => {
          addChain(rig, -(lean + offArm + offHand), appearance);
          rig.add(parts.forearm, 0, 0, 0, 1, FAR);
        });
      });
    });
    rig.add(parts.leg, 28, -74 - hop, -14 * stride, 1, FAR);
    rig.add(parts.leg, -26, -74 - hop, 14 * stride);
    atWaist(() => {
      rig.add(parts.chest);
      rig.addLight(SHAPES.glow, isPast ? 0xffa030 : COOLANT, 14, -52, 0, 1.2 + 0.3 * pulse(appearance.beat));
      if (isPast) addFire(rig, appearance, 14, -30, 1.3);
      if (isPast) rig.add(parts.grate, 14, -52);
      addWeakCore(rig, appearance, 14, -52, 2);
      rig.add(parts.apron, 0, 6, -lean / 2);
      rig.add(parts.head, 22, -116, head);
      rig.at(-46, -84, arm, () => {
        rig.add(parts.upperArm);
        // The `jaw` channel turns the tool in his hand.
        rig.at(0, 52, hand, () => {
          rig.add(isPast ? parts.ladle : parts.riveter, 0, 62, jaw);
          rig.add(parts.forearm);
        });
      });
    });
  },
});
