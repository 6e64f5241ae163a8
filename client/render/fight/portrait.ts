import type { EnemyKind, Phase } from "../../../shared/protocol/names.ts";
import { cssColour, paletteFor, seatColour } from "../palette.ts";
import { HERO } from "./art/hero.ts";
import { paintShape, type Shape } from "./art/shape.ts";
import { costumeOf, lightOf } from "./art/wardrobe.ts";
import { NO_TINT, type Brush } from "./brush.ts";
import { blankCanvas } from "./canvas/blank-canvas.ts";
import { drawHero } from "./figures/hero-gear.ts";
import { Trail } from "./figures/trail.ts";
import { clipsOf } from "./poses/choose.ts";
import { HERO_CLIPS } from "./poses/hero.ts";
import { samplePose } from "./rig/pose.ts";
import { Puppet } from "./rig/puppet.ts";

export interface Sitter {
  readonly kind: "hero" | EnemyKind;
  readonly phase: Phase;
  readonly seat?: number;
  readonly colourBlind?: boolean;
}

/** The side of the square that holds each figure, and how far its feet are from the left, as a share. */
const FRAMING = {
  hero: { side: 118, feet: 0.66 },
  melee: { side: 150, feet: 0.42 },
  ranged: { side: 156, feet: 0.44 },
  boss: { side: 350, feet: 0.48 },
} as const;
const MOMENT = 0.55;

function paintInto(context: CanvasRenderingContext2D, shape: Shape, transform: DOMMatrix): void {
  context.reset();
  context.setTransform(transform);
  paintShape(context, shape);
  context.resetTransform();
}

/** Tints as the GPU does: each colour is multiplied, and opacity is kept. */
function canvasBrush(target: CanvasRenderingContext2D): Brush {
  const { width, height } = target.canvas;
  const drawing = blankCanvas(width, height);
  const tinted = blankCanvas(width, height);
  return {
    stamp(shape, x, y, angle, scaleX, scaleY, tint, alpha) {
      paintInto(
        drawing,
        shape,
        new DOMMatrix()
          .translate(x, y)
          .rotate((angle * 180) / Math.PI)
          .scale(scaleX, scaleY),
      );
      target.globalAlpha = alpha;
      if (tint === NO_TINT) {
        target.drawImage(drawing.canvas, 0, 0);
        return;
      }
      tinted.reset();
      tinted.fillStyle = cssColour(tint);
      tinted.fillRect(0, 0, width, height);
      tinted.globalCompositeOperation = "multiply";
      tinted.drawImage(drawing.canvas, 0, 0);
      tinted.globalCompositeOperation = "destination-in";
      tinted.drawImage(drawing.canvas, 0, 0);
      target.drawImage(tinted.canvas, 0, 0);
    },
  };
}

/** A figure as it stands in that phase, on a clear square canvas `size` pixels wide. It needs no WebGL. */
export function drawPortrait({ kind, phase, seat = 0, colourBlind = false }: Sitter, size: number): HTMLCanvasElement {
  const context = blankCanvas(size, size);
  const brush = canvasBrush(context);
  const palette = paletteFor(colourBlind);
  const puppet = new Puppet(kind === "hero" ? HERO : costumeOf(kind, phase));
  puppet.scale = size / FRAMING[kind].side;
  puppet.x = size * FRAMING[kind].feet;
  puppet.y = size * 0.95;
  puppet.beat = MOMENT;
  puppet.colour = kind === "hero" ? seatColour(palette, seat) : lightOf(kind, phase, palette);
  samplePose(kind === "hero" ? HERO_CLIPS.idle : clipsOf(kind, phase).idle, MOMENT, puppet.pose);
  puppet.solve();
  if (kind === "hero") {
    drawHero(brush, puppet, { seat, reach: 0, rim: palette.era[phase].glow, trail: new Trail(), nowMs: 0 });
  } else {
    puppet.drawRim(brush, palette.era[phase].accent);
    puppet.draw(brush);
  }
  return context.canvas;
}
