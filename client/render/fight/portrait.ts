import { CATALOG } from "../../../content/catalog.ts";
import type { Phase } from "../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../shared/protocol/actors.ts";
import { strengthIn } from "../../../shared/rules/strength.ts";
import { bornOf, rankOf } from "../enemy-rank.ts";
import { enemyLook, heroLook, weaponLook } from "../looks.ts";
import { paletteFor, seatColour, type Palette } from "../palette.ts";
import { createCanvas } from "../paths.ts";
import { canvasBatch } from "./atlas/canvas-batch.ts";
import { NO_TINT, type SpriteBatch } from "./batch.ts";
import type { PortraitFrame } from "./enemies/enemy-look.ts";
import { PositionHistory } from "./position-history.ts";
import { drawRimLight, Humanoid } from "./rig/humanoid.ts";
import { Rig } from "./rig/rig.ts";

export interface PortraitSubject {
  /** An enemy's id, "hero", or "weapon" for a weapon by itself. */
  readonly kind: string;
  /** A hero's own id and its weapon's. They default to those of a player who chooses none. */
  readonly hero?: string | undefined;
  readonly weapon?: string | undefined;
  readonly phase: Phase;

  readonly variant?: EnemyView["variant"];
  readonly affix?: EnemyView["affix"];
  /** A boss's stage, from 1. */
  readonly stage?: number;
  readonly seat?: number;
  readonly colourBlind?: boolean;
}

/** The beat at which a portrait's pose is taken. */
const BEAT = 0.55;
/** Each sprite is painted this much finer than it is shown, so that turning it does not blur it. */
const OVERSAMPLE = 2;

function createPortrait(
  size: number,
  { side, feetX, feetY = 0.95 }: PortraitFrame,
): { canvas: HTMLCanvasElement; batch: SpriteBatch; rig: Rig } {
  const context = createCanvas(size, size);
  const rig = new Rig().begin(size * feetX, size * feetY, size / side, 1);
  return { canvas: context.canvas, batch: canvasBatch(context, OVERSAMPLE * rig.scale), rig };
}

function drawHero(subject: PortraitSubject, palette: Palette, size: number): HTMLCanvasElement {
  const { phase, seat = 0, hero = CATALOG.defaultLoadout.hero, weapon = CATALOG.defaultLoadout.weapon } = subject;
  const look = heroLook(hero);
  const { canvas, batch, rig } = createPortrait(size, look.portrait);
  const body = new Humanoid(look.skins(weaponLook(weapon).gun).front).sample(look.clips.idle, BEAT);
  const appearance = {
    seat,
    colour: seatColour(palette, seat),
    reach: 0,
    beat: BEAT,
    nowMs: 0,
    history: new PositionHistory(),
  };
  look.assemble(rig, body, appearance);
  look.drawBehind?.(batch, rig, body, appearance);
  drawRimLight(batch, rig, palette.era[phase].glow);
  rig.draw(batch);
  return canvas;
}

/** The share of its portrait's width that a weapon takes, and how far it is tilted up, in radians. */
const WEAPON_POSE = { share: 0.82, angle: -0.35 };

function drawWeapon({ weapon = CATALOG.defaultLoadout.weapon }: PortraitSubject, size: number): HTMLCanvasElement {
  const { gun } = weaponLook(weapon);
  const { left, top, right, bottom } = gun;
  const { share, angle } = WEAPON_POSE;
  const scale = (size * share) / Math.max(right - left, bottom - top);
  const [x, y] = [(scale * (left + right)) / 2, (scale * (top + bottom)) / 2];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const context = createCanvas(size, size);
  const [originX, originY] = [size / 2 - (x * cos - y * sin), size / 2 - (x * sin + y * cos)];
  canvasBatch(context, scale).draw(gun, originX, originY, angle, scale, scale, NO_TINT, 1);
  return context.canvas;
}

/** Draws a figure as it stands in that phase, on a clear square canvas `size` pixels wide. It needs no WebGL. */
export function drawPortrait(subject: PortraitSubject, size: number): HTMLCanvasElement {
  const { kind, phase, variant, affix, colourBlind = false } = subject;
  const palette = paletteFor(colourBlind);
  if (kind === "hero") return drawHero(subject, palette, size);
  if (kind === "weapon") return drawWeapon(subject, size);
  const look = enemyLook(kind);
  const { canvas, batch, rig } = createPortrait(size, look.portrait ?? { side: look.height * 1.8, feetX: 0.5 });
  // A minion that is given its era as it spawns is drawn as Past-born.
  const born = bornOf(kind) ?? (rankOf(kind) === "boss" ? undefined : "past");
  const strength = strengthIn({ born }, phase);
  look.assembleStill(rig, {
    strength,
    phase,
    palette,
    variant,
    affix,
    beat: BEAT,
    isDormant: false,
    stage: subject.stage ?? 2,
  });
  look.drawRim?.(batch, rig, palette.era[phase].accent);
  rig.draw(batch);
  return canvas;
}
