import type { JSX } from "preact";
import { closeMenu } from "../../app/navigation.ts";
import { playChosenMode, playSolo } from "../../app/play.ts";
import { settings } from "../../settings/settings.ts";
import { text } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { Banner } from "../base/menu.tsx";

const STEPS = ["beat", "dash", "anchor"] as const;

export function TutorialOffer(): JSX.Element {
  const { menus, names } = text.value;
  const { offer } = menus;
  return (
    <Banner class="offer" onBack={closeMenu}>
      <h1>{offer.title}</h1>
      <p>{offer.body}</p>
      <ol class="steps">
        {STEPS.map((step) => (
          <li key={step}>
            <Icon name={step} />
            {offer.steps[step]}
          </li>
        ))}
      </ol>
      <div class="row">
        <Button kind="primary" first onClick={() => playSolo("tutorial")}>
          {offer.accept}
        </Button>
        <Button onClick={playChosenMode}>{menus.skipTo(names.mode[settings.value.mode])}</Button>
      </div>
    </Banner>
  );
}
