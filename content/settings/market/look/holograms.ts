import { oval, polygon, type Painter } from "../../../../client/render/setting-api.ts";

/** What each stall sold, as the sign that its vending machines project. Each is stroked, round the origin, and about 70 px wide. */
export const HOLOGRAMS = {
  dumplings:
    "M-32 -2H32Q30 24 10 26V30H-10V26Q-30 24 -32 -2ZM-4 -6L30 -34M4 -6L36 -28M-18 -8q-7 -7 0 -13t0 -13M-8 -10q-5 -5 0 -10",
  hours:
    "M-18 -30H18M-18 30H18M-14 -30Q-14 -8 0 0Q14 8 14 30M14 -30Q14 -8 0 0Q-14 8 -14 30M-9 26L0 14L9 26ZM-28 -12l-7 12l7 12M28 -12l7 12l-7 12",
  fish: "M-36 0Q-10 -30 22 0Q-10 30 -36 0ZM22 0L38 -16L33 0L38 16ZM-16 -11Q-10 0 -16 11M-25 -3h1M-8 -15L2 -26L8 -11M-2 -6q5 6 0 12",
  fruit: "M-20 -18H20L14 30H-14ZM-24 -18H24M2 18L8 -34L20 -38M-8 22h1M0 24h1M8 21h1M-4 15h1M-17 -4H17",
  lanterns:
    "M-10 -24H10Q44 0 10 22H-10Q-44 0 -10 -24ZM-5 -24Q-20 0 -5 22M5 -24Q20 0 5 22M0 -24V-36M0 22V36M-6 26V36M6 26V36",
};

/** A sign of light that hangs over its projector at (x, y). */
export function paintHologram(painter: Painter, x: number, y: number, drawing: string, colour: number): void {
  const middle = y - 50;
  painter.fill(polygon([x - 5, y, x - 42, middle, x + 42, middle, x + 5, y]), painter.fading(y, middle, colour), 0.3);
  painter.fill(oval(x, y, 8, 2), colour);
  painter.glow(x, middle, 62, colour, 0.24);
  const path = new Path2D(drawing);
  painter.at(x + 2.5, middle, () => painter.stroke(path, 1.4, 0xffffff, 0.2));
  painter.at(x, middle, () => painter.neon(path, 2, colour, 0.85));
}
