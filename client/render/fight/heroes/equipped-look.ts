import type { Part } from "../art/shape.ts";
import { BADGES } from "../art/shapes.ts";
import { NO_TINT } from "../batch.ts";
import { DEGREE, turnedX, turnedY } from "../easing.ts";
import { ghostOf } from "../rig/ghost.ts";
import { Humanoid } from "../rig/humanoid.ts";
import type { Rig } from "../rig/rig.ts";
import type { BoneName, Proportions } from "../rig/skeleton.ts";
import { attach, type Attachment } from "../rig/skin.ts";
import type { HeroClips, HeroLook } from "./hero-look.ts";

const BADGE_TINT = 0xfff4dc;

interface EquippedHero extends Pick<HeroLook, "trails" | "portrait" | "art" | "drawGround"> {
  readonly proportions: Proportions;
  /** From back to front. The gun goes behind them all. */
  readonly body: readonly Attachment[];
  /** Its head as seen from the front, and from behind. */
  readonly head: Readonly<Record<"front" | "back", readonly Attachment[]>>;
  /** Where its seat's badge is worn, in px along a bone. */
  readonly badge: readonly [bone: BoneName, x: number, y: number];
  readonly clips: HeroClips;
  /** Adds what it carries behind its body, or in front. `reach` is a strike's, in px. */
  addGear(rig: Rig, body: Humanoid, layer: "behind" | "front", reach: number, colour: number): void;
}

/** The look of a hero who is a two-legged body with gear that moves by itself. */
export function equippedLook(hero: EquippedHero): HeroLook {
  const { proportions, body: parts, head, badge, clips, ...rest } = hero;
  const skinOf = (side: "front" | "back", ...held: Part[]): Humanoid["skin"] => ({
    proportions,
    attachments: [...held.map((gun) => attach("farHand", gun, "gun")), ...parts, ...head[side]],
  });
  const addAll = (rig: Rig, body: Humanoid, reach: number, colour: number, beat: number): void => {
    hero.addGear(rig, body, "behind", reach, colour);
    body.addTo(rig, colour, beat);
    hero.addGear(rig, body, "front", reach, colour);
  };
  return {
    ...rest,
    clips,
    skins: (gun) => ({ front: skinOf("front", gun), back: skinOf("back", gun) }),
    ghost: ghostOf((rig) => addAll(rig, new Humanoid(skinOf("front")).sample(clips.dash, 0), 0, NO_TINT, 0)),
    assemble(rig, body, { seat, colour, reach, beat }) {
      addAll(rig, body, reach, colour, beat);
      const [bone, alongX, alongY] = badge;
      const { x, y, angle } = body.bones[bone];
      const [badgeX, badgeY] = [x + turnedX(alongX, alongY, angle), y + turnedY(alongX, alongY, angle)];
      rig.addLight(BADGES[seat] ?? BADGES[0], BADGE_TINT, badgeX, badgeY, angle / DEGREE, 0.7);
    },
  };
}

/** How far out from the hand a thrown or drawn-out weapon is. With the whole `chain` out, its tip is at `reach`. */
export const thrownLength = (rig: Rig, { pose, bones }: Humanoid, reach: number, length: number): number =>
  pose.chain * Math.max(0, reach / rig.scale - bones.weapon.x - length);

/** A weapon that points back goes behind the body, so that it never hides the face. */
export const weaponLayer = ({ bones }: Humanoid): "behind" | "front" =>
  Math.cos(bones.weapon.angle) < 0 ? "behind" : "front";
