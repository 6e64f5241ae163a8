import type { JSX } from "preact";
import type { RuleValues } from "../../shared/protocol/lab.ts";
import { t } from "../text/text.ts";
import { Button } from "../ui/base/button.tsx";
import { KeptComparison } from "./kept-comparison.tsx";
import { resultOf, type Edit } from "./rule-input.tsx";
import { RULE_LIST } from "./rule-list.ts";
import { saveFile } from "../save-file.ts";
import { draft, editRule, hasEdits, keepComparison, mostRetestRuns, obstacle, totalRuns } from "./state/draft.ts";
import { formatNumber } from "./format.ts";
import { SweepFields } from "./sweep-fields.tsx";

/** Such as "300 → 240 (*0.8)". */
function describeEdit(path: string, edit: Edit, inForce: number | undefined): string {
  const rule = RULE_LIST.find((listed) => listed.path === path)?.rule;
  if (typeof edit === "number" || inForce === undefined || !rule) return `${inForce ?? ""} → ${edit}`;
  return `${inForce} → ${resultOf(edit, inForce, rule)} (${edit})`;
}

export function Changes({ serverValues }: { readonly serverValues: RuleValues | undefined }): JSX.Element {
  const { edits, kept, sweeps } = draft.value;
  const refusal = obstacle.value;
  return (
    <section class="plate stack">
      <h2>{t("lab.changes")}</h2>
      {!hasEdits.value && sweeps.length + kept.length === 0 && <p class="muted">{t("lab.noChanges")}</p>}
      {kept.map((each, index) => (
        <KeptComparison key={index} edits={each} index={index} />
      ))}
      {Object.entries(edits).map(([path, value]) => (
        <div key={path} class="change">
          <b translate={false}>{path}</b>
          <span>{describeEdit(path, value, serverValues?.[path])}</span>
          <Button kind="quiet" label={`${t("lab.undo")} ${path}`} onClick={() => editRule(path, undefined)}>
            {t("lab.undo")}
          </Button>
        </div>
      ))}
      {hasEdits.value && sweeps.length === 0 && <Button onClick={keepComparison}>{t("lab.keep")}</Button>}
      {sweeps.map((sweep) => (
        <SweepFields key={sweep.path} sweep={sweep} />
      ))}
      {sweeps.length === 1 && <p class="muted">{t("lab.gridHint")}</p>}
      <div class="row">
        <button class="button primary" disabled={refusal !== undefined}>
          {t("lab.start")}
        </button>
        <span class={refusal ? "danger" : "muted"}>
          {refusal
            ? t(`lab.limits.${refusal.reason}`, { most: formatNumber(refusal.most) })
            : t(mostRetestRuns.value > 0 ? "lab.totalAndRetests" : "lab.total", {
                runs: formatNumber(totalRuns.value),
                retests: formatNumber(mostRetestRuns.value),
              })}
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
