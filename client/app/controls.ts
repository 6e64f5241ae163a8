import { effect } from "@preact/signals";
import { Controls } from "../input/controls.ts";
import { elementById } from "./page.ts";
import { openRunMenu } from "./pause.ts";
import { stage } from "./picture.ts";
import { room } from "./room.ts";
import { screen } from "./screen.ts";

export const controls = new Controls({
  target: elementById("stage"),
  songMs: (localMs) => room.peek()?.session.songMs(localMs),
  aimAt: (clientX, clientY) => stage.peek()?.aimAt(clientX, clientY),
  onPause: openRunMenu,
});

effect(() => controls.setEnabled(screen.value === "run" && room.value?.seat !== undefined));
