import type { JSX } from "preact";
import { fitName } from "../../../shared/protocol/player-name.ts";
import { send } from "../../app/room.ts";
import { changeSettings, settings } from "../../settings/settings.ts";
import { t } from "../../text/text.ts";

export function NameField(): JSX.Element {
  // Truncating the name during composition would cut off text that an IME has not yet converted.
  const keep = (input: HTMLInputElement, isComposing: boolean): void => {
    const name = isComposing ? input.value : fitName(input.value);
    changeSettings({ name });
    if (!isComposing) send({ type: "rename", name });
  };
  return (
    <label class="field name-field">
      {t("party.name")}
      <input
        class="entry"
        type="text"
        dir="auto"
        autocomplete="nickname"
        spellcheck={false}
        placeholder={t("party.namePlaceholder")}
        value={settings.value.name}
        onInput={(event) => keep(event.currentTarget, event.isComposing)}
        onCompositionEnd={(event) => keep(event.currentTarget, false)}
      />
    </label>
  );
}
