import { box, oval, polygon, polyline, svg } from "../../paths.ts";
import type { Painter } from "../painter.ts";
import { beacon, lantern } from "./fittings.ts";

/** Parts narrower than this are far away, and are left plain. */
const FINE_HALF_WIDTH = 17;

/** With its eaves at y: swept tiles in the Past, and a faceted deck in the Future. `ridge` is a share of `half`. */
export function roof(painter: Painter, x: number, y: number, half: number, height: number, ridge = 0.42): void {
  const { tone } = painter;
  const [tip, top, under] = [-height * 0.5, half * ridge, half * 0.66];
  const outline = painter.future
    ? polygon([
        -half,
        tip,
        -half * 0.84,
        0,
        half * 0.84,
        0,
        half,
        tip,
        half * 0.74,
        -height * 0.42,
        top,
        -height,
        -top,
        -height,
        -half * 0.74,
        -height * 0.42,
      ])
    : svg`M${-half} ${tip}Q${-half * 0.92} 0 ${-under} 0H${under}Q${half * 0.92} 0 ${half} ${tip}
        Q${half * 0.66} ${-height * 0.12} ${top} ${-height}H${-top}Q${-half * 0.66} ${-height * 0.12} ${-half} ${tip}Z`;
  painter.at(x, y, () => {
    painter.solid(outline, tone.shadow);
    if (painter.future)
      painter.neon(
        polyline([-half, tip, -half * 0.84, 0, half * 0.84, 0, half, tip]),
        0.5 + half / 110,
        tone.light,
        0.75,
      );
    if (half < FINE_HALF_WIDTH) return;
    painter.within(outline, () => {
      const step = (painter.future ? 12 : 3.6) / half;
      for (let share = -1; share <= 1; share += step)
        painter.stroke(
          svg`M${share * top} ${-height}Q${share * half * 0.6} ${-height * 0.3} ${share * half * 0.95} -1.5`,
          0.6,
          tone.rim,
          0.26 + share * 0.12,
        );
    });
  });
}

/** A storey that stands on y. */
export function storey(painter: Painter, x: number, y: number, half: number, height: number): void {
  const { tone, detail } = painter;
  painter.solid(box(x - half, y - height, half * 2, height + 0.5));
  if (painter.future) return windowGrid(painter, x, y, half, height);
  const bays = Math.max(1, Math.round(half / Math.max(6.5, height * 0.22)));
  const bay = (half * 1.7) / bays;
  for (let index = 0; index < bays; index++) {
    const [left, top, wide, tall] = [
      x - half * 0.85 + bay * (index + 0.2),
      y - height * 0.72,
      bay * 0.6,
      height * 0.42,
    ];
    const isLit = detail.chance(0.42);
    if (isLit) painter.glow(left + wide / 2, top + tall / 2, tall * 1.7, tone.light, 0.2);
    painter.rect(left, top, wide, tall, isLit ? tone.light : tone.shadow, isLit ? detail.between(0.6, 0.95) : 0.8);
    painter.line([left + wide / 2, top, left + wide / 2, top + tall], 0.6);
    for (const share of tall > 20 ? [0.14, 0.32, 0.68, 0.86] : [0.35])
      painter.line([left, top + tall * share, left + wide, top + tall * share], 0.6);
  }
  if (half >= FINE_HALF_WIDTH) railing(painter, x - half - 4, x + half + 4, y, height * 0.24);
}

export function windowGrid(painter: Painter, x: number, y: number, half: number, height: number): void {
  const { tone, detail } = painter;
  const pitch = 2.8 + painter.parallax * 3.4 + painter.parallax ** 4 * 12;
  for (let top = y - height + pitch; top < y - pitch * 0.6; top += pitch) {
    const busy = detail.next() ** 2;
    const colour = detail.chance(0.16) ? 0xffc98a : tone.light;
    for (let left = x - half + pitch * 0.5; left < x + half - pitch * 0.8; left += pitch)
      painter.rect(
        left,
        top,
        pitch * 0.66,
        pitch * 0.36,
        colour,
        detail.chance(busy) ? detail.between(0.3, 0.9) : 0.07,
      );
  }
}

export function railing(painter: Painter, left: number, right: number, y: number, height: number): void {
  const bays = Math.round((right - left) / (height * 0.9));
  for (let post = 0; post <= bays; post++)
    painter.rect(left + ((right - left) * post) / bays - 0.4, y - height, 0.8, height, painter.tone.shadow);
  painter.beam(polyline([left, y - height, right, y - height]), 0.9);
}

function spire(painter: Painter, x: number, y: number, height: number): void {
  painter.solid(polygon([x - height * 0.05, y + 1, x, y - height, x + height * 0.05, y + 1]));
  for (let ring = 1; ring <= 4; ring++) {
    const half = height * (0.17 - ring * 0.028);
    painter.fill(
      oval(x, y - height * ring * 0.15, half, height * (painter.future ? 0.012 : 0.035)),
      painter.future ? painter.tone.rim : painter.tone.body,
    );
  }
  if (painter.future) beacon(painter, x, y - height);
}

/** A tower of `tiers` that narrows from `half`, and is about `half × (tiers + 1)` high. */
export function pagoda(painter: Painter, x: number, y: number, half: number, tiers: number): void {
  const step = half * 0.98;
  for (let tier = 0; tier < tiers; tier++) storey(painter, x, y - tier * step, half * (1 - (tier / tiers) * 0.5), step);
  for (let tier = 0; tier < tiers; tier++) {
    const eaves = half * (1 - (tier / tiers) * 0.5) * 1.62;
    const eavesY = y - (tier + 0.84) * step;
    const isTop = tier === tiers - 1;
    roof(painter, x, eavesY, eaves, step * (isTop ? 0.56 : 0.36), isTop ? 0.08 : 0.5);
    if (half >= FINE_HALF_WIDTH && !painter.future)
      for (const side of [-1, 1]) lantern(painter, x + side * eaves * 0.93, eavesY - step * 0.06, half * 0.065);
  }
  spire(painter, x, y - (tiers + 0.38) * step, half * 1.25);
}

/** A house of a few floors, each `floor` high under its own roof. */
export function hall(painter: Painter, x: number, y: number, half: number, floors: number, floor: number): void {
  const halfAt = (level: number): number => half * (1 - level * 0.17);
  for (let level = 0; level < floors; level++) storey(painter, x, y - level * floor, halfAt(level), floor);
  for (let level = 0; level < floors; level++) {
    const isTop = level === floors - 1;
    const [eaves, eavesY] = [halfAt(level) + floor * 0.5, y - (level + 0.86) * floor];
    const height = floor * (isTop ? 0.62 : 0.32);
    roof(painter, x, eavesY, eaves, height, isTop ? 0.55 : 0.66);
    if (!isTop) continue;
    const [end, ridgeY, curl] = [eaves * 0.58, eavesY - height, floor * 0.16];
    const crest = painter.future
      ? polyline([x - end, ridgeY - curl * 3.5, x - end, ridgeY, x + end, ridgeY, x + end, ridgeY - curl * 2])
      : svg`M${x - end - curl / 2} ${ridgeY - curl}q0 ${curl} ${curl * 1.5} ${curl}H${x + end - curl}q${curl * 1.5} 0 ${curl * 1.5} ${-curl}`;
    painter.beam(crest, floor * (painter.future ? 0.035 : 0.07));
  }
}

/** A deck at `height` over the water, on braced piles. */
export function stilts(painter: Painter, left: number, right: number, height: number): void {
  for (let x = left + 3; x < right; x += height * 0.9) {
    painter.line([x, -height, x + painter.shape.between(-1.5, 1.5), 0], height * 0.12);
    if (painter.shape.chance(0.6) && x + height < right)
      painter.line([x, -height * 0.2, x + height * 0.9, -height * 0.9], height * 0.05);
  }
  painter.solid(box(left, -height, right - left, height * 0.16));
}
