import type { Affix, EnemyKind, Phase, Variant } from "../../../shared/protocol/names.ts";
import { LESSER_BORN } from "../../../shared/rules/strength.ts";
import { paletteFor, seatColour } from "../palette.ts";
import { createCanvas } from "../paths.ts";
import { HERO } from "../../../content/heroes/wanderer/art.ts";
import { costumeOf, lightOf } from "./art/wardrobe.ts";
import { Rig } from "./rig/rig.ts";
import { DESIGNS, isBeast } from "./beasts/designs.ts";
import { stanceOf } from "./beasts/stance.ts";
import { canvasBatch } from "./atlas/canvas-batch.ts";
import { ChaserLook } from "../../../content/enemies/chaser/animator.ts";
import { drawHero } from "../../../content/heroes/wanderer/gear.ts";
import { PositionHistory } from "./position-history.ts";
import { clipsOf } from "./poses/choose.ts";
import { HERO_CLIPS } from "../../../content/heroes/wanderer/clips.ts";
import { samplePose } from "./rig/pose.ts";
import { Puppet } from "./rig/puppet.ts";

export interface PortraitSubject {
  readonly kind: "hero" | EnemyKind;
  readonly phase: Phase;
  /** A chaser's. It is Past-born. */
  readonly variant?: Variant;
  readonly affix?: Affix;
  /** The Warden's, from 1. */
  readonly stage?: number;
  readonly seat?: number;
  readonly colourBlind?: boolean;
}

/** The side of the square that holds each figure, and how far its feet are from the left, as a share. */
const FRAMING = {
  hero: { side: 130, feet: 0.76 },
  melee: { side: 150, feet: 0.42 },
  ranged: { side: 156, feet: 0.44 },
  chaser: { side: 118, feet: 0.48 },
  boss: { side: 350, feet: 0.48 },
  hound: { side: 128, feet: 0.48 },
  flyer: { side: 146, feet: 0.5 },
  turret: { side: 156, feet: 0.44 },
  bell: { side: 176, feet: 0.5 },
  stalker: { side: 256, feet: 0.42 },
  herald: { side: 232, feet: 0.48 },
  warden: { side: 490, feet: 0.5 },
} as const;
const MOMENT = 0.55;

/** Each stamp is painted this much finer than it is shown, so that turning it does not blur it. */
const OVERSAMPLE = 2;

/** A figure as it stands in that phase, on a clear square canvas `size` pixels wide. It needs no WebGL. */
export function drawPortrait(sitter: PortraitSubject, size: number): HTMLCanvasElement {
  const { kind, phase, variant = "plain", affix, stage = 2, seat = 0, colourBlind = false } = sitter;
  const context = createCanvas(size, size);
  const batch = canvasBatch(context, (OVERSAMPLE * size) / FRAMING[kind].side);
  const palette = paletteFor(colourBlind);
  const place = { scale: size / FRAMING[kind].side, x: size * FRAMING[kind].feet, y: size * 0.95, beat: MOMENT };
  if (kind === "chaser") {
    const strength = phase === "past" ? "strong" : "weak";
    Object.assign(new ChaserLook(), place, { variant, affix, strength, ward: 1 }).draw(batch, palette);
    return context.canvas;
  }
  if (isBeast(kind)) {
    const design = DESIGNS[kind];
    const rig = new Rig();
    const bearing = {
      isWeak: kind !== "warden" && LESSER_BORN[kind] !== phase,
      isDormant: false,
      tilt: 0,
      beat: MOMENT,
      stage,
      phase,
      palette,
    };
    rig.begin(place.x, kind === "flyer" ? size * 0.62 : place.y, place.scale, 1);
    design.assemble(rig, stanceOf(design.rest), bearing);
    rig.drawSilhouette(batch, -2 * place.scale, -2 * place.scale, palette.era[phase].accent, 1);
    rig.draw(batch);
    return context.canvas;
  }
  const puppet = new Puppet(kind === "hero" ? HERO : costumeOf(kind, phase));
  Object.assign(puppet, place);
  puppet.colour = kind === "hero" ? seatColour(palette, seat) : lightOf(kind, phase, palette);
  samplePose(kind === "hero" ? HERO_CLIPS.idle : clipsOf(kind, phase).idle, MOMENT, puppet.pose);
  puppet.solve();
  if (kind === "hero") {
    drawHero(batch, puppet, { seat, reach: 0, rim: palette.era[phase].glow, trail: new PositionHistory(), nowMs: 0 });
  } else {
    puppet.drawRim(batch, palette.era[phase].accent);
    puppet.draw(batch);
  }
  return context.canvas;
}
