import { tickToMs } from "../../../../shared/time/ticks.ts";
import { LEVEL1_KINDS, type Level1Kind, type Phase } from "../../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../../shared/protocol/view.ts";
import { otherPhase } from "../../../../shared/rules/strength.ts";
import { ENEMY_GHOSTS } from "../art/ghosts.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { costumeOf, lightOf } from "../art/wardrobe.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { progress, pulse } from "../easing.ts";
import { clipsOf, poseEnemy } from "../poses/choose.ts";
import { samplePose } from "../rig/pose.ts";
import { flashAlpha, hasDecorations, type FightScene } from "../scene.ts";
import { DISTANT_SETBACK, DISTANT_SHRINK, drawInHaze } from "../figures/distant.ts";
import { Figure } from "../figures/figure.ts";
import { drawShattering } from "../figures/shatter.ts";

/** The share of its waking leap in which it comes out of the distance. */
const WAKING_SHARE = 0.25;
/** That leap, in which nothing can touch it, is drawn this much lower so that it stays in the picture. */
const LEAP_SHOWN = 0.4;
/** A full health bar's trailing edge would drain in this long. */
const DRAIN_MS = 900;
const RING_PX = 3;
const RING_MS = 90;

/**
 * A minion's look is its strength, so it changes with the phase. A flip comes as the boss's special falls, so the boss
 * finishes that in the form that began it.
 */
export const formDelayTicks = (kind: Level1Kind): number => (kind === "boss" ? 12 : 0);

/** One that is drawn as a jointed puppet. */
export type RiggedEnemy = EnemyView & { readonly kind: Level1Kind };

export const isRigged = (enemy: EnemyView): enemy is RiggedEnemy =>
  (LEVEL1_KINDS as readonly string[]).includes(enemy.kind);

export class EnemyFigure extends Figure {
  isInView = true;
  /** From its waking until it has come down. */
  isLeaping = false;
  /** These are on the clock of effects. After it has died it stays a while, to shatter. */
  diedMs: number | undefined;
  struckMs = -Infinity;
  unisonMs = -Infinity;
  /** Its health bar's trailing edge, as a share. */
  shownHp = 1;
  private rushMs = -Infinity;
  /** 1 while it stands among the scenery, and 0 in the fight. */
  private distance = 0;

  constructor(
    public view: RiggedEnemy,
    private form: Phase,
  ) {
    super(costumeOf(view.kind, form));
  }

  get isDistant(): boolean {
    return this.distance > 0.5;
  }

  update(scene: FightScene, enemy: RiggedEnemy): void {
    const { rules, view } = scene.frame;
    const { puppet } = this;
    const { kind, state } = enemy;
    const isChanging = kind === "boss" && view.flipTick > 0 && view.tick - view.flipTick < formDelayTicks(kind);
    const leapt = progress(view.tick, enemy.stateTick, enemy.stateEndTick);
    this.view = enemy;
    this.form = isChanging ? otherPhase(view.phase) : view.phase;
    this.shownHp = Math.max(enemy.hp / enemy.maxHp, this.shownHp - (scene.nowMs - this.seenMs) / DRAIN_MS);
    this.distance = state === "dormant" ? 1 : state === "leap" ? 1 - progress(leapt, 0, WAKING_SHARE) : 0;
    puppet.skin = costumeOf(kind, this.form);
    puppet.colour = lightOf(kind, this.form, scene.palette);
    const z = state === "leap" ? enemy.z * LEAP_SHOWN : enemy.z;
    this.follow(scene, enemy, rules.enemies[kind], DISTANT_SETBACK * this.distance, z);
    puppet.scale *= 1 - DISTANT_SHRINK * this.distance;
    if (state === "dormant") puppet.beat = 0.99;
    if (state === "escape" || state === "dash" || (kind === "boss" && state === "retreat")) {
      this.rushMs = scene.nowMs - tickToMs(view.tick - enemy.stateTick);
    }
    const clips = clipsOf(kind, this.form);
    if (view.outcome && state !== "dormant") this.play(clips.idle, scene.beat);
    else poseEnemy(this, enemy, view.tick, clips);
    this.finishPose(scene.nowMs);
  }

  /** It reels, and stays so until it shatters. */
  die(nowMs: number): void {
    const { stagger } = clipsOf(this.view.kind, this.form);
    this.diedMs = nowMs;
    if (stagger) samplePose(stagger, 0, this.puppet.pose);
    else this.puppet.pose.lean -= 16;
    this.puppet.solve();
  }

  override drawShadow(scene: FightScene): void {
    if (this.isDistant || this.diedMs !== undefined) return;
    if (hasDecorations(scene)) {
      const { x, groundY, radius, puppet } = this;
      scene.batch.draw(
        SHAPES.glow,
        x,
        groundY + 6,
        0,
        (radius * 3.4) / UNIT,
        0.7,
        puppet.colour,
        0.4 + 0.3 * pulse(scene.beat),
      );
    }
    super.drawShadow(scene);
  }

  draw(scene: FightScene): void {
    const { puppet, distance, form, view: enemy } = this;
    const { tick, outcome } = scene.frame.view;
    if (this.diedMs !== undefined) {
      drawShattering(scene, puppet, this.groundY, scene.nowMs - this.diedMs, enemy.kind === "boss");
      return;
    }
    // Asleep, it is a piece of the city.
    if (enemy.state === "dormant") return;
    if (distance > 0) {
      drawInHaze(this.isDistant ? scene.backdrop : scene.batch, puppet, form, scene.palette, distance);
      return;
    }
    this.showFlash(scene);
    // Never in its own red, which would read as danger.
    const ghostTint = enemy.kind === "boss" ? INK_TINT : NO_TINT;
    if (!outcome && hasDecorations(scene))
      this.drawAfterImages(scene, ENEMY_GHOSTS[enemy.kind][form], this.rushMs, ghostTint);
    if (enemy.state === "escape" && tick < enemy.invulnerableTick) {
      puppet.wash = 0.7 + flashAlpha(0.3 * Math.sin(tick * 0.9), scene);
      puppet.washTint = NO_TINT;
    }
    this.drawEdge(scene);
    puppet.draw(scene.batch);
  }

  /** Struck armour rings with light at its edges. A flash all over would make it pale, which is how weak looks. */
  private drawEdge(scene: FightScene): void {
    const { puppet } = this;
    const isRinging = scene.nowMs - this.struckMs < RING_MS && !scene.options.reducedFlash;
    if (isRinging && (hasDecorations(scene) || this.view.kind !== "boss"))
      puppet.drawRim(scene.batch, NO_TINT, RING_PX);
    if (!hasDecorations(scene)) return;
    if (isRinging) puppet.drawRim(scene.batch, NO_TINT, -RING_PX);
    else puppet.drawRim(scene.batch, scene.palette.era[this.form].accent);
  }
}
