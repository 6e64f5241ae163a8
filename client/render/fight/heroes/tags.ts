import { isDown, isOverheated } from "../../../../shared/hero/status.ts";
import { clamp } from "../../../../shared/space/geometry.ts";
import { LONG_AGO } from "../../../../shared/time/ticks.ts";
import { nameInSeat } from "../../../text/seat-name.ts";
import { t } from "../../../text/text.ts";
import { goodWindowBeats, revivalShare } from "../../beats.ts";
import { seatColour } from "../../palette.ts";
import { BADGES, SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { mix, progress, pulse, slowDown, TURN } from "../easing.ts";
import { drawCircle, isPlane } from "../lines.ts";
import type { RenderScene } from "../scene.ts";
import type { HeroFigure } from "./hero-figure.ts";

/** In px. */
const TAG_LIFT = 27;
export const ROW_HEIGHT = 15;
const CROWDED = 80;
const CUE_RADIUS = 14;
const GRADE_MS = 520;
const NAME_RETURNS_MS = 700;
const REVIVE_PIPS = 16;

/** The y of a hero's tag in one row of the stack over its head. */
const tagYOf = ({ view, height }: HeroFigure, row: number, signScale: number): number =>
  view.y - view.z - height - TAG_LIFT - (signScale - 1) * 12 - row * ROW_HEIGHT * signScale;

/**
 * The lowest row in which a hero's tag is clear of those of the heroes in front of it, whatever height each is at. The
 * front hero's row is the lowest, so its tag stays still.
 */
function rowOf(figure: HeroFigure, inFront: readonly HeroFigure[], signScale: number): number {
  const taken = inFront
    .filter((other) => Math.abs(other.x - figure.x) < CROWDED * signScale)
    .map((other) => tagYOf(other, other.wantedRow, signScale));
  for (let row = 0; ; row++) {
    const y = tagYOf(figure, row, signScale);
    if (taken.every((other) => Math.abs(other - y) > (ROW_HEIGHT - 1) * signScale)) return row;
  }
}

/** Draws a badge with the name beside it. While the hero fights, each grade takes the name's place. */
function drawTag(
  { overlay, labels: labels, frame, palette, nowMs, options: { signScale } }: RenderScene,
  figure: HeroFigure,
  y: number,
): void {
  const { seat, grade, view } = figure;
  const isOwn = view.id === frame.heroId;
  const isAlone = frame.view.heroes.length === 1;
  const sinceMs = nowMs - figure.gradeMs;
  const isGraded = sinceMs < NAME_RETURNS_MS;
  const colour = seatColour(palette, seat);
  const label = isGraded ? t(`names.grade.${grade}`) : nameInSeat(frame.seats, seat);
  const kind = isGraded ? "word" : "name";
  const size = !isGraded ? 1 : (isOwn || isAlone ? 1 : 0.66) * (grade === "perfect" ? 1 : 0.88);
  const hasBadge = !(isOwn && isAlone);
  const x = figure.x + (hasBadge ? 7 * signScale : 0);
  const shown = isGraded
    ? 1 - progress(sinceMs, GRADE_MS * 0.7, GRADE_MS)
    : progress(sinceMs - NAME_RETURNS_MS, 0, 200);
  if (hasBadge) {
    const badgeX = x - 8 * signScale - (labels.widthOf(label, kind) * size) / 2;
    const badge = 0.85 * signScale;
    overlay.draw(BADGES[seat] ?? BADGES[0], badgeX, y, 0, badge, badge, colour, isGraded ? Math.max(0.6, shown) : 1);
  }
  if (isGraded) {
    const pop = mix(1.3, 1, slowDown(progress(sinceMs, 0, 130)));
    labels.write(label, kind, x, y, size * pop, palette.grade[grade], shown);
  } else if (hasBadge) labels.write(label, kind, x, y, 1, isOwn ? NO_TINT : colour, shown);
}

/** Draws a ring that closes on the gun on the marked reload beat. */
function drawReloadCue({ overlay, palette, frame }: RenderScene, figure: HeroFigure): void {
  const { view: hero, weapon } = figure;
  const beatsLeft = hero.reloadBeat - frame.tempo.beatAtTick(hero.tick);
  const slack = goodWindowBeats(frame);
  if (!isOverheated(hero) || hero.reloadBeat === LONG_AGO || beatsLeft < -slack) return;
  const x = figure.x + figure.facing * 58;
  const y = figure.y - 84;
  const closing = (CUE_RADIUS + 15 * clamp(beatsLeft, 0, 2)) / UNIT;
  const size = CUE_RADIUS / UNIT;
  const tint = beatsLeft < slack ? NO_TINT : palette.energy;
  overlay.draw(SHAPES.disc, x, y, 0, size * 1.15, size * 1.15, INK_TINT, 0.9);
  overlay.draw(SHAPES.ring, x, y, 0, size, size, tint, 1);
  overlay.draw(weapon.shot.centre, x, y - 4, -TURN / 4, 0.6, 1.2, tint, 1);
  overlay.draw(SHAPES.ring, x, y, 0, closing, closing, tint, 1 - progress(beatsLeft, 0, 4));
}

/** Shows where an ally has to stand to revive this hero, and how long they have stood there. */
function drawRevival(scene: RenderScene, { view: hero, x, groundY, headY }: HeroFigure): void {
  const { overlay, frame, palette, beat } = scene;
  const { reviveRange } = frame.rules.coop;
  const done = revivalShare(frame, hero);
  const y = headY + 14;
  const swell = 1 + 0.25 * pulse(beat);
  const alpha = 0.35 + 0.4 * pulse(beat);
  if (isPlane(scene)) drawCircle(overlay, x, groundY, reviveRange, 3, palette.health, alpha);
  else overlay.draw(SHAPES.footRing, x, groundY + 1, 0, reviveRange / UNIT, 1.4, palette.health, alpha);
  overlay.draw(SHAPES.disc, x, y, 0, 21 / UNIT, 21 / UNIT, INK_TINT, 0.9);
  overlay.draw(SHAPES.cross, x, y, 0, swell, swell, palette.health, 1);
  for (let pip = 0; pip < REVIVE_PIPS; pip++) {
    const angle = (pip / REVIVE_PIPS - 0.25) * TURN;
    const isLit = pip < done * REVIVE_PIPS;
    overlay.draw(
      SHAPES.strip,
      x + 13 * Math.cos(angle),
      y + 13 * Math.sin(angle),
      angle,
      0.75,
      isLit ? 1 : 0.5,
      isLit ? palette.health : NO_TINT,
      isLit ? 1 : 0.25,
    );
  }
}

/** Draws a name and the latest grade over each hero's head, with any reload or revival that the hero is waiting for. */
export function drawHeroTags(scene: RenderScene, heroes: readonly HeroFigure[]): void {
  const { overlay, frame, beat } = scene;
  const { signScale } = scene.options;
  const pointer = 1.1 * Math.sqrt(signScale);
  for (let index = heroes.length - 1; index >= 0; index--) {
    const figure = heroes[index];
    if (!figure) continue;
    const isOwn = figure.view.id === frame.heroId;
    figure.wantedRow = rowOf(figure, heroes.slice(index + 1), signScale);
    figure.tagRow = mix(figure.wantedRow, figure.tagRow, Math.exp(-scene.elapsedMs / 70));
    const hasCompany = heroes.length > 1 || isPlane(scene);
    drawTag(scene, figure, tagYOf(figure, figure.tagRow, signScale));
    if (frame.view.outcome) continue;
    if (isDown(figure.view)) drawRevival(scene, figure);
    else if (isOwn) drawReloadCue(scene, figure);
    if (isOwn && hasCompany && !isDown(figure.view)) {
      overlay.draw(
        SHAPES.pointer,
        figure.x,
        figure.headY - 12 + 3 * pulse(beat),
        TURN / 4,
        pointer,
        pointer,
        NO_TINT,
        1,
      );
    }
  }
}
