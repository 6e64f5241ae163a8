import type { JSX } from "preact";
import { TUTORIAL } from "../../app/modes.ts";
import { closeMenu } from "../../app/navigation.ts";
import { playChosenMode, playSolo } from "../../app/play.ts";
import { settings } from "../../settings/settings.ts";
import { modeName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { Banner } from "../base/menu.tsx";

const STEPS = ["beat", "dash", "anchor"] as const;

export function TutorialOffer(): JSX.Element {
  return (
    <Banner class="offer" onBack={closeMenu}>
      <h1>{t("menus.offer.title")}</h1>
      <p>{t("menus.offer.body")}</p>
      <ol class="steps">
        {STEPS.map((step) => (
          <li key={step}>
            <Icon name={step} />
            {t(`menus.offer.steps.${step}`)}
          </li>
        ))}
      </ol>
      <div class="row">
        <Button kind="primary" first onClick={() => playSolo(TUTORIAL)}>
          {t("menus.offer.accept")}
        </Button>
        <Button onClick={playChosenMode}>{t("menus.skipTo", { mode: modeName(settings.value.mode) })}</Button>
      </div>
    </Banner>
  );
}
