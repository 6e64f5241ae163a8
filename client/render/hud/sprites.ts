import { anchorEmblem, box, oval, polygon } from "../paths.ts";
import { filled, outlined, softDot, stroked, type SpriteArt } from "../sprite-art.ts";
import type { SpriteSheet } from "../sprite-sheet.ts";

const diamond = (half: number): Path2D => polygon([0, -half, half, 0, 0, half, -half, 0]);
const shape = (size: number, outline: string): SpriteArt => filled(size, size, () => new Path2D(outline));

/** The HUD's sprites, apart from its glyphs. */
export const HUD_SPRITES = {
  /** It is painted past its frame, so that its edges stay solid however far it is stretched. */
  block: { width: 8, height: 8, paint: (context) => context.fillRect(-5, -5, 10, 10) },
  /** A band that is solid in the middle and fades out at both ends. */
  ribbon: {
    width: 128,
    height: 8,
    paint(context) {
      const gradient = context.createLinearGradient(-64, 0, 64, 0);
      for (const [share, alpha] of [
        [0, 0],
        [0.22, 1],
        [0.78, 1],
        [1, 0],
      ] as const)
        gradient.addColorStop(share, `rgb(255 255 255 / ${alpha})`);
      context.fillStyle = gradient;
      context.fillRect(-64, -5, 128, 10);
    },
  },
  glow: softDot(64),
  pip: filled(18, 18, () => diamond(7.5)),
  target: stroked(52, 52, 2.6, () => diamond(21)),
  bigPip: filled(140, 140, () => diamond(68)),
  bigTarget: stroked(144, 144, 3, () => diamond(68)),
  beat: shape(28, "M-5 -12H0L6 0L0 12H-5L1 0Z"),
  round: shape(14, "M-2 6V-2Q-2 -5 0 -6.5Q2 -5 2 -2V6Z"),
  dash: shape(22, "M-10 -7H-5L1 0L-5 7H-10L-4 0ZM-1 -7H4L10 0L4 7H-1L5 0Z"),
  anchor: outlined(48, 48, 3.6, 0.38, anchorEmblem),
  reload: {
    width: 36,
    height: 36,
    paint(context) {
      context.fill(oval(0, 0, 15));
      context.fillStyle = "#14101c";
      context.fill(oval(0, 0, 12.5));
      context.fillStyle = "white";
      context.fill(new Path2D("M-3.6 8V-2Q-3.6 -6.5 0 -9Q3.6 -6.5 3.6 -2V8Z"));
    },
  },
  pointer: outlined(24, 34, 4, 1, () => new Path2D("M-5 -11L6 0L-5 11")),
  cross: outlined(24, 24, 4, 1, () => new Path2D("M0 -7V7M-7 0H7")),
  crown: shape(24, "M-10 -6L-5 -1L0 -9L5 -1L10 -6L8 7H-8Z"),
  warning: shape(22, "M-2.6 -9H2.6L1.6 3H-1.6ZM0 4.6L2.6 7.2L0 9.8L-2.6 7.2Z"),
  gate: shape(22, "M-10 -8Q0 -5 10 -8L8 -4H6V8H3V-1H-3V8H-6V-4H-8Z"),
  flag: shape(22, "M-6 9V-9L8 -4L-3.6 1V9Z"),
  past: shape(28, "M-8 3A8 8 0 0 1 8 3ZM-13 5H13V7H-13ZM-7 9H7V11H-7Z"),
  future: stroked(30, 28, 2, () => {
    const path = oval(0, 0, 7.5);
    path.moveTo(12.4, -5.2);
    path.ellipse(0, 0, 13.5, 3.4, -0.4, 0, Math.PI * 2);
    return path;
  }),
  strong: shape(18, "M-7 -8L-3.5 -4L0 -9L3.5 -4L7 -8V1Q7 6 0 9Q-7 6 -7 1Z"),
  weak: stroked(18, 18, 1.5, () => new Path2D("M-6 -7H6V1Q6 5.5 0 8Q-6 5.5 -6 1ZM1 -7L-2 -2L2 1L-1 7")),
  /** One badge for each seat, as on the heroes' name tags. */
  badge0: filled(28, 28, () => oval(0, 0, 11)),
  badge1: shape(28, "M0 -12L13 10H-13Z"),
  badge2: filled(28, 28, () => box(-10, -10, 20, 20)),
  badge3: filled(28, 28, () => diamond(13.5)),
} satisfies Record<string, SpriteArt>;

export type HudSprites = SpriteSheet<keyof typeof HUD_SPRITES>;

const BADGES = ["badge0", "badge1", "badge2", "badge3"] as const;
export const badgeName = (seat: number): (typeof BADGES)[number] => BADGES[seat] ?? "badge0";
export const badgeOf = (marks: HudSprites, seat: number): HudSprites["textures"]["badge0"] =>
  marks.textures[badgeName(seat)];
