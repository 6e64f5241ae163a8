import "./mode-choice.css";
import type { JSX } from "preact";
import { CAMPAIGN, OTHER_MODES } from "../../../content/campaign.ts";
import type { Mode } from "../../../shared/protocol/names.ts";
import { placeName } from "../../text/campaign.ts";
import { modeName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { Icon } from "./icon.tsx";

interface ModeChoiceProps {
  readonly value: Mode;
  readonly onChange: (mode: Mode) => void;
  readonly disabled?: boolean;
  /** Without it, every level can be chosen. */
  readonly isOpen?: (mode: Mode) => boolean;
}

/** The campaign's levels by number, of which the chosen one shows its name, and then the other modes. */
export function ModeChoice({ value, onChange, disabled, isOpen = () => true }: ModeChoiceProps): JSX.Element {
  const propsOf = (mode: Mode) => ({
    "aria-pressed": mode === value,
    disabled: disabled || (!isOpen(mode) && mode !== value),
    onClick: () => onChange(mode),
  });
  return (
    <div class="choice mode-choice" role="group" aria-label={t("menus.mode")}>
      <span class="levels">
        {CAMPAIGN.map(({ id }, index) => (
          <button key={id} type="button" aria-label={modeName(id)} title={placeName(id)} {...propsOf(id)}>
            {id === value ? placeName(id) : disabled || isOpen(id) ? index + 1 : <Icon name="locked" />}
          </button>
        ))}
      </span>
      <span class="others">
        {OTHER_MODES.map((id) => (
          <button key={id} type="button" {...propsOf(id)}>
            {modeName(id)}
          </button>
        ))}
      </span>
    </div>
  );
}
