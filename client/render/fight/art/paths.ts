/** SVG path data in px, with y down. Only absolute M, L, Q, C and Z are used, so every pair of numbers is a point. */
export type Path = string;

/** The handle length at which four cubic curves make a circle. */
const KAPPA = 0.5523;

const join = (...items: readonly (string | number)[]): Path =>
  items.map((item) => (typeof item === "number" ? item.toFixed(2) : item)).join(" ");

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Path {
  const [left, right, top, bottom] = [x - radiusX, x + radiusX, y - radiusY, y + radiusY];
  const [across, down] = [radiusX * KAPPA, radiusY * KAPPA];
  return join(
    join("M", right, y, "C", right, y + down, x + across, bottom, x, bottom),
    join("C", x - across, bottom, left, y + down, left, y),
    join("C", left, y - down, x - across, top, x, top),
    join("C", x + across, top, right, y - down, right, y, "Z"),
  );
}

export const box = (left: number, top: number, right: number, bottom: number): Path =>
  join("M", left, top, "L", right, top, right, bottom, left, bottom, "Z");

/** A round-ended limb that hangs from the origin, with these radii at its two joints. */
export const taper = (length: number, upper: number, lower: number): Path =>
  join(
    join("M", -upper, 0, "C", -upper, -upper * 1.3, upper, -upper * 1.3, upper, 0),
    join("L", lower, length, "C", lower, length + lower * 1.3, -lower, length + lower * 1.3, -lower, length, "Z"),
  );

/** A thorn rooted at (x, y). It points right at 0 degrees and up at −90. */
export function spike(x: number, y: number, degrees: number, length: number, halfWidth: number): Path {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  const [asideX, asideY] = [-sin * halfWidth, cos * halfWidth];
  return join("M", x + asideX, y + asideY, "L", x + cos * length, y + sin * length, x - asideX, y - asideY, "Z");
}

/** Centred on the origin, with one point straight up. */
export function star(points: number, outer: number, inner: number): Path {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const radius = index % 2 === 0 ? outer : inner;
    const angle = (index * Math.PI) / points;
    return join(index === 0 ? "M" : "L", Math.sin(angle) * radius, -Math.cos(angle) * radius);
  });
  return join(...corners, "Z");
}

/** `count` paths in one, spread evenly round a circle. */
export const around = (count: number, make: (x: number, y: number, degrees: number) => Path, radius: number): Path =>
  Array.from({ length: count }, (_, index) => {
    const angle = (index * 2 * Math.PI) / count;
    return make(Math.cos(angle) * radius, Math.sin(angle) * radius, (index * 360) / count);
  }).join(" ");

const mirrored = (path: Path): Path =>
  path.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x: string, y: string) => join(-Number(x), y));

/** A path, and its image across the upright through the origin. */
export const paired = (path: Path): Path => join(path, mirrored(path));

/** One closed outline from its right half, which is open, and starts and ends on the upright through the origin. */
export function symmetric(half: Path): Path {
  const steps = (half.match(/[MLQC][^MLQC]+/g) ?? []).map((step) => ({
    command: step.charAt(0),
    points: step.match(/-?[\d.]+ -?[\d.]+/g) ?? [],
  }));
  const back = steps
    .slice(1)
    .map(({ command, points }, index) =>
      join(command, ...points.slice(0, -1).reverse(), ...(steps[index]?.points.slice(-1) ?? [])),
    );
  return join(half, mirrored(join(...back.reverse())), "Z");
}

/** Thorns of one size, each rooted at (x, y) and pointing along so many degrees. */
export const thorns = (length: number, ...roots: readonly (readonly [x: number, y: number, degrees: number])[]): Path =>
  roots.map(([x, y, degrees]) => spike(x, y, degrees, length, 4)).join(" ");
