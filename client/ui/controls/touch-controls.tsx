import type { JSX } from "preact";
import type { Controls } from "../../input/controls.ts";
import { device } from "../../input/device.ts";
import { TouchButtons } from "./touch-buttons.tsx";
import "./touch-controls.css";
import { TouchStick } from "./touch-stick.tsx";

/** A stick for the left thumb and buttons for the right, once the player has touched the screen. */
export function TouchControls({ controls }: { readonly controls: Controls }): JSX.Element | null {
  if (device.value !== "touch") return null;
  return (
    <div class="touch-controls" onContextMenu={(event) => event.preventDefault()}>
      <TouchStick controls={controls} />
      <TouchButtons controls={controls} />
    </div>
  );
}
