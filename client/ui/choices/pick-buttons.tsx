import "./choices.css";
import type { JSX } from "preact";
import type { Mode } from "../../../shared/protocol/names.ts";
import type { ModeOptions } from "../../../shared/protocol/runs.ts";
import { loadoutOf, openPicker } from "../../app/choices.ts";
import { openMenu } from "../../app/navigation.ts";
import { settings } from "../../settings/settings.ts";
import { loadoutName, pickableName, typeName } from "../../text/choices.ts";
import { heroName, weaponName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { Icon } from "../base/icon.tsx";
import { Portrait } from "../base/portrait.tsx";
import { optionStates } from "./options.tsx";

/** Shows the hero and weapon of the player's solo runs, and opens their picker. */
export function LoadoutButton({ iconOnly }: { readonly iconOnly?: boolean }): JSX.Element {
  const loadout = loadoutOf(settings.value);
  const label = `${t("choices.title")}: ${loadoutName(loadout)}`;
  return (
    <button type="button" class="button pick-button" aria-label={label} title={label} onClick={() => openPicker()}>
      <Portrait kind="hero" phase="past" {...loadout} />
      {!iconOnly && (
        <span>
          {heroName(loadout.hero)} <small>{weaponName(loadout.weapon)}</small>
        </span>
      )}
    </button>
  );
}

interface OptionsButtonProps {
  readonly mode: Mode;
  readonly options?: ModeOptions | undefined;
  readonly disabled?: boolean;
}

/** Shows a mode's options, if it has any, and opens their picker. */
export function OptionsButton({ mode, options, disabled }: OptionsButtonProps): JSX.Element | undefined {
  const [main, ...rest] = optionStates(mode, options);
  if (!main) return undefined;
  const others = rest.flatMap(({ type, chosen }) => (chosen === false ? [] : pickableName({ type, id: chosen })));
  return (
    <button type="button" class="button pick-button" disabled={disabled} onClick={() => openMenu("options")}>
      <span>
        {pickableName({ type: main.type, id: main.chosen })} <small>{others.join(" · ") || typeName(main.type)}</small>
      </span>
      {!disabled && <Icon name="forward" />}
    </button>
  );
}
