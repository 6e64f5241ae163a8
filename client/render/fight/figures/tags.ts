import { beatToTick, LONG_AGO, TICKS_PER_BEAT } from "../../../../shared/beat/time.ts";
import { isDown, isOverheated } from "../../../../shared/hero/status.ts";
import type { SeatView } from "../../../../shared/protocol/party.ts";
import { text } from "../../../text/text.ts";
import { seatColour } from "../../palette.ts";
import { BADGES, MARKS, UNIT } from "../art/marks.ts";
import { INK_TINT, NO_TINT } from "../brush.ts";
import { mix, progress, pulse, slowDown, TURN } from "../easing.ts";
import type { Scene } from "../scene.ts";
import type { HeroFigure } from "./hero-figure.ts";

/** In px. */
const TAG_LIFT = 24;
const ROW_HEIGHT = 15;
const CROWDED = 96;
const GRADE_MS = 440;
const REVIVE_PIPS = 16;

function nameOf(seat: SeatView | undefined, index: number): string {
  const { names } = text.value;
  if (seat?.name) return seat.name;
  return seat?.bot ? names.bot(names.persona[seat.bot]) : names.player(index);
}

/** Its place in the stack of tags of the heroes who stand near it. The player's own is first, so it stays put. */
function rowOf(figure: HeroFigure, heroes: readonly HeroFigure[]): number {
  let row = 0;
  for (const other of heroes) {
    if (other === figure) break;
    if (Math.abs(other.x - figure.x) < CROWDED) row = Math.max(row, other.wantedRow + 1);
  }
  return row;
}

/** Returns half its width. */
function drawName({ brush, pen, frame, palette }: Scene, { x, seat, view }: HeroFigure, y: number): number {
  const name = nameOf(
    frame.seats.find((candidate) => candidate.seat === seat),
    seat,
  );
  const colour = seatColour(palette, seat);
  const half = pen.widthOf(name, "name") / 2 + 7;
  const isOwn = view.id === frame.heroId;
  brush.stamp(BADGES[seat] ?? BADGES[0], x - half + 4, y, 0, 0.85, 0.85, colour, 1);
  pen.write(name, "name", x + 7, y, 1, isOwn ? NO_TINT : colour, 1);
  return half;
}

function drawGrade({ pen, frame, palette, nowMs }: Scene, figure: HeroFigure, y: number, tagHalf: number): void {
  const age = (nowMs - figure.gradeMs) / GRADE_MS;
  if (age >= 1) return;
  const word = text.value.names.grade[figure.grade];
  const isAlly = frame.view.heroes.length > 1 && figure.view.id !== frame.heroId;
  const size = (isAlly ? 0.68 : figure.grade === "perfect" ? 1 : 0.85) * mix(1.35, 1, slowDown(progress(age, 0, 0.3)));
  const aside = tagHalf > 0 ? tagHalf + 5 + (pen.widthOf(word, "word") * size) / 2 : 0;
  const sink = figure.grade === "miss" ? 5 * age : -4 * slowDown(age);
  pen.write(
    word,
    "word",
    figure.x - figure.puppet.facing * aside,
    y + sink,
    size,
    palette.grade[figure.grade],
    1 - progress(age, 0.7, 1),
  );
}

/** A ring closes on the gun on the marked beat. */
function drawReloadCue({ brush, palette }: Scene, { view: hero, puppet }: HeroFigure): void {
  const beatsLeft = (beatToTick(hero.reloadBeat) - hero.tick) / TICKS_PER_BEAT;
  if (!isOverheated(hero) || hero.reloadBeat === LONG_AGO || beatsLeft < -0.22 || beatsLeft > 2) return;
  const x = puppet.x + puppet.facing * 36;
  const y = puppet.y - 62;
  const size = (11 + 13 * Math.max(0, beatsLeft)) / UNIT;
  brush.stamp(MARKS.disc, x, y, 0, 12 / UNIT, 12 / UNIT, INK_TINT, 0.8);
  brush.stamp(MARKS.glint, x, y, 0, 11 / UNIT, 11 / UNIT, beatsLeft < 0.22 ? NO_TINT : palette.energy, 1);
  brush.stamp(MARKS.ring, x, y, 0, size, size, palette.energy, 1 - beatsLeft / 3);
}

/** Where an ally has to stand, and how long they have stood there. */
function drawRevival({ brush, frame, palette, beat }: Scene, { view: hero, x, groundY, headY }: HeroFigure): void {
  const { reviveBeats, reviveRange } = frame.rules.coop;
  const done = hero.reviveTicks / beatToTick(reviveBeats);
  const y = headY + 4;
  const swell = 1 + 0.25 * pulse(beat);
  brush.stamp(MARKS.footRing, x, groundY + 1, 0, reviveRange / UNIT, 1.4, palette.health, 0.35 + 0.4 * pulse(beat));
  brush.stamp(MARKS.disc, x, y, 0, 17 / UNIT, 17 / UNIT, INK_TINT, 0.75);
  brush.stamp(MARKS.cross, x, y, 0, swell, swell, palette.health, 1);
  for (let pip = 0; pip < REVIVE_PIPS; pip++) {
    const angle = (pip / REVIVE_PIPS - 0.25) * TURN;
    const isLit = pip < done * REVIVE_PIPS;
    brush.stamp(
      MARKS.strip,
      x + 11.5 * Math.cos(angle),
      y + 11.5 * Math.sin(angle),
      angle,
      0.55,
      0.6,
      isLit ? palette.health : NO_TINT,
      isLit ? 1 : 0.25,
    );
  }
}

/** Over each hero's head: a name, the latest grade, and what the hero is waiting for. */
export function drawHeroTags(scene: Scene, heroes: readonly HeroFigure[]): void {
  const { brush, frame, beat } = scene;
  for (const figure of heroes) {
    const isOwn = figure.view.id === frame.heroId;
    figure.wantedRow = rowOf(figure, heroes);
    figure.tagRow = mix(figure.wantedRow, figure.tagRow, Math.exp(-scene.elapsedMs / 70));
    const y = figure.headY - TAG_LIFT - figure.tagRow * ROW_HEIGHT;
    const hasCompany = heroes.length > 1;
    drawGrade(scene, figure, y, hasCompany || !isOwn ? drawName(scene, figure, y) : 0);
    if (frame.view.outcome) continue;
    if (isDown(figure.view)) drawRevival(scene, figure);
    else if (isOwn) drawReloadCue(scene, figure);
    if (isOwn && hasCompany && !isDown(figure.view)) {
      brush.stamp(MARKS.pointer, figure.x, figure.headY - 12 + 3 * pulse(beat), TURN / 4, 1.1, 1.1, NO_TINT, 1);
    }
  }
}
