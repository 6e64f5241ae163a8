import {
  beatsSince,
  drawStroke,
  flashAlpha,
  fraction,
  hasDecorations,
  HUES,
  mix,
  mixColours,
  NO_TINT,
  noise,
  progress,
  pulse,
  seatColour,
  SHAPES,
  type PersistentLayer,
  type RenderScene,
} from "../../../../client/render/look-api.ts";
import { isDown } from "../../../../shared/hero/status.ts";
import type { HeroView } from "../../../../shared/protocol/actors.ts";
import type { Point } from "../../../../shared/protocol/space.ts";
import type { FieldView } from "../../../../shared/protocol/view.ts";
import { distanceBetween } from "../../../../shared/space/geometry.ts";
import { extendTrail, LONGEST_STRIDE, STRIDE_TICKS, type TrailPoint } from "../../../../shared/space/loops.ts";
import magicAbyss from "../definition.ts";

/** A field is filled with level bands this far apart, in px. */
const BAND = 10;
const DEEP = 0x2a0f66;

/** Where a level line is inside an outline: the xs at which it enters and leaves, in order. */
function crossingsAt(outline: readonly Point[], y: number): number[] {
  const xs = outline.flatMap((to, index) => {
    const from = outline.at(index - 1) ?? to;
    return from.y > y === to.y > y ? [] : [mix(from.x, to.x, (y - from.y) / (to.y - from.y))];
  });
  return xs.sort((a, b) => a - b);
}

type Band = readonly [left: number, right: number, y: number];

function bandsOf(outline: readonly Point[]): Band[] {
  const ys = outline.map(({ y }) => y);
  const bands: Band[] = [];
  for (let y = Math.min(...ys) + BAND / 2; y < Math.max(...ys); y += BAND) {
    crossingsAt(outline, y).forEach((x, index, xs) => index % 2 === 1 && bands.push([xs[index - 1] ?? x, x, y]));
  }
  return bands;
}

/** Draws the trail that each hero with Magic Abyss leaves, and the fields that its closed loops become. */
export class AbyssFields implements PersistentLayer {
  private readonly trails = new Map<number, TrailPoint[]>();
  private readonly bands = new Map<number, readonly Band[]>();

  draw(scene: RenderScene): void {
    const { fields, heroes } = scene.frame.view;
    if (fields.length === 0) this.bands.clear();
    for (const field of fields) this.drawField(scene, field);
    for (const hero of heroes) if (hero.build?.abilities.includes(magicAbyss.id)) this.drawTrail(scene, hero);
  }

  private drawTrail({ batch, frame, palette, beat }: RenderScene, hero: HeroView): void {
    const { trailBeats } = magicAbyss.rulesIn(frame.rules);
    const life = hero.tick - frame.tempo.tickOf(frame.tempo.beatAtTick(hero.tick) - trailBeats);
    const trail = this.trails.get(hero.id) ?? [];
    const last = trail.at(-1);
    const tick = Math.floor(hero.tick / STRIDE_TICKS) * STRIDE_TICKS;
    const tint = mixColours(HUES.abyss, seatColour(palette, hero.id - 1), 0.15);
    this.trails.set(hero.id, trail);
    if (isDown(hero) || (last && (distanceBetween(last, hero) > LONGEST_STRIDE || hero.tick < last.tick - life)))
      trail.length = 0;
    else if (!last || tick > last.tick) extendTrail(trail, hero, tick, tick - life);
    trail.forEach(({ x, y, tick: madeTick }, index) => {
      const to = trail[index + 1] ?? hero;
      const left = 1 - progress(hero.tick - madeTick, life * 0.6, life);
      drawStroke(batch, x, y, to.x, to.y, mix(1.5, 3, left), tint, mix(0.25, 1, left));
      const twinkle = left * (0.2 + 0.1 * Math.sin(beat * Math.PI + madeTick));
      batch.draw(SHAPES.glint, x, y, madeTick, twinkle, twinkle, HUES.song, 1);
    });
  }

  /** A field brightens at each pulse of damage. */
  private drawField(scene: RenderScene, { id, outline, startTick, endTick }: FieldView): void {
    const { batch, frame, beat } = scene;
    const { tick } = frame.view;
    const alpha = 1 - progress(tick, endTick - 12, endTick);
    const throb = pulse(Math.max(0, beatsSince(frame, startTick)) / magicAbyss.rulesIn(frame.rules).pulseBeats);
    const bands = this.bands.get(id) ?? bandsOf(outline);
    const tint = mixColours(DEEP, HUES.abyss, 0.15 + flashAlpha(0.6 * throb, scene));
    this.bands.set(id, bands);
    bands.forEach(([left, right, y], index) => {
      const swell = 0.5 + 0.5 * Math.sin(y / 16 - beat * Math.PI);
      drawStroke(
        batch,
        left,
        y,
        right,
        y,
        hasDecorations(scene) ? mix(6.5, BAND, swell) : mix(3, 6, swell),
        tint,
        0.75 * alpha,
      );
      if (index % 2 === 1) return;
      const age = fraction(beat / 2 + noise(id, index));
      const size = 0.3 * Math.sin(age * Math.PI);
      batch.draw(SHAPES.glint, mix(left, right, noise(index, id)), y - 22 * age, 0, size, size, NO_TINT, alpha);
    });
    outline.forEach((to, index) => {
      const from = outline.at(index - 1) ?? to;
      drawStroke(
        batch,
        from.x,
        from.y,
        to.x,
        to.y,
        4 + 4 * throb,
        mixColours(HUES.abyss, NO_TINT, 0.3 + 0.5 * throb),
        alpha,
      );
    });
  }
}
