import type { Frame } from "../../frame.ts";
import type { Quality, StageOptions } from "../options.ts";
import type { Palette } from "../palette.ts";
import type { SpriteBatch, TextBatch } from "./batch.ts";

export interface FightOptions extends Pick<StageOptions, "reducedShake" | "reducedFlash" | "colourBlind" | "hud"> {
  readonly quality: Exclude<Quality, "auto">;
  /** How much words and signs are enlarged, so that they can be read on a small screen. */
  readonly signScale: number;
}

/** One frame, and what it is drawn with. */
export interface FightScene {
  readonly frame: Frame;
  readonly options: FightOptions;
  readonly palette: Palette;
  /** The song's beat, fractional. */
  readonly beat: number;
  /** The clock of effects. It keeps pace with the song and stops with it, but never goes back. */
  readonly nowMs: number;
  /** Since the last frame, on that clock. */
  readonly elapsedMs: number;
  /** Among the scenery. */
  readonly backdrop: SpriteBatch;
  /** Up to the enemies and cover, which the time anchor hangs in front of. */
  readonly batch: SpriteBatch;
  /** In front of the time anchor. */
  readonly above: SpriteBatch;
  /** Over all the scenery, with the text. */
  readonly overlay: SpriteBatch;
  readonly labels: TextBatch;
}

const DETAIL = { low: 0.4, medium: 0.7, high: 1 } as const;

/** How many of an effect's specks to draw at this quality. */
export const particleCount = (count: number, { options }: FightScene): number =>
  Math.ceil(count * DETAIL[options.quality]);

/** The opacity of something that flashes. */
export const flashAlpha = (alpha: number, { options }: FightScene): number =>
  options.reducedFlash ? alpha * 0.25 : alpha;

/** Whether to draw what only adorns: rim lights, glows and the like. In software each costs by its area. */
export const hasDecorations = ({ options }: FightScene): boolean => options.quality !== "low";
