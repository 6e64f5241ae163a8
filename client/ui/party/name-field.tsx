import type { JSX } from "preact";
import { changeSettings, settings } from "../../settings/settings.ts";
import { text } from "../../text/text.ts";
import { clipName } from "./seat-name.ts";

export function NameField(): JSX.Element {
  const words = text.value.party;
  // Clipping in mid-composition would cut off what an IME has not yet turned into characters.
  const keep = (input: HTMLInputElement, isComposing: boolean): void =>
    changeSettings({ name: isComposing ? input.value : clipName(input.value) });
  return (
    <label class="field name-field">
      {words.name}
      <input
        class="entry"
        type="text"
        dir="auto"
        autocomplete="nickname"
        spellcheck={false}
        placeholder={words.namePlaceholder}
        value={settings.value.name}
        onInput={(event) => keep(event.currentTarget, event.isComposing)}
        onBlur={(event) => keep(event.currentTarget, false)}
      />
    </label>
  );
}
