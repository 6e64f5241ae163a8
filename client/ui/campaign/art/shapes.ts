/** How a shape is painted. chart.css gives each its colour in each era. Those that end in `Line` are strokes. */
export type Paint =
  | ("far" | "near" | "land" | "cliff" | "wall" | "shade" | "roof" | "light" | "accent" | "iron" | "haze" | "glow")
  | ("shallowLine" | "shoreLine" | "rippleLine" | "ropeLine" | "edgeLine" | "linkLine");

/** A paint, and the SVG path that it fills. */
export type Shape = readonly [Paint, string];

export type Vertex = readonly [x: number, y: number];

const round = (value: number): number => Math.round(value * 10) / 10;

export const line = (vertices: readonly Vertex[]): string =>
  `M${vertices.map(([x, y]) => `${round(x)} ${round(y)}`).join("L")}`;

export const polygon = (vertices: readonly Vertex[]): string => `${line(vertices)}z`;

/** A rectangle that stands on the point in the middle of its base. */
export const block = (x: number, base: number, width: number, height: number): string =>
  `M${round(x - width / 2)} ${round(base)}v${round(-height)}h${round(width)}v${round(height)}z`;

export const ellipse = (x: number, y: number, rx: number, ry = rx): string =>
  `M${round(x - rx)} ${round(y)}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** A roof with upturned eaves in the Past, which is the same outline cut straight in the Future. */
export function roof(x: number, base: number, width: number, height: number, isFuture: boolean): string {
  const [eave, ridge] = [width / 2 + height * 0.55, width / 2 - height * 0.55];
  if (isFuture)
    return polygon([
      [x - eave * 0.85, base],
      [x - ridge, base - height * 0.5],
      [x + ridge, base - height * 0.5],
      [x + eave * 0.85, base],
    ]);
  const at = (dx: number, rise: number): string => `${round(x + dx)} ${round(base - rise * height)}`;
  return `M${at(-eave, 0.3)}Q${at(-width / 2, 0.25)} ${at(-ridge, 1)}L${at(ridge, 1)}Q${at(width / 2, 0.25)} ${at(eave, 0.3)}L${at(width / 2, -0.1)}L${at(-width / 2, -0.1)}z`;
}

/** Joins `count` paths, each made from its index. */
export const repeat = (count: number, pathOf: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => pathOf(index)).join("");
