import { tickToMs } from "../../../../shared/beat/time.ts";
import type { EnemyKind, Phase } from "../../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../../shared/protocol/view.ts";
import { otherPhase } from "../../../../shared/rules/strength.ts";
import { ENEMY_GHOSTS } from "../art/ghosts.ts";
import { costumeOf, lightOf } from "../art/wardrobe.ts";
import { NO_TINT } from "../brush.ts";
import { progress } from "../easing.ts";
import { clipsOf, poseEnemy } from "../poses/choose.ts";
import { glare, type Scene } from "../scene.ts";
import { Figure } from "./figure.ts";
import { drawShattering } from "./shatter.ts";

/** The sleeping boss is this much smaller, stands this many px further back, and fades into the distance's colour. */
const DISTANT_SHRINK = 0.2;
const DISTANT_SETBACK = 24;
const HAZE: Readonly<Record<Phase, number>> = { past: 0x54291f, future: 0x182058 };
/** The share of its waking leap in which it comes out of the distance. */
const WAKING_SHARE = 0.25;
/** A full health bar's trailing edge would drain in this long. */
const DRAIN_MS = 900;

/**
 * A minion's look is its strength, so it changes with the phase. A flip comes as the boss's special falls, so the boss
 * finishes that in the form that began it.
 */
export const formDelayTicks = (kind: EnemyKind): number => (kind === "boss" ? 12 : 0);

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
    public view: EnemyView,
    private form: Phase,
  ) {
    super(costumeOf(view.kind, form));
  }

  get isDistant(): boolean {
    return this.distance > 0.5;
  }

  update(scene: Scene, enemy: EnemyView): void {
    const { rules, view } = scene.frame;
    const { puppet } = this;
    const { kind, state } = enemy;
    const isChanging = view.flipTick > 0 && view.tick - view.flipTick < formDelayTicks(kind) && kind === "boss";
    const leapt = progress(view.tick, enemy.stateTick, enemy.stateEndTick);
    this.view = enemy;
    this.form = isChanging ? otherPhase(view.phase) : view.phase;
    this.shownHp = Math.max(enemy.hp / enemy.maxHp, this.shownHp - (scene.nowMs - this.seenMs) / DRAIN_MS);
    this.distance = state === "dormant" ? 1 : state === "leap" ? 1 - progress(leapt, 0, WAKING_SHARE) : 0;
    puppet.costume = costumeOf(kind, this.form);
    puppet.colour = lightOf(kind, this.form, scene.palette);
    this.follow(scene, enemy, rules.enemies[kind], DISTANT_SETBACK * this.distance);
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

  override drawShadow(scene: Scene): void {
    if (!this.isDistant && this.diedMs === undefined) super.drawShadow(scene);
  }

  draw(scene: Scene): void {
    const { puppet, distance, form, view: enemy } = this;
    const { tick, outcome } = scene.frame.view;
    if (this.diedMs !== undefined) {
      drawShattering(scene, puppet, this.groundY, scene.nowMs - this.diedMs, enemy.kind === "boss");
      return;
    }
    if (distance > 0) {
      puppet.wash = 0.84 * distance;
      puppet.washTint = HAZE[form];
      puppet.draw(this.isDistant ? scene.backdrop : scene.brush);
      return;
    }
    this.showFlash(scene);
    if (!outcome) this.drawAfterImages(scene, ENEMY_GHOSTS[enemy.kind][form], this.rushMs, puppet.colour);
    if (enemy.state === "escape" && tick < enemy.untouchableTick) {
      puppet.wash = 0.7 + glare(0.3 * Math.sin(tick * 0.9), scene);
      puppet.washTint = NO_TINT;
    }
    puppet.drawRim(scene.brush, scene.palette.era[form].accent);
    puppet.draw(scene.brush);
  }
}
