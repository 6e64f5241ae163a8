import {
  box,
  mixColours,
  oval,
  PAVING_DEPTH,
  PAVING_LENGTH,
  PAVING_WALL,
  polygon,
  polyline,
  type Painter,
} from "../../../../client/render/setting-api.ts";

const LEFT = -PAVING_LENGTH / 2;
const COURSES = 6;
const COURSE = PAVING_DEPTH / COURSES;

function flagstones(painter: Painter, top: number, height: number, length: number, stone: number): void {
  const { detail } = painter;
  const start = LEFT - detail.between(0, length);
  const count = Math.round(PAVING_LENGTH / length);
  for (let index = 0; index < count; index++) {
    const colour = mixColours(stone, detail.chance(0.5) ? 0x241418 : 0x7a5640, detail.between(0, 0.3));
    const crack = detail.chance(0.2) ? detail.between(0.2, 0.7) * length : 0;
    for (const x of [start + index * length, start + index * length + PAVING_LENGTH]) {
      const slab = new Path2D();
      slab.roundRect(x + 0.8, top + 1, length - 1.6, height - 2, 3);
      painter.fill(slab, colour);
      painter.rect(x + 3, top + 1, length - 6, 1.6, 0xc9804a, 0.3);
      if (crack)
        painter.line(
          [x + crack, top, x + crack + 6, top + height * 0.4, x + crack + 3, top + height],
          0.7,
          0x1c1014,
          0.7,
        );
    }
  }
}

function wetStone(painter: Painter, isCourt: boolean): void {
  const { detail } = painter;
  painter.rect(LEFT, 0, PAVING_LENGTH, PAVING_DEPTH + PAVING_WALL, 0x27181a);
  for (let course = 0; course < COURSES; course++)
    flagstones(
      painter,
      course * COURSE,
      COURSE,
      isCourt || course % (COURSES - 1) === 0 ? 96 : 48,
      isCourt ? 0x442420 : 0x483029,
    );
  for (let puddle = 0; puddle < 9; puddle++) {
    const [x, y] = [detail.between(LEFT + 70, -LEFT - 70), detail.between(14, PAVING_DEPTH - 14)];
    const pool = new Path2D();
    for (let lobe = 0; lobe < 5; lobe++)
      pool.addPath(
        oval(x + detail.between(-30, 30), y + detail.between(-7, 7), detail.between(12, 34), detail.between(2, 5)),
      );
    painter.fillUnion(pool, 0x9c6038, 0.3);
  }
  if (isCourt) inlay(painter, 0xd9923f);
  for (const course of [0, 1]) flagstones(painter, PAVING_DEPTH + course * 12, 12, 64, 0x24151a);
  painter.rect(LEFT, PAVING_DEPTH - 2, PAVING_LENGTH, 2.4, 0xb9683e, 0.7);
}

/** The court's border: a running key pattern. */
function inlay(painter: Painter, colour: number): void {
  for (const y of [COURSE * 0.2, PAVING_DEPTH - COURSE * 0.95])
    for (let x = LEFT; x < -LEFT; x += 32)
      painter.line(
        [x, y + 14, x, y, x + 22, y, x + 22, y + 8, x + 10, y + 8, x + 10, y + 14, x + 32, y + 14],
        1.5,
        colour,
        0.5,
      );
}

function litGlass(painter: Painter, isCourt: boolean): void {
  const { detail } = painter;
  const light = isCourt ? 0x7f66e0 : 0x2fbfc4;
  painter.rect(
    LEFT,
    0,
    PAVING_LENGTH,
    PAVING_DEPTH,
    painter.vertical(0, PAVING_DEPTH, [
      [0, 0x161d4c],
      [1, 0x0b0f2e],
    ]),
  );
  for (let x = LEFT; x < -LEFT; x += 48)
    for (let y = 0; y < PAVING_DEPTH; y += COURSE * 1.5) {
      painter.fill(box(x, y, 48, COURSE * 1.5), light, detail.chance(0.14) ? 0.13 : detail.between(0, 0.04));
      if (detail.chance(0.3))
        painter.fill(polygon([x + 8, y + 30, x + 22, y, x + 30, y, x + 16, y + 30]), 0x9fc4ff, 0.035);
    }
  for (let x = LEFT; x <= -LEFT; x += 48) painter.neon(polyline([x, 0, x, PAVING_DEPTH]), 1.1, light, 0.42);
  for (let y = 0; y < PAVING_DEPTH; y += COURSE * 1.5)
    painter.neon(polyline([LEFT, y + 1, -LEFT, y + 1]), 1.3, light, 0.42);
  if (isCourt) inlay(painter, light);
  painter.rect(LEFT, PAVING_DEPTH, PAVING_LENGTH, PAVING_WALL, 0x080a20);
  for (let x = LEFT; x < -LEFT; x += 64) {
    painter.rect(x, PAVING_DEPTH, 1.5, PAVING_WALL, 0x1a2352);
    painter.rect(x + 24, PAVING_DEPTH + 10, 16, 2, light, 0.5);
  }
  painter.neon(polyline([LEFT, PAVING_DEPTH - 1, -LEFT, PAVING_DEPTH - 1]), 1.8, light, 0.85);
}

export function paintPaving(painter: Painter, isCourt: boolean): void {
  (painter.future ? litGlass : wetStone)(painter, isCourt);
  // The far rows are squeezed into few pixels, where strong lines would crawl.
  painter.rect(
    LEFT,
    0,
    PAVING_LENGTH,
    PAVING_DEPTH,
    painter.fading(0, PAVING_DEPTH * 0.6, painter.future ? 0x16224e : 0x4a2c28),
    0.75,
  );
  painter.rect(LEFT, 0, PAVING_LENGTH, 5, painter.tone.rim, 0.55);
  painter.rect(
    LEFT,
    PAVING_DEPTH + 2,
    PAVING_LENGTH,
    PAVING_WALL,
    painter.fading(PAVING_DEPTH + PAVING_WALL, PAVING_DEPTH - 6, painter.tone.shadow),
    0.9,
  );
}
