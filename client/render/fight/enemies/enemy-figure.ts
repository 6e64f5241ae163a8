import { guardOf } from "../../../../content/catalog.ts";
import type { Guard } from "../../../../shared/combat/guard.ts";
import { isToppled } from "../../../../shared/protocol/links.ts";
import { isWindUp, type Phase, type Strength } from "../../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../../shared/protocol/actors.ts";
import type { Point } from "../../../../shared/protocol/space.ts";
import { otherPhase, strengthIn } from "../../../../shared/rules/strength.ts";
import { clamp, type Mutable } from "../../../../shared/space/geometry.ts";
import type { EnemyInfo } from "../../enemy-info.ts";
import { mix, progress, slowDown } from "../easing.ts";
import { ActorFigure, HIT_STOP_MS } from "../figure.ts";
import { isPlane } from "../lines.ts";
import type { RenderScene } from "../scene.ts";
import type { CrowdMember } from "./crowd.ts";
import { DEFAULT_DEATH, drawDissolving } from "./death.ts";
import { distanceOf, DISTANT_SETBACK, DISTANT_SHRINK, drawInHaze, SHOWN_LEAP_SHARE } from "./distance.ts";
import { lightOf, type DeathEffect, type EnemyAnimator, type EnemyLook } from "./enemy-look.ts";
import { drawGuardSigns, opennessOf } from "./guard-signs.ts";
import { drawAltitude, drawHealthBar, drawStatusEffects } from "./indicators.ts";

/** In the top view an enemy grows to its full size over this long as it spawns. */
const RISE_MS = 240;
const TOPPLE_MS = 140;
const RECOIL_MS = 200;
/** How far a hit pushes the whole figure back. */
const RECOIL_PX = { weak: 9, strong: 3, boss: 0 } as const;
/** The trailing edge of a full health bar would drain in this long. */
const DRAIN_MS = 900;
/** A dormant enemy is covered with this colour, at these opacities. */
const STONE = 0x2c2c40;
const STONE_WASH = { weak: 0.3, strong: 0.3, boss: 0.55 } as const;

/** Any enemy in the picture. Its look poses it, and everything else is the same for every kind. */
export class EnemyFigure extends ActorFigure implements CrowdMember {
  readonly look: EnemyLook;
  readonly animator: EnemyAnimator;
  strength: Strength = "strong";
  /** The phase whose form it has, which may trail a flip. */
  phase: Phase = "past";
  /** It was killed, or it was left over at the end of a round. */
  fate: "died" | "dissolved" | undefined;
  fateMs = Infinity;
  spawnMs = -Infinity;
  struckMs = -Infinity;
  unisonMs = -Infinity;
  /** The direction of the latest hit, as a unit vector. */
  pushX = 0;
  pushY = 0;
  isInView = true;
  /** 1 while it is down and waiting for its linked partner, and 0 on its feet. */
  toppled = 0;
  /** From its waking until it has landed. */
  isLeaping = false;
  /** 1 while it stands among the scenery, and 0 in the fight. */
  distance = 0;
  /** The trailing edge of its health bar, as a share. */
  trailingHp = 1;
  /** Where its attacks gather before they leave, from its feet, in the art's px. */
  readonly focus: Mutable<Point>;
  readonly offset = { x: 0, y: 0 };
  areFeetHidden = false;
  /** The opacity of white that its animator lays over it in this frame. */
  whiteness = 0;
  guard: Guard | undefined;
  /** How far its guard is open, from 0 to 1. With no guard it is 1. */
  openness = 1;

  constructor(
    public view: EnemyView,
    readonly info: EnemyInfo,
  ) {
    super();
    this.look = info.look;
    this.animator = info.look.createAnimator();
    this.focus = { x: 0, y: -info.look.height * 0.55 };
    this.facing = -1;
  }

  get isDistant(): boolean {
    return this.distance > 0.5;
  }

  /** The move that it is winding up, if any. */
  get windUp(): string | undefined {
    const { act } = this.view;
    return !this.fate && isWindUp(act) ? act : undefined;
  }

  update(scene: RenderScene, enemy: EnemyView): void {
    const { look, offset } = this;
    const { nowMs } = scene;
    const { tick, phase, flipTick } = scene.frame.view;
    this.view = enemy;
    this.phase = flipTick > 0 && tick - flipTick < (look.flipDelayTicks ?? -Infinity) ? otherPhase(phase) : phase;
    this.strength = strengthIn(enemy, this.phase);
    this.guard = guardOf(enemy, phase, scene.frame);
    this.openness = this.guard ? opennessOf(this.guard, scene.beat) : 1;
    this.colour = lightOf({ strength: this.strength, palette: scene.palette });
    this.radius = enemy.radius * enemy.size;
    this.height = enemy.height * enemy.size;
    this.trailingHp = Math.max(enemy.hp / enemy.maxHp, this.trailingHp - (nowMs - this.seenMs) / DRAIN_MS);
    const toppling = (isToppled(scene.frame.view, enemy.id) ? 1 : -1) * (scene.elapsedMs / TOPPLE_MS);
    this.toppled = clamp(this.toppled + toppling, 0, 1);
    const isInScenery = look.sleepsInScenery === true && !isPlane(scene);
    this.distance = isInScenery ? distanceOf(enemy, tick) : 0;
    const recoilLeft = this.animator.takeHit ? 0 : 1 - progress(nowMs - this.struckMs, HIT_STOP_MS, RECOIL_MS);
    const recoil = (RECOIL_PX[this.strength] / enemy.size) * recoilLeft;
    const z = isInScenery && enemy.state === "leap" ? enemy.z * SHOWN_LEAP_SHARE : enemy.z;
    const groundY = enemy.y + offset.y - DISTANT_SETBACK * this.distance;
    this.face(enemy.faceX);
    this.moveTo(scene, enemy.x + offset.x + this.pushX * recoil, groundY, z - this.pushY * recoil);
    const risen = mix(0.5, 1, slowDown(progress(nowMs - this.spawnMs, 0, RISE_MS)));
    const scale = (this.height / look.height) * risen * (1 - DISTANT_SHRINK * this.distance);
    this.rig.begin(this.x, this.y, scale, this.facing);
    this.animator.update(scene, this);
  }

  /** `px` is how far a figure that bends does so. */
  takeHit(nowMs: number, pushX: number, pushY: number, px: number): void {
    Object.assign(this, { struckMs: nowMs, pushX, pushY });
    this.animator.takeHit?.(nowMs, Math.sign(pushX) * px);
  }

  die(scene: RenderScene): void {
    this.fate = "died";
    this.fateMs = scene.nowMs;
    this.rig.begin(this.x, this.y, this.rig.scale, this.facing);
    this.animator.die(scene, this);
  }

  get death(): DeathEffect {
    return this.look.death ?? DEFAULT_DEATH;
  }

  override drawShadow(scene: RenderScene): void {
    if (this.fate || this.isDistant) return;
    this.look.drawGround?.(scene, this);
    if (this.look.drawShadow) this.look.drawShadow(scene, this);
    else if (!this.isOverPlane(scene)) super.drawShadow(scene);
  }

  draw(scene: RenderScene): void {
    const { look, rig, view: enemy, fate } = this;
    const { batch, nowMs } = scene;
    if (fate === "died") return this.death.draw(scene, this, nowMs - this.fateMs);
    if (fate) return drawDissolving(scene, this, nowMs - this.fateMs);
    // While it sleeps in the distance, the scenery draws it.
    if (this.distance > 0 && enemy.state === "dormant") return;
    if (this.distance > 0)
      return drawInHaze(this.isDistant ? scene.backdrop : batch, rig, this.phase, scene.palette, this.distance);
    // A flyer's shadow is drawn with it, since the shadow may fall on cover.
    if (this.isOverPlane(scene)) drawAltitude(scene, this);
    look.drawBehind?.(scene, this);
    scene.attackLookOf(enemy.lastMove, enemy.id).drawFollowThrough?.(scene, this);
    this.animator.drawOutline?.(scene, this);
    if (enemy.state === "dormant") rig.draw(batch, STONE_WASH[this.strength], STONE);
    else if (this.toppled > 0) rig.draw(batch, STONE_WASH.boss * this.toppled, STONE);
    else if (this.whiteness > 0) rig.draw(batch, this.whiteness);
    else rig.draw(batch, this.flashPower * this.flashLeft(scene), this.flashTint);
    look.drawOver?.(scene, this);
    drawStatusEffects(scene, this);
    const { windUp } = this;
    const { tick, outcome } = scene.frame.view;
    if (windUp && !outcome)
      scene.attackLookOf(windUp, enemy.id).drawWindUp?.(scene, this, progress(tick, enemy.actTick, enemy.actEndTick));
  }

  /** Draws what no other figure may hide: its tell and its health. */
  drawSigns(scene: RenderScene): void {
    if (this.fate || scene.frame.view.outcome) return;
    this.animator.drawSigns?.(scene, this);
    this.look.drawSigns?.(scene, this);
    drawGuardSigns(scene, this);
    if (scene.options.hud) drawHealthBar(scene, this);
  }

  private isOverPlane(scene: RenderScene): boolean {
    return this.view.z > 0 && this.info.altitude > 0 && isPlane(scene);
  }
}
