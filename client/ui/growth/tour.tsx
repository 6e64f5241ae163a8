import "./tour.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { scene } from "../../app/scene.ts";
import { changeSettings, settings } from "../../settings/settings.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";

/** Each names the part of the screen that is lit while it is explained. */
export const STOPS = ["attributes", "offers", "links", "ready"] as const;
type Stop = (typeof STOPS)[number];

/** On a small screen, what is scrolled into sight at each. The last leaves the wares as they were at first. */
const PARTS: Record<Stop, string> = {
  attributes: ".attributes",
  offers: ".offers",
  links: ".build",
  ready: ".attributes",
};

/** It outlives the screen, so that a pause does not start the walkthrough again. */
export const tourStop = signal<Stop | undefined>(settings.peek().upgradesExplained ? undefined : STOPS[0]);

export function goTo(stop: Stop | undefined): void {
  tourStop.value = stop;
  if (!stop) changeSettings({ upgradesExplained: true });
}

/** The walkthrough of the upgrade screen, which goes on working underneath. */
export function Tour({ stop }: { readonly stop: Stop }): JSX.Element {
  const number = STOPS.indexOf(stop) + 1;
  const next = STOPS[number];
  useEffect(() => {
    document.querySelector(PARTS[stop])?.scrollIntoView({ block: "nearest" });
  }, [stop]);
  return (
    <div class="note tour">
      <Icon name="lamp" />
      <span role="status">
        <strong>
          {number}/{STOPS.length}
        </strong>{" "}
        {t(`growth.tour.${stop}`, { context: scene.mode.value })}
      </span>
      {next && (
        <Button kind="quiet" onClick={() => goTo(undefined)}>
          {t("growth.tour.skip")}
        </Button>
      )}
      <Button kind="primary" first onClick={() => goTo(next)}>
        {next ? t("growth.tour.next") : t("growth.tour.done")}
      </Button>
    </div>
  );
}
