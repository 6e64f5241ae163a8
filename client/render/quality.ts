import type { Quality } from "./options.ts";

export interface QualityLevel {
  readonly name: Exclude<Quality, "auto">;
  /** The most pixels that the canvas may be wide. */
  readonly canvasWidth: number;
  /** Whether reflections and the farthest scenery are drawn. */
  readonly decorations: boolean;
  /** The share of the embers and the rain that is drawn. */
  readonly weather: number;
}

const HIGH: QualityLevel = { name: "high", canvasWidth: 2560, decorations: true, weather: 1 };
const MEDIUM: QualityLevel = { name: "medium", canvasWidth: 1280, decorations: true, weather: 0.7 };
const LOW: QualityLevel = { name: "low", canvasWidth: 864, decorations: false, weather: 0.4 };
const CHOSEN = { high: HIGH, medium: MEDIUM, low: LOW };

/** The steps of automatic quality, from the best. */
const AUTO_LEVELS: readonly QualityLevel[] = [
  ...[2560, 1920, 1600].map((canvasWidth) => ({ ...HIGH, canvasWidth })),
  ...[1280, 1088, 960].map((canvasWidth) => ({ ...MEDIUM, canvasWidth })),
  ...[960, 864, 768, 672, 592, 512].map((canvasWidth) => ({ ...LOW, canvasWidth })),
];
const LAST_STEP = AUTO_LEVELS.length - 1;

/** The frame rate is measured over windows of this length. */
const WINDOW_MS = 700;
/**
 * High quality steps down under the first rate. Lower qualities step down only under the second, since their steps cost
 * legibility.
 */
const SMOOTH_FPS = 48;
const PLAYABLE_FPS = 33;
/** Over these rates there is time to spare for the step above. */
const EASY_FPS = { high: 57, medium: 57, low: 41 };
const FIRST_RETRY_MS = 4000;
/** A browser that saves power holds this rate however little is drawn. */
const CAPPED_FPS = 30;
const CAP_TOLERANCE_FPS = 0.6;

/**
 * Lowers automatic quality while frames come slowly. It tries a step up after a wait, which doubles each time that the
 * step fails.
 */
export class QualityGovernor {
  private step = 0;
  private gaps: number[] = [];
  private windowMs = 0;
  private calmMs = 0;
  private retryMs = FIRST_RETRY_MS;
  private hasRisen = false;
  /** The step at which the frame rate first stood at the power-saving cap. */
  private cappedStep: number | undefined;
  private isCapped = false;

  levelFor(quality: Quality): QualityLevel {
    return quality === "auto" ? (AUTO_LEVELS[this.step] ?? LOW) : CHOSEN[quality];
  }

  /** `drawnWidth` is the canvas's width now, which a small window keeps under the step's limit. */
  observe(gapMs: number, drawnWidth: number): void {
    this.gaps.push(gapMs);
    this.windowMs += gapMs;
    if (this.windowMs < WINDOW_MS || this.gaps.length < 4) return;
    // The longest gap is left out, so that one hitch or a hidden tab lowers nothing.
    const spanMs = this.windowMs - Math.max(...this.gaps);
    this.judge(((this.gaps.length - 1) * 1000) / spanMs, spanMs, drawnWidth);
    this.gaps = [];
    this.windowMs = 0;
  }

  private judge(fps: number, spanMs: number, drawnWidth: number): void {
    const { name } = this.levelFor("auto");
    const isAtCap = Math.abs(fps - CAPPED_FPS) < CAP_TOLERANCE_FPS;
    this.cappedStep = isAtCap ? (this.cappedStep ?? this.step) : undefined;
    this.calmMs = fps >= EASY_FPS[name] ? this.calmMs + spanMs : 0;
    if (this.isCapped && isAtCap) return;
    if (this.cappedStep !== undefined && this.step === LAST_STEP) {
      this.step = this.cappedStep;
      this.isCapped = true;
    } else if (fps < (name === "high" ? SMOOTH_FPS : PLAYABLE_FPS)) this.fall(fps, drawnWidth);
    else if (this.calmMs >= this.retryMs && this.step > 0) this.rise();
  }

  /**
   * A frame's cost is in proportion to its area. A very low rate falls half of the way that this predicts, and not just
   * one step.
   */
  private fall(fps: number, drawnWidth: number): void {
    const wanted = drawnWidth * (fps / PLAYABLE_FPS) ** 0.25;
    const enough = AUTO_LEVELS.findLastIndex(({ canvasWidth }) => canvasWidth >= wanted);
    this.step = Math.min(LAST_STEP, Math.max(this.step + 1, enough));
    if (this.hasRisen) this.retryMs *= 2;
    this.hasRisen = false;
  }

  private rise(): void {
    this.step--;
    this.calmMs = 0;
    this.hasRisen = true;
  }
}
