import type { EnemyView } from "../../../../shared/protocol/view.ts";
import { strengthIn } from "../../../../shared/rules/strength.ts";
import { CHASER_MARKS } from "../../../../content/enemies/chaser/affix-art.ts";
import { CHASER_HEIGHT } from "../../../../content/enemies/chaser/art.ts";
import { SHAPES } from "../art/shapes.ts";
import { flame } from "../art/strength-art.ts";
import { EFFECT_SHAPES } from "../art/effect-shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { fraction, mix, noise, progress, slowDown, TURN } from "../easing.ts";
import { poseChaser } from "../../../../content/enemies/chaser/pose.ts";
import { flashAlpha, hasDecorations, type FightScene } from "../scene.ts";
import { ChaserLook } from "../../../../content/enemies/chaser/animator.ts";
import { drawDissolving, drawRemains } from "../../../../content/enemies/chaser/death-effect.ts";
import type { Member } from "../enemies/crowd.ts";
import { drawBar } from "./enemy-signs.ts";
import { HIT_STOP_MS, TURNS_AT } from "./figure.ts";
import { Target } from "./target.ts";

const RISE_MS = 260;
const BAR_MS = 900;
const FLASH_MS = 110;
const RECOIL_MS = 200;
/** A ward fades over its last so many ticks, which tells the player when to strike. */
const WARD_FADE_TICKS = 12;
const CHILL = 0xb8e0ff;
export const EMBER = 0xffd23e;

/** One of the horde. */
export class ChaserFigure extends Target implements Member {
  readonly look = new ChaserLook();
  /** It was killed, or it was left over at the end of a round. */
  fate: "died" | "dissolved" | undefined;
  fateMs = Infinity;
  readonly aside = { x: 0, y: 0 };
  areFeetHidden = false;

  override get groundY(): number {
    return this.view.y + this.aside.y;
  }

  /** Whether it is winding up or striking a blow, which no other chaser may hide. */
  get isStriking(): boolean {
    const { act } = this.view;
    return !this.fate && act !== "none" && act !== "tell" && act !== "breather" && act !== "seed";
  }

  update(scene: FightScene, enemy: EnemyView): void {
    const { look } = this;
    const { nowMs, frame } = scene;
    const { tick, phase } = frame.view;
    const isFrozen = tick < enemy.frozenTick && enemy.act === "none";
    const sinceHitMs = nowMs - this.struckMs;
    this.view = enemy;
    this.seenMs = nowMs;
    look.variant = enemy.variant;
    look.affix = enemy.affix;
    look.strength = strengthIn(enemy, phase) === "weak" ? "weak" : "strong";
    look.hasDecorations = hasDecorations(scene);
    look.hasLegs = !this.areFeetHidden;
    look.isChampion = enemy.size > 1;
    look.ward = progress(enemy.invulnerableTick - tick, 0, WARD_FADE_TICKS);
    look.tint = tick < enemy.chillTick || tick < enemy.frozenTick ? CHILL : NO_TINT;
    if (Math.abs(enemy.faceX) > TURNS_AT) look.facing = Math.sign(enemy.faceX);
    const recoil =
      ((look.strength === "weak" ? 10 : 3) / enemy.size) * (1 - progress(sinceHitMs, HIT_STOP_MS, RECOIL_MS));
    const risen = slowDown(progress(nowMs - this.bornMs, 0, RISE_MS));
    look.x = enemy.x + this.aside.x + this.pushX * recoil;
    look.y = this.groundY - enemy.z + this.pushY * recoil;
    look.scale = ((enemy.size * frame.rules.enemies.chaser.height) / CHASER_HEIGHT) * mix(0.4, 1, risen);
    // Never as pale as a weak one for long, and a strong one hardly at all.
    look.wash = flashAlpha(
      (look.strength === "weak" ? 0.95 : 0.55) * (1 - progress(nowMs - this.flashMs, 30, FLASH_MS)),
      scene,
    );
    look.washTint = this.flashTint;
    // A blow must be seen to fall on the beat, even by one who is being hit.
    if (isFrozen || (sinceHitMs < HIT_STOP_MS && (enemy.act === "none" || enemy.act === "tell"))) return;
    look.beat = scene.beat;
    poseChaser(look.gait, enemy, tick, scene.beat);
  }

  drawShadow({ batch }: FightScene): void {
    const { x, scale, variant } = this.look;
    const width = scale * (variant === "red" || variant === "green" ? 2.1 : 1.4);
    if (!this.fate && this.look.hasDecorations && !this.areFeetHidden)
      batch.draw(CHASER_MARKS.shadow, x, this.groundY, 0, width, scale * 0.66, INK_TINT, 0.5);
  }

  draw(scene: FightScene): void {
    const { look, view: enemy } = this;
    const { batch, frame, nowMs } = scene;
    if (this.fate) {
      (this.fate === "died" ? drawRemains : drawDissolving)(scene, this, nowMs - this.fateMs);
      return;
    }
    const { tick } = frame.view;
    const { x, y, scale } = look;
    look.draw(batch, scene.palette);
    if (tick < enemy.frozenTick) batch.draw(CHASER_MARKS.ice, x, y, 0, scale, scale, NO_TINT, 1);
    else if (tick < enemy.chillTick) {
      batch.draw(CHASER_MARKS.frost, x, y, 0, scale * 0.9, scale * 0.8, NO_TINT, 1);
      batch.draw(EFFECT_SHAPES.flake, x + 20 * scale, look.headY + 6, scene.beat, 0.9, 0.9, CHILL, 1);
    }
    if (tick < enemy.burnTick) drawBurning(scene, enemy.id, x, y, scale);
  }

  /** A champion always shows its health, and a Red, which takes many hits, just after one. */
  drawHealth(scene: FightScene): void {
    const { look, view: enemy } = this;
    const share = enemy.hp / enemy.maxHp;
    if (this.fate || !scene.options.hud) return;
    if (look.isChampion) drawBar(scene, look.x, look.y + 22, 110, 7, share, 0, scene.palette[look.strength]);
    else if (look.variant === "red" && scene.nowMs - this.struckMs < BAR_MS)
      drawBar(scene, look.x, look.y + 10, 30, 2.5, share, 0, scene.palette[look.strength]);
  }
}

/** Ember's fire is yellow and climbs from the feet, so that it is not taken for a strong one's crest. */
export function drawBurning(scene: FightScene, id: number, x: number, y: number, scale: number): void {
  for (let tongue = -1; tongue <= 1; tongue++) {
    const age = fraction(scene.beat + noise(id, tongue));
    const size = scale * 0.62 * Math.sin(age * (TURN / 2));
    scene.batch.draw(flame, x + tongue * 14 * scale, y - age * 20 * scale, 0, size, size, EMBER, 1);
  }
  if (!hasDecorations(scene)) return;
  const age = fraction(scene.beat / 2 + noise(id, 5));
  scene.batch.draw(SHAPES.puff, x, y - (45 + 40 * age) * scale, age, 0.6 + age, 0.6 + age, 0x55505c, 0.7 * (1 - age));
}
