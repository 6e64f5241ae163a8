import type { Frame } from "../../frame.ts";
import type { Quality, StageOptions } from "../options.ts";
import type { Palette } from "../palette.ts";
import type { AttackLook } from "./attacks/attack-look.ts";
import type { SpriteBatch, TextBatch } from "./batch.ts";

export interface FightOptions extends Pick<StageOptions, "reducedShake" | "reducedFlash" | "colourBlind" | "hud"> {
  readonly quality: Exclude<Quality, "auto">;
  /** How much words and signs are enlarged, so that they can be read on a small screen. */
  readonly signScale: number;
  readonly isPhone: boolean;
  /** The y in the world at which the HUD's upper panels end. */
  readonly clearTop: number;
  /** The y in the world at which the beat track starts. */
  readonly clearBottom: number;
}

/** One frame, and the batches that it is drawn into. */
export interface RenderScene {
  readonly frame: Frame;
  readonly options: FightOptions;
  readonly palette: Palette;
  /** The song's beat, fractional. */
  readonly beat: number;
  /** The effects' clock. It keeps pace with the song and stops with it, but never goes back. */
  readonly nowMs: number;
  /** The time since the last frame, on that clock. */
  readonly elapsedMs: number;
  /** This batch is drawn among the scenery. */
  readonly backdrop: SpriteBatch;
  /** This batch is drawn behind the time anchor. It holds the ground, the enemies and cover. */
  readonly batch: SpriteBatch;
  /** This batch is drawn in front of the time anchor. */
  readonly above: SpriteBatch;
  /** This batch is drawn over all the scenery. */
  readonly overlay: SpriteBatch;
  readonly labels: TextBatch;
  /** The look of a move, as the enemy with the id `source` makes it. */
  attackLookOf(move: string, source: number): AttackLook;
}

const DETAIL = { low: 0.4, medium: 0.7, high: 1 } as const;

/** How many of an effect's particles to draw at this quality. */
export const particleCount = (count: number, { options }: RenderScene): number =>
  Math.ceil(count * DETAIL[options.quality]);

/** The opacity of something that flashes, which is lower with reduced flash. */
export const flashAlpha = (alpha: number, { options }: RenderScene): number =>
  options.reducedFlash ? alpha * 0.25 : alpha;

/** Whether to draw decorations such as rim lights and glows. In software, each costs by its area. */
export const hasDecorations = ({ options }: RenderScene): boolean => options.quality !== "low";
