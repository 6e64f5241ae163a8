import type { Phase } from "../../../shared/protocol/names.ts";
import { Random } from "../../../shared/random.ts";
import { cssColour } from "../palette.ts";
import { oval, polyline } from "../paths.ts";
import { toneAt, type Tone, type Tones } from "./tones.ts";

/** A place along a gradient, its colour and its opacity. */
export type ColourStop = readonly [share: number, colour: number, alpha?: number];
type Paint = number | CanvasGradient;

/** A piece of scenery. It is painted once for each era, around the middle of its baseline. */
export interface SceneryArt {
  readonly width: number;
  readonly height: number;
  /** How far it reaches under its baseline. */
  readonly below?: number;
  paint(painter: Painter): void;
}

function withStops(gradient: CanvasGradient, stops: readonly ColourStop[]): CanvasGradient {
  for (const [share, colour, alpha] of stops) gradient.addColorStop(share, cssColour(colour, alpha));
  return gradient;
}

const styleOf = (paint: Paint): string | CanvasGradient => (typeof paint === "number" ? cssColour(paint) : paint);

export class Painter {
  readonly future: boolean;
  readonly tone: Tone;
  /** The random stream for outlines. Both eras must take the same numbers from it, so that they show the same city. */
  readonly shape: Random;
  /** The random stream for whatever differs between the eras. */
  readonly detail: Random;

  constructor(
    readonly context: CanvasRenderingContext2D,
    era: Phase,
    readonly parallax: number,
    seed: number,
    readonly tones: Tones,
  ) {
    this.future = era === "future";
    this.tone = toneAt(tones, era, parallax);
    this.shape = new Random(seed, "shape");
    this.detail = new Random(seed, era);
    context.lineJoin = "round";
  }

  fill(path: Path2D, paint: Paint, alpha = 1): void {
    this.context.globalAlpha = alpha;
    this.context.fillStyle = styleOf(paint);
    this.context.fill(path, "evenodd");
  }

  /** Like `fill`, but leaves no hole where two shapes overlap. */
  fillUnion(path: Path2D, paint: Paint, alpha = 1): void {
    this.context.globalAlpha = alpha;
    this.context.fillStyle = styleOf(paint);
    this.context.fill(path);
  }

  rect(x: number, y: number, width: number, height: number, paint: Paint, alpha = 1): void {
    this.context.globalAlpha = alpha;
    this.context.fillStyle = styleOf(paint);
    this.context.fillRect(x, y, width, height);
  }

  stroke(path: Path2D, width: number, paint: Paint = this.tone.body, alpha = 1): void {
    this.context.globalAlpha = alpha;
    this.context.lineWidth = width;
    this.context.strokeStyle = styleOf(paint);
    this.context.stroke(path);
  }

  line(points: readonly number[], width: number, paint: Paint = this.tone.body, alpha = 1): void {
    this.stroke(polyline(points), width, paint, alpha);
  }

  /** A silhouette, lit along its upper right edge. */
  solid(path: Path2D, paint: Paint = this.tone.body): void {
    const edge = 0.6 + this.parallax * 0.7;
    this.context.translate(edge, -edge);
    this.fill(path, this.tone.rim);
    this.context.translate(-edge, edge);
    this.fill(path, paint);
  }

  /** A spar or a post, lit like a `solid`. */
  beam(path: Path2D, width: number): void {
    this.context.translate(0.7, -0.6);
    this.stroke(path, width, this.tone.rim);
    this.context.translate(-0.7, 0.6);
    this.stroke(path, width);
  }

  neon(path: Path2D, width: number, colour = this.tone.light, alpha = 1): void {
    this.stroke(path, width * 5, colour, alpha * 0.08);
    this.stroke(path, width * 2.6, colour, alpha * 0.16);
    this.stroke(path, width, colour, alpha);
  }

  glow(x: number, y: number, radius: number, colour: number, alpha: number): void {
    const stops: ColourStop[] = [
      [0, colour, 1],
      [0.25, colour, 0.48],
      [0.6, colour, 0.12],
      [1, colour, 0],
    ];
    this.fill(oval(x, y, radius), this.radial(x, y, radius, stops), alpha);
  }

  vertical(top: number, bottom: number, stops: readonly ColourStop[]): CanvasGradient {
    return withStops(this.context.createLinearGradient(0, top, 0, bottom), stops);
  }

  horizontal(left: number, right: number, stops: readonly ColourStop[]): CanvasGradient {
    return withStops(this.context.createLinearGradient(left, 0, right, 0), stops);
  }

  radial(x: number, y: number, radius: number, stops: readonly ColourStop[]): CanvasGradient {
    return withStops(this.context.createRadialGradient(x, y, 0, x, y, radius), stops);
  }

  /** A gradient from `colour` at the height `from` to nothing at the height `to`. */
  fading(from: number, to: number, colour: number): CanvasGradient {
    return this.vertical(from, to, [
      [0, colour, 1],
      [1, colour, 0],
    ]);
  }

  /** Paints around another origin. */
  at(x: number, y: number, paint: () => void, { scale = 1, turn = 0, mirrored = false } = {}): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(turn);
    this.context.scale(mirrored ? -scale : scale, scale);
    paint();
    this.context.restore();
  }

  /** Paints only over what is already there. */
  atop(paint: () => void): void {
    this.context.globalCompositeOperation = "source-atop";
    paint();
    this.context.globalCompositeOperation = "source-over";
  }

  within(path: Path2D, paint: () => void): void {
    this.context.save();
    this.context.clip(path, "evenodd");
    paint();
    this.context.restore();
  }

  /** Fades the foot of what has been painted into mist, which floats a little above the water. */
  mist(height: number, alpha = 0.8): void {
    const veil = this.vertical(-height, 0, [
      [0, this.tone.haze, 0],
      [0.8, this.tone.haze, 1],
      [1, this.tone.haze, 0.45],
    ]);
    this.atop(() => this.rect(-2000, -height, 4000, height, veil, alpha));
  }
}
