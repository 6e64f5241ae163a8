import { anchorEmblem, box, oval, polygon, polyline } from "../paths.ts";
import { filled, outlined, softDot, stroked, type SpriteArt } from "../sprite-art.ts";
import type { SpriteSheet } from "../sprite-sheet.ts";
import { GATE_HALF_WIDTH, GATE_OPENING } from "./art/temple.ts";

const HALF = GATE_HALF_WIDTH - 8;
const HALF_HEIGHT = GATE_OPENING / 2 + 12;

function barrier(paint: SpriteArt["paint"]): SpriteArt {
  return {
    width: HALF * 2,
    height: HALF_HEIGHT * 2,
    paint(context) {
      context.clip(box(-HALF, -HALF_HEIGHT, HALF * 2, HALF_HEIGHT * 2));
      paint(context);
    },
  };
}

function ink(context: CanvasRenderingContext2D, path: Path2D, width: number, colour: string): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}

/** The moving and glowing parts of the scenery. The gate's three barriers differ in pattern as much as in colour. */
export const SCENERY_SPRITES = {
  sealed: barrier((context) => {
    context.fillStyle = "#565660";
    context.fillRect(-HALF, -HALF_HEIGHT, HALF * 2, HALF_HEIGHT * 2);
    for (let x = -HALF + 4; x < HALF; x += 16) ink(context, polyline([x, -HALF_HEIGHT, x, HALF_HEIGHT]), 7, "#b8b8b8");
    for (let y = -100; y <= 100; y += 50) {
      ink(context, polyline([-HALF, y, HALF, y]), 11, "#303038");
      ink(context, polyline([-HALF, y, HALF, y]), 7, "#e0e0e0");
    }
  }),
  open: barrier((context) => {
    const veil = context.createLinearGradient(0, -HALF_HEIGHT, 0, HALF_HEIGHT);
    veil.addColorStop(0, "rgb(255 255 255 / 0.05)");
    veil.addColorStop(1, "rgb(255 255 255 / 0.5)");
    context.fillStyle = veil;
    context.fillRect(-HALF, -HALF_HEIGHT, HALF * 2, HALF_HEIGHT * 2);
    ink(context, box(-HALF, -HALF_HEIGHT, HALF * 2, HALF_HEIGHT * 2), 5, "white");
  }),
  locked: barrier((context) => {
    context.fillStyle = "rgb(60 60 60 / 0.72)";
    context.fillRect(-HALF, -HALF_HEIGHT, HALF * 2, HALF_HEIGHT * 2);
    for (let y = -HALF_HEIGHT - 30; y < HALF_HEIGHT; y += 60)
      for (const side of [-1, 1]) ink(context, polyline([-HALF * side, y, HALF * side, y + 60]), 5, "white");
  }),
  sealedSign: stroked(40, 40, 3.4, () => new Path2D("M-12 -12H12V12H-12ZM-4 -12V12M4 -12V12")),
  openSign: stroked(40, 40, 4.4, () => new Path2D("M-12 -11L-2 0L-12 11M2 -11L12 0L2 11")),
  lockedSign: stroked(40, 40, 5, () => new Path2D("M-11 -11L11 11M11 -11L-11 11")),
  anchor: outlined(80, 84, 6, 0.72, anchorEmblem),
  chain: {
    width: 14,
    height: 360,
    paint(context) {
      for (let y = 170; y > -170; y -= 20) {
        context.globalAlpha = Math.min(1, (y + 190) / 260);
        for (const [width, colour] of [
          [4.4, "#14101c"],
          [2, "white"],
        ] as const) {
          ink(context, oval(0, y - 10, 3.6, 7), width, colour);
          ink(context, polyline([0, y - 5, 0, y + 5]), width, colour);
        }
      }
    },
  },
  anchorDial: {
    width: 112,
    height: 112,
    paint(context) {
      context.fillStyle = "rgb(16 12 30 / 0.86)";
      context.fill(oval(0, 0, 48));
      ink(context, oval(0, 0, 48), 2, "white");
      for (let hour = 0; hour < 12; hour++) {
        context.rotate(Math.PI / 6);
        ink(context, polyline([0, 48, 0, hour % 3 === 2 ? 55 : 52]), 2, "white");
      }
    },
  },
  ring: outlined(204, 204, 4.5, 1, () => oval(0, 0, 96)),
  glow: softDot(96),
} satisfies Record<string, SpriteArt>;

export type ScenerySprites = SpriteSheet<keyof typeof SCENERY_SPRITES>;

/** The particles that any weather may name. */
export const PARTICLE_SPRITES = {
  ember: softDot(16),
  rain: filled(4, 44, () => polygon([0, -22, 0.6, 20, -0.6, 20])),
  splash: stroked(30, 10, 1, () => oval(0, 0, 13, 3)),
  gull: filled(22, 10, () => new Path2D("M-10 -3Q-4 -5 0 1Q4 -5 10 -3Q4 -2 0 4Q-4 -2 -10 -3Z")),
  skiff: filled(44, 6, () => polygon([-22, 0, 14, -1, 17, -2, 21, 0, 14, 1.4])),
  skyLantern: {
    width: 24,
    height: 24,
    paint(context) {
      context.fill(new Path2D("M-2 3.5Q-4.4 -4 0 -4T2 3.5Z"));
      context.globalAlpha = 0.6;
      softDot(24).paint(context);
    },
  },
} satisfies Record<string, SpriteArt>;
