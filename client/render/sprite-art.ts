/** A small picture, painted in white around its centre so that a tint can colour it. */
export interface SpriteArt {
  readonly width: number;
  readonly height: number;
  paint(context: CanvasRenderingContext2D): void;
}

export const filled = (width: number, height: number, path: () => Path2D): SpriteArt => ({
  width,
  height,
  paint: (context) => context.fill(path(), "evenodd"),
});

export const stroked = (width: number, height: number, lineWidth: number, path: () => Path2D): SpriteArt => ({
  width,
  height,
  paint(context) {
    context.lineWidth = lineWidth;
    context.stroke(path());
  },
});

export const softDot = (size: number): SpriteArt => ({
  width: size,
  height: size,
  paint(context) {
    const gradient = context.createRadialGradient(0, 0, 0, 0, 0, size / 2);
    for (const share of [0, 0.15, 0.35, 0.65, 1])
      gradient.addColorStop(share, `rgb(255 255 255 / ${(1 - share) ** 2.4})`);
    context.fillStyle = gradient;
    context.fillRect(-size / 2, -size / 2, size, size);
  },
});

/**
 * A white stroke over a dark outline, which a tint leaves dark, so that it shows against the sun as well as the night.
 */
export const outlined = (
  width: number,
  height: number,
  lineWidth: number,
  scale: number,
  path: () => Path2D,
): SpriteArt => ({
  width,
  height,
  paint(context) {
    context.scale(scale, scale);
    for (const [colour, extra] of [
      ["#14101c", 4],
      ["white", 0],
    ] as const) {
      context.strokeStyle = colour;
      context.lineWidth = (lineWidth + extra) / scale;
      context.stroke(path());
    }
  },
});
