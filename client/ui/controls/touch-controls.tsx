import type { JSX } from "preact";
import type { Controls } from "../../input/controls.ts";
import { device } from "../../input/device.ts";
import { TouchButtons } from "./touch-buttons.tsx";
import "./touch-controls.css";
import { TouchStick } from "./touch-stick.tsx";

interface TouchControlsProps {
  readonly controls: Controls;
  /** Hidden controls stay mounted, so that they see a finger lift. */
  readonly isHidden: boolean;
}

/** A stick for the left thumb and buttons for the right, once the player has touched the screen. */
export function TouchControls({ controls, isHidden }: TouchControlsProps): JSX.Element | null {
  if (device.value !== "touch") return null;
  return (
    <div class="touch-controls" hidden={isHidden} onContextMenu={(event) => event.preventDefault()}>
      <TouchStick controls={controls} />
      <TouchButtons controls={controls} />
    </div>
  );
}
