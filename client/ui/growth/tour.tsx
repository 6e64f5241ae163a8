import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { changeSettings, settings } from "../../settings/settings.ts";
import { text } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";

/** Each names the part of the screen that is lit while it is explained. */
export const STOPS = ["attributes", "offers", "web", "ready"] as const;
type Stop = (typeof STOPS)[number];

/** It outlives the screen, so that a pause does not start the walkthrough again. */
export const tourStop = signal<Stop | undefined>(settings.peek().upgradesExplained ? undefined : STOPS[0]);

export function goTo(stop: Stop | undefined): void {
  tourStop.value = stop;
  if (!stop) changeSettings({ upgradesExplained: true });
}

/** The walkthrough of the upgrade screen, which goes on working underneath. */
export function Tour({ stop }: { readonly stop: Stop }): JSX.Element {
  const words = text.value.growth.tour;
  const number = STOPS.indexOf(stop) + 1;
  const next = STOPS[number];
  return (
    <div class="note tour">
      <Icon name="lamp" />
      <span role="status">
        <strong>
          {number}/{STOPS.length}
        </strong>{" "}
        {words[stop]}
      </span>
      {next && (
        <Button kind="quiet" onClick={() => goTo(undefined)}>
          {words.skip}
        </Button>
      )}
      <Button kind="primary" first onClick={() => goTo(next)}>
        {next ? words.next : words.done}
      </Button>
    </div>
  );
}
