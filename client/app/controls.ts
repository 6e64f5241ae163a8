import { effect } from "@preact/signals";
import { Controls } from "../input/controls.ts";
import { watchPauseButton } from "../input/pause-button.ts";
import { elementById } from "./page.ts";
import { closeRunMenu, openRunMenu } from "./pause.ts";
import { stage } from "./stage.ts";
import { room } from "./room.ts";
import { screen, type ScreenName } from "./screen.ts";

const PAUSE_ACTIONS: Partial<Record<ScreenName, () => void>> = {
  run: openRunMenu,
  upgrade: openRunMenu,
  paused: closeRunMenu,
};

watchPauseButton({ action: () => PAUSE_ACTIONS[screen.peek()], isInMenu: () => screen.peek() !== "run" });

export const controls = new Controls({
  target: elementById("stage"),
  songMs: (localMs) => room.peek()?.session.songMs(localMs),
  aimAt: (clientX, clientY) => stage.peek()?.aimAt(clientX, clientY),
  onPause: openRunMenu,
});

effect(() => controls.setEnabled(screen.value === "run" && room.value?.seat !== undefined));
