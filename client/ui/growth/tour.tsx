import "./tour.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { scene } from "../../app/scene.ts";
import { changeSettings, settings } from "../../settings/settings.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";

/** Each step is named after the part of the screen that it highlights. */
export const TOUR_STEPS = ["attributes", "offers", "links", "ready"] as const;
type TourStep = (typeof TOUR_STEPS)[number];

/** What each step scrolls into view on a small screen. The last step scrolls back to the top. */
const PARTS: Record<TourStep, string> = {
  attributes: ".attributes",
  offers: ".offers",
  links: ".build",
  ready: ".attributes",
};

/** This is kept outside the component, so that a pause does not restart the walkthrough. */
export const tourStep = signal<TourStep | undefined>(settings.peek().upgradesExplained ? undefined : TOUR_STEPS[0]);

export function showTourStep(step: TourStep | undefined): void {
  tourStep.value = step;
  if (!step) changeSettings({ upgradesExplained: true });
}

/** The walkthrough of the upgrade screen, which goes on working underneath. */
export function Tour({ step }: { readonly step: TourStep }): JSX.Element {
  const number = TOUR_STEPS.indexOf(step) + 1;
  const next = TOUR_STEPS[number];
  useEffect(() => {
    document.querySelector(PARTS[step])?.scrollIntoView({ block: "nearest" });
  }, [step]);
  return (
    <div class="note tour">
      <Icon name="lamp" />
      <span role="status">
        <strong>
          {number}/{TOUR_STEPS.length}
        </strong>{" "}
        {t(`growth.tour.${step}`, { context: scene.mode.value })}
      </span>
      {next && (
        <Button kind="quiet" onClick={() => showTourStep(undefined)}>
          {t("growth.tour.skip")}
        </Button>
      )}
      <Button kind="primary" first onClick={() => showTourStep(next)}>
        {next ? t("growth.tour.next") : t("growth.tour.done")}
      </Button>
    </div>
  );
}
