import { tickToMs } from "../../../../shared/beat/time.ts";
import type { Phase } from "../../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../../shared/protocol/view.ts";
import { costumeOf, lightOf } from "../art/wardrobe.ts";
import { NO_TINT } from "../brush.ts";
import { progress } from "../easing.ts";
import { clipsOf, poseEnemy } from "../poses/choose.ts";
import type { Scene } from "../scene.ts";
import { Figure } from "./figure.ts";
import { drawShattering } from "./shatter.ts";

/** The sleeping boss is this much smaller, and fades into these colours of distance. */
const DISTANT_SCALE = 0.86;
const HAZE: Readonly<Record<Phase, number>> = { past: 0x7a4630, future: 0x1d2450 };
/** The share of its waking leap in which it comes out of the distance. */
const WAKING_SHARE = 0.3;

export class EnemyFigure extends Figure {
  isInView = true;
  /** From its waking until it has come down. */
  isLeaping = false;
  /** When it died, on the clock of effects. It stays a while to shatter. */
  diedMs: number | undefined;
  /** Its health bar's trailing edge, as a share. */
  shownHp = 1;
  private rushMs = -Infinity;
  /** 1 while it stands among the scenery, and 0 in the fight. */
  private distance = 0;

  constructor(
    public view: EnemyView,
    phase: Phase,
  ) {
    super(costumeOf(view.kind, phase));
  }

  get isDistant(): boolean {
    return this.distance > 0.5;
  }

  update(scene: Scene, enemy: EnemyView): void {
    const { rules, view } = scene.frame;
    const { puppet } = this;
    const { kind, state } = enemy;
    const hp = enemy.hp / enemy.maxHp;
    this.shownHp = Math.max(hp, this.shownHp - (scene.nowMs - this.seenMs) / 900);
    this.view = enemy;
    puppet.costume = costumeOf(kind, view.phase);
    puppet.colour = lightOf(kind, view.phase, scene.palette);
    this.follow(scene, enemy, rules.enemies[kind]);
    const leapt = progress(view.tick, enemy.stateTick, enemy.stateEndTick);
    this.distance = state === "dormant" ? 1 : state === "leap" ? 1 - progress(leapt, 0, WAKING_SHARE) : 0;
    puppet.scale *= 1 - (1 - DISTANT_SCALE) * this.distance;
    if (state === "dormant") puppet.beat = 0.99;
    const isRushing = state === "escape" || state === "dash" || (kind === "boss" && state === "retreat");
    if (isRushing) this.rushMs = scene.nowMs - tickToMs(view.tick - enemy.stateTick) + (kind === "boss" ? 120 : 0);
    const clips = clipsOf(kind, view.phase);
    if (view.outcome && state !== "dormant") this.play(clips.idle, scene.beat);
    else poseEnemy(this, enemy, view.tick, clips);
    this.finishPose(scene.nowMs);
  }

  override drawShadow(scene: Scene): void {
    if (!this.isDistant && this.diedMs === undefined) super.drawShadow(scene);
  }

  draw(scene: Scene): void {
    const { puppet, distance } = this;
    const { phase, tick } = scene.frame.view;
    const era = scene.palette.era[phase];
    if (this.diedMs !== undefined) {
      drawShattering(scene, puppet, this.groundY, scene.nowMs - this.diedMs, this.view.kind === "boss");
    } else if (distance > 0) {
      const brush = this.isDistant ? scene.backdrop : scene.brush;
      puppet.wash = 0.72 * distance;
      puppet.washTint = HAZE[phase];
      puppet.draw(brush);
    } else if (tick < this.view.untouchableTick && this.view.state === "escape") {
      this.drawAfterImages(scene, this.rushMs, puppet.colour);
      puppet.drawSilhouette(scene.brush, NO_TINT, scene.options.reducedFlash ? 0.5 : 0.5 + 0.3 * Math.sin(tick));
    } else {
      this.showFlash(scene);
      if (scene.options.quality !== "low") this.drawAfterImages(scene, this.rushMs, puppet.colour);
      puppet.drawRim(scene.brush, era.accent);
      puppet.draw(scene.brush);
    }
  }
}
