import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Action } from "../../../shared/protocol/names.ts";
import type { Controls } from "../../input/controls.ts";
import { t } from "../../text/text.ts";

type TouchButton = Action | "jump";

/** Line drawings on a 24 × 24 grid. */
const GLYPHS: Readonly<Record<TouchButton, string>> = {
  strike: "M4 20C12 18 18 12 20 4C13 7 7 13 4 20ZM3 11C4 7 7 4 11 3M21 13C20 17 17 20 13 21",
  dash: "M4 6l6 6-6 6M13 6l6 6-6 6",
  jump: "M12 17V4M6 10l6-6 6 6M5 21h14",
  shoot: "M12 2v5M12 17v5M2 12h5M17 12h5M12 5a7 7 0 1 0 0 14a7 7 0 1 0 0-14",
  slam: "M12 3v12M7 10l5 5 5-5M3 20h18M2 13l3 3M22 13l-3 3",
  anchor: "M12 7v14M8 10h8M4 14c0 4 4 7 8 7s8-3 8-7M12 3a2 2 0 1 0 0 4a2 2 0 1 0 0-4",
};
const TOUCH_BUTTONS = Object.keys(GLYPHS) as TouchButton[];

/** How far outside a button, in CSS px, a thumb still finds it. */
const SLACK = 28;

/** A thumb that misses presses the nearest button, since the player's eyes are on the fight. */
function buttonNear(zone: Element, x: number, y: number): TouchButton | undefined {
  const distances = [...zone.children].map((face) => {
    const box = face.getBoundingClientRect();
    return Math.hypot(x - (box.left + box.right) / 2, y - (box.top + box.bottom) / 2) - box.width / 2;
  });
  return TOUCH_BUTTONS[distances.indexOf(Math.min(SLACK, ...distances))];
}

export function TouchButtons({ controls }: { readonly controls: Controls }): JSX.Element {
  /** The buttons that are held, by pointer id. */
  const held = useSignal<ReadonlyMap<number, TouchButton>>(new Map());

  const press = (event: PointerEvent & { currentTarget: Element }): void => {
    const button = buttonNear(event.currentTarget, event.clientX, event.clientY);
    if (!button) return;
    held.value = new Map(held.value).set(event.pointerId, button);
    controls.change(event.timeStamp, { type: "down", source: `Touch${event.pointerId}`, button });
  };
  const lift = (event: PointerEvent): void => {
    held.value = new Map([...held.value].filter(([pointerId]) => pointerId !== event.pointerId));
    controls.change(event.timeStamp, { type: "up", source: `Touch${event.pointerId}` });
  };

  const down = [...held.value.values()];
  return (
    <div class="touch-buttons" aria-hidden="true" onPointerDown={press} onPointerUp={lift} onPointerCancel={lift}>
      {TOUCH_BUTTONS.map((button) => (
        <div key={button} class={`touch-button ${down.includes(button) ? "held" : ""}`} data-button={button}>
          <svg viewBox="0 0 24 24">
            <path d={GLYPHS[button]} />
          </svg>
          {t(`controls.button.${button}`)}
        </div>
      ))}
    </div>
  );
}
