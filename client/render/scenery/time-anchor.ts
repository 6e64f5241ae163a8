import { Container, type Mesh, type Sprite } from "pixi.js";
import type { AnchorView, WorldView } from "../../../shared/protocol/view.ts";
import { otherPhase } from "../../../shared/rules/strength.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { settleBeatOf } from "../../../shared/time/anchor-timing.ts";
import { rankOf } from "../enemy-rank.ts";
import { fraction, progress } from "../fight/easing.ts";
import { approach, type StageContext } from "../stage-context.ts";
import type { ScenerySprites } from "./sprites.ts";

/**
 * Heights above the ground, in px: where it hangs when due, how far it is lowered on each beat, and where it comes
 * from.
 */
const DUE_HEIGHT = 190;
const STEP = 20;
const STOWED_HEIGHT = 600;
const STRIKE_HEIGHT = 30;
/** Its middle keeps this far under the HUD's panels, in px. */
const PANEL_CLEARANCE = 44;
/** The closing ring meets the dial at this scale. */
const DIAL_SCALE = 0.5;
const HELD_MS = 520;
const FOLLOW_MS = 140;
/** It hangs at least this far to the side of a boss, in px, since it is at the height of a boss's face. */
const BOSS_CLEARANCE = 200;

function clearOfBoss({ x, y }: AnchorView, { enemies }: WorldView): number {
  const boss = enemies.find(({ kind, state }) => state !== "dormant" && rankOf(kind) === "boss");
  if (!boss || Math.abs(x - boss.x) > BOSS_CLEARANCE || Math.abs(y - boss.y) > boss.height) return x;
  return boss.x + (x < boss.x ? -BOSS_CLEARANCE : BOSS_CLEARANCE);
}

/**
 * The time anchor in the world. It is lowered by one link on each beat. If it is held it is hauled up, and if not it
 * falls.
 */
export class TimeAnchor extends Container {
  private readonly chain: Sprite;
  private readonly glow: Mesh;
  private readonly dial: Sprite;
  private readonly ring: Mesh;
  private readonly emblem: Sprite;
  private altitude = STOWED_HEIGHT;
  private groundY = 0;
  private dueTick: number | undefined;
  private heldAtMs: number | undefined;

  constructor(sprites: ScenerySprites) {
    super();
    this.glow = this.addChild(sprites.cutOut("glow"));
    this.chain = this.addChild(sprites.sprite("chain"));
    this.dial = this.addChild(sprites.sprite("anchorDial"));
    this.ring = this.addChild(sprites.cutOut("ring"));
    this.emblem = this.addChild(sprites.sprite("anchor"));
    this.chain.anchor.y = 1;
    this.glow.blendMode = "add";
  }

  draw(context: StageContext): void {
    const { frame, localMs, elapsedMs, anchorHeld } = context;
    // The view stands still once the run has ended, and would leave its last anchor lying there.
    const anchor = frame.view.outcome ? undefined : frame.view.anchor;
    if (anchor && anchor.dueTick !== this.dueTick) {
      this.x = clearOfBoss(anchor, frame.view);
      this.groundY = anchor.y;
      this.altitude = STOWED_HEIGHT;
      this.heldAtMs = undefined;
    }
    this.dueTick = anchor?.dueTick;
    if (anchor) {
      // It must land where the flip will spread from.
      const isFalling = frame.view.tick > anchor.dueTick && !anchorHeld;
      this.x = approach(this.x, isFalling ? anchor.x : clearOfBoss(anchor, frame.view), elapsedMs, FOLLOW_MS);
      this.groundY = approach(this.groundY, anchor.y, elapsedMs, FOLLOW_MS);
    }
    if (anchorHeld) this.heldAtMs ??= localMs;
    const heldAge = this.heldAtMs === undefined ? undefined : (localMs - this.heldAtMs) / HELD_MS;
    this.visible = heldAge === undefined ? anchor !== undefined : heldAge < 1.6;
    if (heldAge !== undefined) this.drawHeld(context, heldAge);
    else if (anchor) this.drawComing(context, anchor);
    for (const part of this.children) part.visible = part.alpha > 0;
    this.y = this.groundY - context.rise - this.altitude;
  }

  /** This height, or less if the anchor would hang behind the HUD's panels there. */
  private belowPanels(height: number, { rise, clearTop }: StageContext): number {
    return clamp(this.groundY - rise - clearTop - PANEL_CLEARANCE, STRIKE_HEIGHT, height);
  }

  private drawComing(context: StageContext, anchor: AnchorView): void {
    const { frame, palette, beats, pulse, elapsedMs } = context;
    const { tempo, rules } = frame;
    const dueBeat = tempo.beatOf(anchor.dueTick);
    const left = dueBeat - beats;
    // It starts to fall once no press can hold it, and lands as the server settles it.
    const settleBeat = settleBeatOf(anchor, tempo);
    const fall = progress(frame.pictureMs, tempo.msAt(dueBeat) + rules.beat.goodMs, tempo.msAt(settleBeat));
    const threat = palette.era[otherPhase(frame.view.phase)];
    const hung = this.belowPanels(DUE_HEIGHT + STEP * Math.max(0, Math.floor(left)), context);
    this.altitude =
      fall > 0 ? hung - (hung - STRIKE_HEIGHT) * fall ** 2.4 : approach(this.altitude, hung, elapsedMs, 60);
    this.alpha = 1;
    this.emblem.tint = fall > 0 ? threat.accent : palette.anchor;
    this.emblem.rotation = fall > 0 ? fall * 0.35 : Math.sin(beats * Math.PI) * 0.07;
    this.emblem.scale.set(1 + pulse * 0.1);
    this.chain.tint = this.dial.tint = palette.anchor;
    this.chain.y = -34 - fall * 260;
    this.chain.alpha = 0.85 * (1 - fall);
    this.dial.alpha = 1 - Math.min(1, fall * 3);
    this.dial.scale.set(1);
    this.dial.rotation = (Math.floor(beats) + 1 - (1 - fraction(beats)) ** 6) * (Math.PI / 6);
    this.ring.tint = palette.anchor;
    this.ring.scale.set(DIAL_SCALE + Math.max(0, left) * 0.36);
    this.ring.alpha = clamp(2 - left, 0, 1) * this.dial.alpha;
    this.glow.tint = threat.accent;
    this.glow.scale.set(2 + fall);
    this.glow.alpha = 0.4 + pulse * 0.25 + fall * 0.5;
  }

  private drawHeld(context: StageContext, heldAge: number): void {
    const { frame, palette, options, elapsedMs } = context;
    const hung = this.belowPanels(DUE_HEIGHT, context);
    const burst = 1 - (1 - Math.min(1, heldAge)) ** 3;
    const kept = palette.era[frame.view.phase];
    this.altitude = approach(this.altitude, hung + Math.max(0, heldAge - 0.7) ** 2 * 420, elapsedMs, 40);
    this.alpha = clamp((1.6 - heldAge) * 2, 0, 1);
    this.emblem.tint = this.chain.tint = this.dial.tint = this.ring.tint = palette.grade.perfect;
    this.emblem.rotation = 0;
    this.emblem.scale.set(1.6 - burst * 0.45);
    this.chain.y = -38;
    this.chain.alpha = 1;
    this.dial.scale.set(1 + burst * 0.25);
    this.ring.scale.set(DIAL_SCALE + burst * 1.5);
    this.ring.alpha = 1 - burst ** 3;
    this.dial.alpha = 1;
    this.glow.tint = kept.accent;
    this.glow.scale.set(3);
    this.glow.alpha = options.reducedFlash ? 0.4 : 1 - burst * 0.5;
  }
}
