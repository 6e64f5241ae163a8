import type { JSX } from "preact";
import { MAX_JOB_RUNS, MAX_LATENCY_MS } from "../../shared/protocol/lab.ts";
import { DIFFICULTIES, MAX_HEROES, MODES, PERSONAS, type Restriction } from "../../shared/protocol/names.ts";
import { text } from "../text/text.ts";
import { Toggle } from "../ui/base/fields.tsx";
import { NumberField, Several } from "./inputs.tsx";
import { abilityModes, changeDraft, draft } from "./state/draft.ts";
import { labText } from "./text.ts";

const MAX_SEED = 2 ** 32 - 1;

export function Players(): JSX.Element {
  const [lab, { names }] = [labText.value, text.value];
  const field = <Key extends keyof typeof draft.value>(key: Key) => ({
    value: draft.value[key],
    onChange: (value: (typeof draft.value)[Key]) => changeDraft({ [key]: value }),
  });
  return (
    <section class="plate stack">
      <h2>{lab.experiment}</h2>
      <Several label={lab.difficulty} options={DIFFICULTIES} names={names.difficulty} {...field("difficulties")} />
      <Several label={lab.bots} options={PERSONAS} names={names.persona} {...field("personas")} />
      <div class="fields">
        <Several label={lab.mode} options={MODES} names={names.mode} {...field("modes")} />
        <label class="labelled">
          {lab.restriction}
          <select
            class="entry"
            value={draft.value.restriction}
            onChange={(event) => changeDraft({ restriction: event.currentTarget.value as Restriction })}
          >
            {Object.entries(lab.restrictions).map(([restriction, name]) => (
              <option key={restriction} value={restriction}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <NumberField label={lab.party} min={1} max={MAX_HEROES} whole {...field("party")} />
        <NumberField label={lab.latency} min={0} max={MAX_LATENCY_MS} whole {...field("latencyMs")} />
        <NumberField label={lab.runs} min={1} max={MAX_JOB_RUNS} whole {...field("runs")} />
        <NumberField label={lab.seed} min={0} max={MAX_SEED} whole {...field("seed")} />
      </div>
      {abilityModes.value.length > 0 && <Toggle label={lab.abilities} {...field("abilities")} />}
    </section>
  );
}
