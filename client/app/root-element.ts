import { effect } from "@preact/signals";
import { cssColour, paletteFor } from "../render/palette.ts";
import { settings } from "../settings/settings.ts";
import { t } from "../text/text.ts";
import { stage } from "./stage.ts";
import { scene } from "./scene.ts";
import { screen } from "./screen.ts";

/** Mirrors the game's state on the root element, for the style sheets, assistive technology and browser tests. */
export function syncRootElement(): void {
  const root = document.documentElement;
  effect(() => void (document.title = t("menus.documentTitle")));
  effect(() => {
    root.dataset.screen = screen.value;
    root.toggleAttribute("data-picture", scene.isShown.value && stage.value !== undefined);
    root.dataset.phase = scene.phase.value;
    root.dataset.goal = scene.goal.value?.id ?? "";
    // The accent colour follows the phase, except on screens with text to read, where a change would distract.
    if (screen.value === "title" || screen.value === "run") root.dataset.era = scene.phase.value;
  });
  effect(() => {
    const { grade, seats, strong, weak } = paletteFor(settings.value.colourBlind);
    const bySeat = seats.map((colour, seat) => [`seat-${seat}`, colour] as const);
    for (const [name, colour] of [...Object.entries({ ...grade, strong, weak }), ...bySeat]) {
      root.style.setProperty(`--${name}`, cssColour(colour));
    }
  });
}
