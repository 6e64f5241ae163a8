import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Point } from "../../../shared/protocol/space.ts";
import type { Controls } from "../../input/controls.ts";
import { CENTRE, dragCentre, applyDeadZones, TOUCH_DEAD_ZONES } from "../../input/stick.ts";

/** How far the knob goes from the centre, in CSS px. */
const REACH = 44;

interface StickTouch {
  readonly pointerId: number;
  readonly centre: Point;
  readonly thumb: Point;
}

/** A virtual stick that appears wherever the thumb lands on the left, so that the player never has to look for it. */
export function TouchStick({ controls }: { readonly controls: Controls }): JSX.Element {
  const touch = useSignal<StickTouch | undefined>(undefined);

  const press = (event: PointerEvent): void => {
    const thumb = { x: event.clientX, y: event.clientY };
    touch.value ??= { pointerId: event.pointerId, centre: thumb, thumb };
  };
  const drag = (event: PointerEvent): void => {
    if (touch.value?.pointerId !== event.pointerId) return;
    const thumb = { x: event.clientX, y: event.clientY };
    const centre = dragCentre(touch.value.centre, thumb, REACH);
    touch.value = { pointerId: event.pointerId, centre, thumb };
    const to = applyDeadZones((thumb.x - centre.x) / REACH, (thumb.y - centre.y) / REACH, TOUCH_DEAD_ZONES);
    controls.change(event.timeStamp, { type: "stick", to });
  };
  const lift = (event: PointerEvent): void => {
    if (touch.value?.pointerId !== event.pointerId) return;
    touch.value = undefined;
    controls.change(event.timeStamp, { type: "stick", to: CENTRE });
  };

  const held = touch.value;
  return (
    <div
      class="touch-stick-zone"
      aria-hidden="true"
      onPointerDown={press}
      onPointerMove={drag}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      <div
        class={`touch-stick ${held ? "held" : ""}`}
        style={held && { left: `${held.centre.x}px`, top: `${held.centre.y}px` }}
      >
        <i style={held && { translate: `${held.thumb.x - held.centre.x}px ${held.thumb.y - held.centre.y}px` }} />
      </div>
    </div>
  );
}
