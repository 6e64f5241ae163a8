import type { JSX } from "preact";
import { MODES } from "../../../content/catalog.ts";
import type { Mode } from "../../../shared/protocol/names.ts";
import type { ModeOptions, OptionValue } from "../../../shared/protocol/runs.ts";
import { isPickable } from "../../app/choices.ts";
import { room, send } from "../../app/room.ts";
import { changeSettings, settings } from "../../settings/settings.ts";
import { pickableLine, pickableName, typeName } from "../../text/choices.ts";
import { modeName } from "../../text/content.ts";
import { ButtonGroup, Toggle } from "../base/fields.tsx";
import { PickerPage } from "./picker-page.tsx";
import { Tile } from "./tile.tsx";

interface OptionState {
  readonly type: string;
  readonly values: readonly OptionValue[];
  readonly chosen: OptionValue;
}

/** Each of a mode's options, with the value that is chosen or else its default. */
export const optionStates = (mode: Mode, options: ModeOptions | undefined): OptionState[] =>
  Object.entries(MODES.find(mode)?.options ?? {}).map(([type, values]) => ({
    type,
    values,
    chosen: values.find((value) => value === options?.[type]) ?? values[0] ?? false,
  }));

interface OptionFiltersProps {
  readonly mode: Mode;
  readonly value: ModeOptions | undefined;
  readonly onChange: (options: ModeOptions) => void;
}

/** A row of buttons for each option, with nothing locked. */
export function OptionFilters({ mode, value, onChange }: OptionFiltersProps): JSX.Element {
  return (
    <>
      {optionStates(mode, value).map(({ type, values, chosen }) => {
        const valueOf = (text: string): OptionValue => values.find((each) => String(each) === text) ?? chosen;
        return (
          <ButtonGroup
            key={type}
            label={typeName(type)}
            options={values.map(String)}
            nameOf={(text) => pickableName({ type, id: valueOf(text) })}
            value={String(chosen)}
            onChange={(text) => onChange({ ...value, [type]: valueOf(text) })}
          />
        );
      })}
    </>
  );
}

function chooseOption(type: string, id: OptionValue): void {
  if (!isPickable({ type, id })) return;
  const party = room.peek()?.party;
  if (party) send({ type: "configure", options: { ...party.options, [type]: id } });
  changeSettings({ options: { ...settings.peek().options, [type]: id } });
}

/** Chooses the options of the title's mode, or those of a lobby's for its host. */
export function OptionsPage(): JSX.Element {
  const { mode, options } = room.value?.party ?? settings.value;
  return (
    <PickerPage class="mode-options" title={modeName(mode)}>
      {optionStates(mode, options).map(({ type, values, chosen }) => (
        <section key={type} class="card">
          {typeof chosen === "boolean" ? (
            <Toggle
              label={pickableName({ type, id: true })}
              note={pickableLine({ type, id: true })}
              value={chosen}
              onChange={(isOn) => chooseOption(type, isOn)}
            />
          ) : (
            <>
              <h2>{typeName(type)}</h2>
              <div class="pick-tiles" role="group" aria-label={typeName(type)}>
                {values.map((id) => (
                  <Tile
                    key={String(id)}
                    pickable={{ type, id }}
                    isChosen={id === chosen}
                    first={id === chosen}
                    line={pickableLine({ type, id })}
                    onClick={() => chooseOption(type, id)}
                  />
                ))}
              </div>
            </>
          )}
        </section>
      ))}
    </PickerPage>
  );
}
