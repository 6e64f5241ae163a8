import type { JSX } from "preact";
import { MAX_JOB_RUNS, MAX_SWEEP_STEPS, type RuleValues } from "../../shared/protocol/lab.ts";
import { Button } from "../ui/base/button.tsx";
import { NumberField } from "./inputs.tsx";
import { RULE_LIST } from "./rule-list.ts";
import { saveFile } from "../save-file.ts";
import type { Sweep } from "./state/draft-schema.ts";
import { changeDraft, draft, editRule, hasEdits, runsInAll } from "./state/draft.ts";
import { formatNumber, labText } from "./text.ts";

function SweepFields({ sweep }: { readonly sweep: Sweep }): JSX.Element {
  const lab = labText.value;
  const { min = 0, max = 0, whole = false } = RULE_LIST.find(({ path }) => path === sweep.path)?.rule ?? {};
  const field = (key: "low" | "high" | "steps") => ({
    label: lab[key],
    value: sweep[key],
    onChange: (value: number) => changeDraft({ sweep: { ...sweep, [key]: value } }),
  });
  return (
    <div class="sweep">
      <div class="change">
        <b translate={false}>{sweep.path}</b>
        <span>{lab.sweep}</span>
        <Button kind="quiet" label={`${lab.undo} ${lab.sweep}`} onClick={() => changeDraft({ sweep: undefined })}>
          {lab.undo}
        </Button>
      </div>
      <NumberField {...{ min, max, whole }} {...field("low")} />
      <NumberField {...{ min, max, whole }} {...field("high")} />
      <NumberField min={2} max={MAX_SWEEP_STEPS} whole {...field("steps")} />
    </div>
  );
}

export function Changes({ inForce }: { readonly inForce: RuleValues | undefined }): JSX.Element {
  const lab = labText.value;
  const { edits, sweep } = draft.value;
  const isTooLarge = runsInAll.value > MAX_JOB_RUNS;
  return (
    <section class="plate stack">
      <h2>{lab.changes}</h2>
      {!hasEdits.value && !sweep && <p class="muted">{lab.noChanges}</p>}
      {Object.entries(edits).map(([path, value]) => (
        <div key={path} class="change">
          <b translate={false}>{path}</b>
          <span>
            {inForce?.[path]} → {value}
          </span>
          <Button kind="quiet" label={`${lab.undo} ${path}`} onClick={() => editRule(path, undefined)}>
            {lab.undo}
          </Button>
        </div>
      ))}
      {sweep && <SweepFields key={sweep.path} sweep={sweep} />}
      <div class="row">
        <button class="button primary" disabled={isTooLarge}>
          {lab.start}
        </button>
        <span class={isTooLarge ? "danger" : "muted"}>
          {isTooLarge ? lab.tooMany(formatNumber(MAX_JOB_RUNS)) : lab.total(formatNumber(runsInAll.value))}
        </span>
        {hasEdits.value && (
          <Button kind="quiet" onClick={() => saveFile("tuning.json", `${JSON.stringify(edits, undefined, 2)}\n`)}>
            {lab.saveTuning}
          </Button>
        )}
      </div>
    </section>
  );
}
