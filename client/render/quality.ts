import type { Quality } from "./options.ts";

export interface Effects {
  readonly name: Exclude<Quality, "auto">;
  /** The most pixels that the canvas may be wide. */
  readonly canvasWidth: number;
  /** Reflections and the farthest scenery. */
  readonly frills: boolean;
  /** The share of the embers and the rain that is drawn. */
  readonly weather: number;
}

const HIGH: Effects = { name: "high", canvasWidth: 2560, frills: true, weather: 1 };
const MEDIUM: Effects = { name: "medium", canvasWidth: 1280, frills: true, weather: 0.7 };
const LOW: Effects = { name: "low", canvasWidth: 768, frills: false, weather: 0.4 };
const CHOSEN = { high: HIGH, medium: MEDIUM, low: LOW };

/** The steps of automatic quality, from the best. */
const LADDER: readonly Effects[] = [
  HIGH,
  { ...HIGH, canvasWidth: 1920 },
  { ...HIGH, canvasWidth: 1600 },
  MEDIUM,
  { ...MEDIUM, canvasWidth: 1088 },
  { ...MEDIUM, canvasWidth: 928 },
  { ...LOW, frills: true },
  { ...LOW, canvasWidth: 640 },
  { ...LOW, canvasWidth: 512 },
];

/** Frames are judged together over this long. */
const WINDOW_MS = 700;
/** A longer gap is a hidden tab or a menu, and says nothing of the picture's cost. */
const LONGEST_FRAME_MS = 1000;
/** Under this rate quality falls. The coarser steps are taken only for the second, since they cost legibility. */
const SMOOTH_FPS = 48;
const PLAYABLE_FPS = 34;
/** Over this rate there is time to spare, even on a 60 Hz display. */
const EASY_FPS = 57;
const FIRST_RETRY_MS = 5000;

/** Steps down while frames come slowly, and tries a step up again after a calm that doubles each time that it fails. */
export class QualityGovernor {
  private step = 0;
  private gaps: number[] = [];
  private windowMs = 0;
  private calmMs = 0;
  private retryMs = FIRST_RETRY_MS;
  private hasRisen = false;

  effects(quality: Quality): Effects {
    return quality === "auto" ? this.current : CHOSEN[quality];
  }

  private get current(): Effects {
    return LADDER[this.step] ?? LOW;
  }

  /** `drawnWidth` is the canvas's width now, which a small window keeps under the step's limit. */
  observe(gapMs: number, drawnWidth: number): void {
    if (gapMs <= 0 || gapMs > LONGEST_FRAME_MS) return;
    this.gaps.push(gapMs);
    this.windowMs += gapMs;
    if (this.windowMs < WINDOW_MS || this.gaps.length < 3) return;
    // Without the longest gap, so that one hitch costs nothing.
    const fps = ((this.gaps.length - 1) * 1000) / (this.windowMs - Math.max(...this.gaps));
    this.calmMs = fps >= EASY_FPS ? this.calmMs + this.windowMs : 0;
    this.gaps = [];
    this.windowMs = 0;
    if (fps < (this.current.name === "high" ? SMOOTH_FPS : PLAYABLE_FPS)) this.fall(drawnWidth, fps);
    else if (this.calmMs >= this.retryMs && this.step > 0) this.rise();
  }

  private fall(drawnWidth: number, fps: number): void {
    const narrower = LADDER.findIndex(({ canvasWidth }) => canvasWidth < drawnWidth);
    const next = fps < PLAYABLE_FPS ? Math.max(narrower, this.step + 1) : this.step + 1;
    this.step = Math.min(LADDER.length - 1, next);
    if (this.hasRisen) this.retryMs *= 2;
    this.hasRisen = false;
  }

  private rise(): void {
    this.step--;
    this.calmMs = 0;
    this.hasRisen = true;
  }
}
