import type { JSX } from "preact";
import { OFFERED_MODES } from "../../content/catalog.ts";
import { MAX_LATENCY_MS } from "../../shared/protocol/lab.ts";
import { MAX_JOB_RUNS } from "../../shared/protocol/lab-jobs.ts";
import { DIFFICULTIES, MAX_HEROES, PERSONAS, RESTRICTIONS, type Restriction } from "../../shared/protocol/names.ts";
import { modeName } from "../text/content.ts";
import { t } from "../text/text.ts";
import { Toggle } from "../ui/base/fields.tsx";
import { NumberField, MultiSelect } from "./inputs.tsx";
import { abilityModes, changeDraft, draft } from "./state/draft.ts";

const MAX_SEED = 2 ** 32 - 1;

export function ExperimentForm(): JSX.Element {
  const field = <Key extends keyof typeof draft.value>(key: Key) => ({
    value: draft.value[key],
    onChange: (value: (typeof draft.value)[Key]) => changeDraft({ [key]: value }),
  });
  return (
    <section class="plate stack">
      <h2>{t("lab.experiment")}</h2>
      <MultiSelect
        label={t("lab.difficulty")}
        options={DIFFICULTIES}
        nameOf={(id) => t(`names.difficulty.${id}`)}
        {...field("difficulties")}
      />
      <MultiSelect
        label={t("lab.bots")}
        options={PERSONAS}
        nameOf={(id) => t(`names.persona.${id}`)}
        {...field("personas")}
      />
      <div class="fields">
        <MultiSelect label={t("lab.mode")} options={OFFERED_MODES} nameOf={modeName} {...field("modes")} />
        <label class="labelled">
          {t("lab.restriction")}
          <select
            class="entry"
            value={draft.value.restriction}
            onChange={(event) => changeDraft({ restriction: event.currentTarget.value as Restriction })}
          >
            <option value="">{t("lab.restrictions.none")}</option>
            {RESTRICTIONS.map((restriction) => (
              <option key={restriction} value={restriction}>
                {t(`lab.restrictions.${restriction}`)}
              </option>
            ))}
          </select>
        </label>
        <NumberField label={t("lab.party")} min={1} max={MAX_HEROES} whole {...field("party")} />
        <NumberField label={t("lab.latency")} min={0} max={MAX_LATENCY_MS} whole {...field("latencyMs")} />
        <NumberField label={t("lab.runs")} min={1} max={MAX_JOB_RUNS} whole {...field("runs")} />
        <NumberField label={t("lab.seed")} min={0} max={MAX_SEED} whole {...field("seed")} />
      </div>
      {abilityModes.value.length > 0 && <Toggle label={t("lab.abilities")} {...field("abilities")} />}
    </section>
  );
}
