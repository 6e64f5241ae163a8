import { t } from "../../../text/text.ts";
import type { Palette } from "../../palette.ts";
import { NO_TINT } from "../batch.ts";
import { mix, progress, slowDown } from "../easing.ts";
import type { RenderScene } from "../scene.ts";

/** `hurt` is damage to a hero. The others are damage to an enemy of that strength. */
type NumberStyle = "strong" | "weak" | "boss" | "hurt";
export type PopupWord =
  | "unison"
  | "answer"
  | "blocked"
  | "dodged"
  | "parried"
  | "sheltered"
  | "overheated"
  | "reloaded"
  | "jammed"
  | "checkpoint"
  | "staggered"
  | "retreating";

const NUMBER_MS = 620;
const WORD_MS = 700;
/** A word's middle keeps this far above the beat track, in px before it is enlarged for a small screen. */
const WORD_CLEARANCE = 12;
/** Hits on one target this close together are one number, so a burst or a party's beat reads as one. */
const MERGE_MS = 240;
/** The room that a number and its word take, in px. */
const NUMBER_WIDTH = 56;
const NUMBER_HEIGHT = 42;
/** In a horde, hits this near each other in px add up to one number, and only so many numbers are shown. */
const SUM_RADIUS = 110;
const MOST_SUMMED_NUMBERS = 8;
/** The id of a summed number. No hero or enemy has this id. */
const SUMMED_ID = 0;
const SCALES: Readonly<Record<NumberStyle, number>> = { strong: 0.46, weak: 0.95, boss: 0.9, hurt: 0.58 };

interface Popup {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly bornMs: number;
}

interface NumberPopup extends Popup {
  readonly style: NumberStyle;
  damage: number;
  digits: string;
  bumpedMs: number;
}

interface WordPopup extends Popup {
  readonly word: PopupWord;
  readonly tint: number;
}

/** Damage is rounded only for display, and a hit that did any damage never shows as 0. */
export const displayDamage = (damage: number): string => String(Math.max(damage > 0 ? 1 : 0, Math.round(damage)));

function tintOf(style: NumberStyle, palette: Palette): number {
  if (style === "hurt") return palette.danger;
  return style === "weak" ? palette.energy : style === "strong" ? 0xc4c6d4 : NO_TINT;
}

function drawNumber(
  { labels: labels, palette, nowMs, options: { signScale } }: RenderScene,
  { id, x, y, style, digits, damage, bornMs, bumpedMs }: NumberPopup,
): void {
  const age = (nowMs - bornMs) / NUMBER_MS;
  const weight = style === "weak" || style === "boss" ? mix(0.62, 1.15, progress(damage, 20, 400)) : 1;
  const scale =
    (id === SUMMED_ID && style === "weak" ? 0.7 : 1) *
    SCALES[style] *
    weight *
    mix(1.5, 1, slowDown(progress(nowMs - bumpedMs, 0, 130)));
  const alpha = 1 - progress(age, 0.65, 0.9);
  const top = y - (style === "strong" ? 16 : 24) * slowDown(age);
  const advance = labels.widthOf("0", "digit") * scale;
  const tint = tintOf(style, palette);
  for (let place = 0; place < digits.length; place++) {
    labels.write(
      digits.charAt(place),
      "digit",
      x + (place - (digits.length - 1) / 2) * advance,
      top,
      scale,
      tint,
      alpha,
    );
  }
  if (id === SUMMED_ID) return;
  if (style === "strong") labels.write(t("fight.resisted"), "name", x, top - 13 * signScale, 1, tint, alpha);
  else if (style === "weak")
    labels.write(t("fight.weakPoint"), "name", x, top - (8 + 15 * scale) * signScale, 1.1, palette.weak, alpha);
}

function bump(popup: NumberPopup, nowMs: number, damage: number): void {
  popup.damage += damage;
  popup.digits = (popup.style === "hurt" ? "-" : "") + displayDamage(popup.damage);
  popup.bumpedMs = nowMs;
}

/** Numbers and words that rise from the fight. */
export class Popups {
  private readonly numbers: NumberPopup[] = [];
  private readonly words: WordPopup[] = [];

  addNumber(nowMs: number, id: number, x: number, y: number, style: NumberStyle, damage: number): void {
    let popup = this.numbers.find(
      (other) => other.id === id && other.style === style && nowMs - other.bornMs < MERGE_MS,
    );
    if (!popup) {
      // The target's previous number is removed.
      const former = this.numbers.findIndex((other) => other.id === id);
      if (former >= 0) this.numbers.splice(former, 1);
      popup = { id, x, y: this.clearOfOthers(x, y), style, bornMs: nowMs, bumpedMs: nowMs, damage: 0, digits: "" };
      this.numbers.push(popup);
    }
    bump(popup, nowMs, damage);
  }

  /** Adds a number with no word, which nearby hits add to. */
  addSummedNumber(nowMs: number, x: number, y: number, style: NumberStyle, damage: number): void {
    const near = this.numbers.filter(
      (other) => other.id === SUMMED_ID && Math.hypot(other.x - x, other.y - y) < SUM_RADIUS,
    );
    let popup = near.find((other) => other.style === style && nowMs - other.bornMs < NUMBER_MS * 0.65);
    if (!popup) {
      if (this.numbers.length >= MOST_SUMMED_NUMBERS || near.length > 1) return;
      popup = {
        id: SUMMED_ID,
        x,
        y: near[0] ? near[0].y + NUMBER_HEIGHT / 2 : y,
        style,
        bornMs: nowMs,
        bumpedMs: nowMs,
        damage: 0,
        digits: "",
      };
      this.numbers.push(popup);
    }
    bump(popup, nowMs, damage);
  }

  /** The y nearest above this one at which a number covers no other, since enemies may stand in one place. */
  private clearOfOthers(x: number, y: number): number {
    const isTaken = this.numbers.some(
      (other) => Math.abs(other.x - x) < NUMBER_WIDTH && Math.abs(other.y - y) < NUMBER_HEIGHT,
    );
    return isTaken ? this.clearOfOthers(x, y - NUMBER_HEIGHT) : y;
  }

  /** A hero or enemy shows one word at a time. */
  addWord(nowMs: number, id: number, x: number, y: number, word: PopupWord, tint: number): void {
    const former = this.words.findIndex((other) => other.id === id);
    if (former >= 0) this.words.splice(former, 1);
    this.words.push({ id, x, y, word, tint, bornMs: nowMs });
  }

  draw(scene: RenderScene): void {
    const { nowMs, labels: labels } = scene;
    while (this.numbers[0] && nowMs - this.numbers[0].bornMs >= NUMBER_MS) this.numbers.shift();
    while (this.words[0] && nowMs - this.words[0].bornMs >= WORD_MS) this.words.shift();
    if (!scene.options.hud) return;
    for (const popup of this.numbers) drawNumber(scene, popup);
    const lowest = scene.options.clearBottom - WORD_CLEARANCE * scene.options.signScale;
    for (const { x, y, word, tint, bornMs } of this.words) {
      const age = (nowMs - bornMs) / WORD_MS;
      const scale = mix(1.4, 0.95, slowDown(progress(age, 0, 0.2)));
      const top = Math.min(y, lowest) - 12 * slowDown(age);
      labels.write(t(`fight.${word}`), "word", x, top, scale, tint, 1 - progress(age, 0.7, 1));
    }
  }
}
