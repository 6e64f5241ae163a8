import {
  box,
  GATE_HALF_WIDTH,
  GATE_OPENING,
  GATE_SLANT,
  oval,
  PAVING_DEPTH,
  PAVING_LENGTH,
  PAVING_WALL,
  polygon,
  svg,
  type Painter,
  type SceneryArt,
} from "../../../../client/render/setting-api.ts";
import { lit } from "./tones.ts";
import { paintBell } from "./works.ts";

/** Courses of dressed stone, down from y = 0. The stones at the two ends match, so that copies join. */
export function paintCourses(painter: Painter, width: number, courses: number, shade: number): void {
  const [long, tall] = painter.future ? [128, 64] : [64, 32];
  painter.rect(-width / 2 - 1, -1, width + 2, courses * 32 + 2, painter.future ? lit(painter, shade + 0.2) : 0x0c0906);
  for (let row = 0; row * tall < courses * 32; row++)
    for (let x = -width / 2 - ((row % 2) * long) / 2; x < width / 2; x += long) {
      const isCut = x < -width / 2 || x + long > width / 2;
      painter.rect(
        x + 1,
        row * tall + 1,
        long - 2,
        tall - 2,
        lit(painter, shade * (isCut ? 1 : painter.detail.between(0.6, 1.3))),
      );
      painter.rect(x + 1, row * tall + 1, long - 2, 1.5, painter.tone.rim, 0.16);
    }
}

/** The ground floor is paved in diamonds. */
export function paintFlagstones(painter: Painter): void {
  const { tone, future } = painter;
  const left = -PAVING_LENGTH / 2;
  painter.rect(left, 0, PAVING_LENGTH, PAVING_DEPTH, lit(painter, future ? 0.12 : 0.14));
  for (let x = left; x <= -left; x += 96)
    for (let y = 0; y <= PAVING_DEPTH; y += 40)
      painter.fill(polygon([x - 47, y, x, y - 19, x + 47, y, x, y + 19]), lit(painter, future ? 0.36 : 0.34));
  painter.rect(left, 0, PAVING_LENGTH, PAVING_DEPTH, painter.fading(0, PAVING_DEPTH / 2, tone.body), 0.85);
  painter.rect(left, PAVING_DEPTH, PAVING_LENGTH, PAVING_WALL, lit(painter, 0.16));
  painter.rect(left, PAVING_DEPTH - 1, PAVING_LENGTH, 3, tone.cloth, 0.8);
}

/** What the ground floor rests on. */
export const FOOTING: SceneryArt = {
  width: 256,
  height: 0,
  below: 96,
  paint: (painter) => paintCourses(painter, 256, 3, 0.08),
};

/** A pointed arch, with a bell in its head. */
export const GATE: SceneryArt = {
  width: 190,
  height: GATE_OPENING + 130,
  below: GATE_HALF_WIDTH * GATE_SLANT + 1,
  paint(painter) {
    const [side, top] = [GATE_HALF_WIDTH, -GATE_OPENING];
    const stone = lit(painter, 0.55);
    const arch = svg`M${-side} ${-side * GATE_SLANT}V${top}Q${-side} ${top - 70} 0 ${top - 108}Q${side} ${top - 70} ${side} ${top}V${side * GATE_SLANT}`;
    painter.stroke(arch, 20, painter.tone.shadow);
    painter.stroke(arch, 15, stone);
    painter.neon(arch, 1.2, painter.tone.light, 0.6);
    painter.solid(box(-side - 14, top - 10, 2 * side + 28, 11), stone);
    painter.at(0, top - 76, () => paintBell(painter), { scale: 0.56 });
    painter.solid(oval(0, top - 118, 7), painter.tone.cloth);
  },
};

/** A pinnacle marks each end of the lane. Its buttress goes down past the foot of the screen. */
export const BOUNDARY: SceneryArt = {
  width: 84,
  height: 230,
  below: 160,
  paint(painter) {
    painter.within(box(-38, 0, 76, 160), () => paintCourses(painter, 256, 5, 0.17));
    painter.rect(-40, -2, 80, 5, painter.tone.rim);
    painter.solid(svg`M-24 2V-110L-30 -118L-17 -126L0 -224L17 -126L30 -118L24 -110V2Z`, lit(painter, 0.35));
    painter.fill(svg`M-8 -40V-84L0 -98L8 -84V-40Z`, painter.tone.light, 0.7);
  },
};
