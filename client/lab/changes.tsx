import type { JSX } from "preact";
import { MAX_JOB_RUNS, MAX_SWEEP_STEPS, type RuleValues } from "../../shared/protocol/lab.ts";
import { t } from "../text/text.ts";
import { Button } from "../ui/base/button.tsx";
import { NumberField } from "./inputs.tsx";
import { RULE_LIST } from "./rule-list.ts";
import { saveFile } from "../save-file.ts";
import type { Sweep } from "./state/draft-schema.ts";
import { changeDraft, draft, editRule, hasEdits, totalRuns } from "./state/draft.ts";
import { formatNumber } from "./format.ts";

function SweepFields({ sweep }: { readonly sweep: Sweep }): JSX.Element {
  const { min = 0, max = 0, whole = false } = RULE_LIST.find(({ path }) => path === sweep.path)?.rule ?? {};
  const field = (key: "low" | "high" | "steps") => ({
    label: t(`lab.${key}`),
    value: sweep[key],
    onChange: (value: number) => changeDraft({ sweep: { ...sweep, [key]: value } }),
  });
  return (
    <div class="sweep">
      <div class="change">
        <b translate={false}>{sweep.path}</b>
        <span>{t("lab.sweep")}</span>
        <Button
          kind="quiet"
          label={`${t("lab.undo")} ${t("lab.sweep")}`}
          onClick={() => changeDraft({ sweep: undefined })}
        >
          {t("lab.undo")}
        </Button>
      </div>
      <NumberField {...{ min, max, whole }} {...field("low")} />
      <NumberField {...{ min, max, whole }} {...field("high")} />
      <NumberField min={2} max={MAX_SWEEP_STEPS} whole {...field("steps")} />
    </div>
  );
}

export function Changes({ serverValues }: { readonly serverValues: RuleValues | undefined }): JSX.Element {
  const { edits, sweep } = draft.value;
  const isTooLarge = totalRuns.value > MAX_JOB_RUNS;
  return (
    <section class="plate stack">
      <h2>{t("lab.changes")}</h2>
      {!hasEdits.value && !sweep && <p class="muted">{t("lab.noChanges")}</p>}
      {Object.entries(edits).map(([path, value]) => (
        <div key={path} class="change">
          <b translate={false}>{path}</b>
          <span>
            {serverValues?.[path]} → {value}
          </span>
          <Button kind="quiet" label={`${t("lab.undo")} ${path}`} onClick={() => editRule(path, undefined)}>
            {t("lab.undo")}
          </Button>
        </div>
      ))}
      {sweep && <SweepFields key={sweep.path} sweep={sweep} />}
      <div class="row">
        <button class="button primary" disabled={isTooLarge}>
          {t("lab.start")}
        </button>
        <span class={isTooLarge ? "danger" : "muted"}>
          {isTooLarge
            ? t("lab.tooMany", { most: formatNumber(MAX_JOB_RUNS) })
            : t("lab.total", { runs: formatNumber(totalRuns.value) })}
        </span>
        {hasEdits.value && (
          <Button kind="quiet" onClick={() => saveFile("tuning.json", `${JSON.stringify(edits, undefined, 2)}\n`)}>
            {t("lab.saveTuning")}
          </Button>
        )}
      </div>
    </section>
  );
}
