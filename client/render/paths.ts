/** Shapes for Canvas 2D. Points come as flat lists: x, y, x, y and so on. */

export function polyline(points: readonly number[]): Path2D {
  const path = new Path2D();
  for (let index = 0; index < points.length; index += 2) path.lineTo(points[index] ?? 0, points[index + 1] ?? 0);
  return path;
}

export function polygon(points: readonly number[]): Path2D {
  const path = polyline(points);
  path.closePath();
  return path;
}

export const box = (x: number, y: number, width: number, height: number): Path2D =>
  polygon([x, y, x + width, y, x + width, y + height, x, y + height]);

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radiusX, radiusY, 0, 0, Math.PI * 2);
  return path;
}

/** A path in SVG's notation, with numbers filled in. */
export const svg = (parts: TemplateStringsArray, ...numbers: number[]): Path2D =>
  new Path2D(String.raw(parts, ...numbers));

/** The game's emblem, 100 high and centred on the origin, to be stroked. */
export const anchorEmblem = (): Path2D =>
  new Path2D(
    "M0 -30V46M0 -30a10 10 0 1 1 0.01 0M-20 -16H20M-38 10Q-32 40 0 46Q32 40 38 10M-45 23L-38 8L-25 17M45 23L38 8L25 17",
  );

/** A canvas kept in main memory, where it outlives a lost GPU context and can be read back cheaply. */
export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(width),
    height: Math.ceil(height),
  });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser refused a 2D canvas");
  return context;
}
