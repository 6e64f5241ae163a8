import type { JSX } from "preact";
import { text } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";

/** Each names the part of the screen that is lit while it is explained. */
export const STOPS = ["attributes", "offers", "web", "ready"] as const;
export type Stop = (typeof STOPS)[number];

/** The walkthrough of the upgrade screen, which goes on working underneath. */
export function Tour({
  stop,
  goTo,
}: {
  readonly stop: Stop;
  readonly goTo: (stop: Stop | undefined) => void;
}): JSX.Element {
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
