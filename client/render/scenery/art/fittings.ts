import { mixColours } from "../../palette.ts";
import { box, oval, polygon, polyline, svg } from "../../paths.ts";
import type { Painter } from "../painter.ts";

/** Strokes in a square of 10, so that the signs need no font. */
const STROKES: Record<string, string> = {
  山: "M5 0V9M1 3V9H9V3",
  水: "M5 0V9L4 8.4M0.5 3H3.5Q3 6.5 0.5 8.5M9 2L6 4.5M5 3Q6.5 7 9.5 8.5",
  月: "M3 0.5V5Q3 8 1 9.5M3 0.5H8V9.5L6.6 9M3 3.4H8M3 6.2H8",
  古: "M0.5 2.5H9.5M5 0V5.5M2 5.5H8V9.5H2Z",
  今: "M0.5 4.4Q3.5 2.6 5 0Q6.5 2.6 9.5 4.4M4.4 3.4L5.6 4.6M2.2 6.2H7.8L5.4 9.8",
  日: "M2 0.5H8V9.5H2ZM2 5H8",
  川: "M2 0.5V5Q2 8 0.8 9.5M5.2 1V8.4M8.6 0.5V9.6",
  米: "M5 0V10M0.5 4.6H9.5M2 1.2L3.2 3M8 1.2L6.8 3M5 4.6Q3.5 7.5 0.5 9M5 4.6Q6.5 7.5 9.5 9",
  中: "M1.2 2.8H8.8V6.6H1.2ZM5 0V10",
};

/**
 * The signs read: rice; water; the moon in the water; the moon in the hills; hills, rivers, sun and moon; past and
 * present waters.
 */
const WORDINGS = ["米", "水", "水中月", "山中月", "山川日月", "古今山水"];

/** A column of characters from (x, y) down, each `size` high: brushed in the Past, and neon in the Future. */
export function lettering(painter: Painter, x: number, y: number, size: number, count: number, neon: number): void {
  const fitting = WORDINGS.filter((wording) => wording.length === count);
  const wording = fitting[Math.floor(painter.shape.next() * fitting.length)] ?? "";
  for (let row = 0; row < count; row++) {
    const strokes = new Path2D(STROKES[wording.charAt(row)]);
    const write = (): void =>
      painter.future ? painter.neon(strokes, 1, neon) : painter.stroke(strokes, 1.25, painter.tone.light, 0.6);
    painter.at(x - size / 2, y + row * size * 1.35, write, { scale: size / 10 });
  }
}

/** A board hung from (x, y). */
export function sign(painter: Painter, x: number, y: number, width: number, count: number): void {
  const { tone } = painter;
  const size = width * 0.62;
  const height = size * 1.35 * count + width * 0.25;
  const neon = painter.shape.chance(0.7) ? tone.cloth : tone.light;
  const board = box(x - width / 2, y, width, height);
  if (painter.future) painter.glow(x, y + height / 2, height * 0.9, neon, 0.22);
  painter.fill(board, painter.future ? mixColours(tone.shadow, neon, 0.14) : tone.cloth);
  painter.stroke(board, 0.7, painter.future ? neon : tone.shadow, 0.8);
  lettering(painter, x, y + width * 0.24, size, count, neon);
}

/** Hung from (x, y): paper in the Past, and a lit cell in the Future. */
export function lantern(painter: Painter, x: number, y: number, size: number): void {
  const { tone } = painter;
  const middle = y + size * 1.7;
  const colour = painter.future
    ? painter.detail.chance(0.3)
      ? tone.cloth
      : tone.light
    : mixColours(tone.light, 0xff5a2a, 0.5);
  painter.line([x, y, x, middle + size * 1.9], Math.max(0.5, size * 0.14));
  painter.glow(x, middle, size * 5, colour, 0.42);
  if (painter.future) {
    const [half, tall] = [size * 0.62, size * 1.15];
    painter.fill(
      polygon([
        x,
        middle - tall,
        x + half,
        middle - tall / 2,
        x + half,
        middle + tall / 2,
        x,
        middle + tall,
        x - half,
        middle + tall / 2,
        x - half,
        middle - tall / 2,
      ]),
      colour,
    );
    painter.rect(x - size * 0.14, middle - tall * 0.55, size * 0.28, tall * 1.1, 0xffffff, 0.75);
    return;
  }
  painter.fill(
    oval(x, middle, size * 0.92, size),
    painter.radial(x, middle, size, [
      [0.1, 0xffe2a0],
      [1, colour],
    ]),
  );
  if (size > 3) painter.stroke(oval(x, middle, size * 0.46, size), 0.4, tone.cloth, 0.6);
  for (const side of [-1, 1])
    painter.rect(x - size * 0.42, middle + side * size - size * 0.14, size * 0.84, size * 0.28, tone.shadow);
}

/** A rope that sags between two points, with lanterns along it. */
export function garland(
  painter: Painter,
  [x1, y1, x2, y2]: readonly [number, number, number, number],
  sag: number,
  count: number,
  size: number,
): void {
  painter.stroke(svg`M${x1} ${y1}Q${(x1 + x2) / 2} ${(y1 + y2) / 2 + sag * 2} ${x2} ${y2}`, Math.max(0.6, size * 0.2));
  for (let index = 1; index <= count; index++) {
    const share = index / (count + 1);
    lantern(painter, x1 + (x2 - x1) * share, y1 + (y2 - y1) * share + 4 * sag * share * (1 - share), size);
  }
}

/** A timber spar in the Past, and a lattice girder of the same breadth in the Future. */
export function spar(painter: Painter, x1: number, y1: number, x2: number, y2: number, breadth: number): void {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const build = (): void => {
    if (!painter.future)
      return painter.solid(
        polygon([0, -breadth * 0.4, length, -breadth * 0.22, length, breadth * 0.22, 0, breadth * 0.4]),
      );
    const half = breadth * 0.62;
    const braces = Array.from({ length: Math.floor(length / breadth) + 1 }, (_, bay) => [
      bay * breadth,
      bay % 2 ? half : -half,
    ]);
    painter.line(braces.flat(), breadth * 0.17);
    painter.beam(box(0, -half, length, half * 2), breadth * 0.22);
    beacon(painter, length, 0);
  };
  painter.at(x1, y1, build, { turn: Math.atan2(y2 - y1, x2 - x1) });
}

export function beacon(painter: Painter, x: number, y: number): void {
  painter.glow(x, y, 7, painter.tone.cloth, 0.6);
  painter.fill(oval(x, y, 1.1), painter.tone.cloth);
}

/** A heavy chain that sags between two points. */
export function chain(
  painter: Painter,
  [x1, y1, x2, y2]: readonly [number, number, number, number],
  sag: number,
  link: number,
): void {
  const count = Math.round(Math.hypot(x2 - x1, y2 - y1, sag * 2) / link);
  for (let index = 0; index <= count; index++) {
    const share = index / count;
    const turn = Math.atan2(y2 - y1 + 4 * sag * (1 - 2 * share), x2 - x1);
    const shape = index % 2 ? polyline([-link * 0.65, 0, link * 0.65, 0]) : oval(0, 0, link * 0.66, link * 0.36);
    painter.at(
      x1 + (x2 - x1) * share,
      y1 + (y2 - y1) * share + 4 * sag * share * (1 - share),
      () => painter.beam(shape, link * 0.24),
      { turn },
    );
  }
}

/** A wind-bent pine, whose boughs become sheets of light. */
export function pine(painter: Painter, height: number): void {
  const { shape, tone } = painter;
  const unit = height / 100;
  const grow = (): void => {
    painter.solid(
      new Path2D("M-6 0C-1 -18 -12 -30 -3 -50C3 -62 12 -70 8 -90L10 -90C17 -68 7 -60 3 -48C-3 -32 7 -18 6 0Z"),
    );
    for (const [x, y, half, fromX, fromY] of [
      [-27, -50, 21, -3, -38],
      [31, -62, 23, 2, -52],
      [-13, -75, 19, 7, -66],
      [12, -92, 22, 9, -84],
    ] as const) {
      painter.stroke(svg`M${fromX} ${fromY}Q${x} ${fromY} ${x} ${y}`, 1.8);
      const bough = new Path2D();
      for (let tuft = 0; tuft < 16; tuft++) {
        const along = shape.between(-1, 1);
        const [tuftX, tuftY, size] = [
          x + along * half,
          y - shape.next() * 8 * (1 - along * along),
          shape.between(4, 8),
        ];
        if (painter.future) painter.rect(tuftX - size, tuftY - size * 0.3, size * 2, size * 0.42, tone.cloth, 0.3);
        else
          painter.solid(
            svg`M${tuftX - size} ${tuftY + 1}q${size * 0.3} ${-size * 0.7} ${size} ${-size * 0.66}t${size} ${size * 0.66}z`,
          );
        bough.addPath(oval(tuftX, tuftY, 0.45));
      }
      if (painter.future) {
        painter.glow(x, y - 3, half * 1.4, tone.cloth, 0.2);
        painter.fill(bough, 0xffd0f0, 0.8);
      }
    }
  };
  painter.at(0, 0, grow, { scale: unit });
}
