export const QUALITIES = ["auto", "high", "medium", "low"] as const;
export type Quality = (typeof QUALITIES)[number];

export interface StageOptions {
  readonly quality: Quality;
  readonly reducedShake: boolean;
  readonly reducedFlash: boolean;
  readonly colourBlind: boolean;
  /** It is false for the fight behind the title screen. */
  readonly hud: boolean;
  /** The hero whom a spectator follows. Undefined follows the party. */
  readonly follow: number | undefined;
}

export const DEFAULT_STAGE_OPTIONS: StageOptions = {
  quality: "auto",
  reducedShake: false,
  reducedFlash: false,
  colourBlind: false,
  hud: true,
  follow: undefined,
};
