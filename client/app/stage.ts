import { computed, effect, signal } from "@preact/signals";
import type { StageOptions } from "../render/options.ts";
import type { Stage } from "../render/stage.ts";
import { settings } from "../settings/settings.ts";
import { wantedLanguage } from "../text/text.ts";
import { loadFonts } from "./fonts.ts";
import { elementById } from "./page.ts";

export const stage = signal<Stage>();
/** Why the stage could not be created: its code did not load, or the browser has no WebGL. */
export const stageError = signal<"unreachable" | "cannotDraw">();
/** True when the stage shows the visitor's own room or replay with its HUD, and false for the demo behind the menus. */
export const showsHud = signal(false);
/** The hero whom a spectator follows. Undefined follows the party. */
export const followedHeroId = signal<number>();

const options = computed((): StageOptions => {
  const { quality, reducedShake, reducedFlash, colourBlind } = settings.value;
  return { quality, reducedShake, reducedFlash, colourBlind, hud: showsHud.value, follow: followedHeroId.value };
});

/** Pixi comes in a chunk of its own, so that the title shows before it. */
async function openStage(): Promise<void> {
  const [code] = await Promise.allSettled([import("../render/stage.ts"), loadFonts(wantedLanguage.peek())]);
  if (code.status === "rejected") {
    stageError.value = "unreachable";
    return;
  }
  try {
    stage.value = await code.value.createStage(elementById("stage"), options.peek());
  } catch (error) {
    console.warn(error);
    stageError.value = "cannotDraw";
  }
}

/** Settles once `stage` or `stageTrouble` is set. */
export const stageOpened = openStage();

effect(() => stage.value?.setOptions(options.value));
