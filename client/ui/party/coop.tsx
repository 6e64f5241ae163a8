import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { usableOptions } from "../../../content/mode-options.ts";
import { closeMenu } from "../../app/navigation.ts";
import { enter, enterAt } from "../../app/room.ts";
import { codeFrom } from "../../app/routes.ts";
import { settings } from "../../settings/settings.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Page } from "../base/menu.tsx";
import { Portrait } from "../base/portrait.tsx";
import { NameField } from "./name-field.tsx";

const HeroControllers = ({ seats }: { readonly seats: readonly number[] }): JSX.Element => (
  <div class="portraits" style={{ "--seat": `var(--seat-${seats.at(-1)})` }}>
    {seats.map((seat) => (
      <Portrait key={seat} kind="hero" phase="past" seat={seat} />
    ))}
  </div>
);

function JoinCard(): JSX.Element {
  const [typed, setTyped] = useState("");
  const code = codeFrom(typed);
  const join = (event: Event): void => {
    event.preventDefault();
    if (code) enterAt({ page: "play", code });
  };
  return (
    <form class="card way" onSubmit={join}>
      <HeroControllers seats={[0, 2]} />
      <h2>{t("party.join")}</h2>
      <p>{t("party.joinNote")}</p>
      <div class="code-entry">
        <input
          class="entry"
          type="text"
          maxLength={200}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          aria-label={t("party.code")}
          placeholder={t("party.codePlaceholder")}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button" disabled={!code}>
          {t("party.join")}
        </button>
      </div>
    </form>
  );
}

export function Coop(): JSX.Element {
  const { name, mode, difficulty } = settings.value;
  const options = usableOptions(mode, settings.value.options);
  const host = (): void => void enter({ way: "host", name, mode, difficulty, options, isPublic: false });
  return (
    <Page class="coop" title={t("menus.coop")} onBack={closeMenu}>
      <NameField />
      <div class="cards">
        <section class="card way">
          <HeroControllers seats={[0]} />
          <h2>{t("party.host")}</h2>
          <p>{t("party.hostNote")}</p>
          <Button kind="primary" first onClick={host}>
            {t("party.open")}
          </Button>
        </section>
        <section class="card way">
          <HeroControllers seats={[3, 2, 1]} />
          <h2>{t("party.quick")}</h2>
          <p>{t("party.quickNote")}</p>
          <Button onClick={() => void enter({ way: "quick", name })}>{t("party.find")}</Button>
        </section>
        <JoinCard />
      </div>
    </Page>
  );
}
