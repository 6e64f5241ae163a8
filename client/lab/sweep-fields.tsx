import type { JSX } from "preact";
import { MAX_SWEEP_STEPS } from "../../shared/protocol/lab-jobs.ts";
import { t } from "../text/text.ts";
import { Button } from "../ui/base/button.tsx";
import { NumberField } from "./inputs.tsx";
import { RULE_LIST } from "./rule-list.ts";
import type { Sweep } from "./state/draft-schema.ts";
import { removeSweep, setSweep } from "./state/draft.ts";

export function SweepFields({ sweep }: { readonly sweep: Sweep }): JSX.Element {
  const { path } = sweep;
  const { min = 0, max = 0, whole = false } = RULE_LIST.find((listed) => listed.path === path)?.rule ?? {};
  const field = (key: "low" | "high" | "steps") => ({
    label: t(`lab.${key}`),
    value: sweep[key],
    onChange: (value: number) => setSweep({ ...sweep, [key]: value }),
  });
  return (
    <div class="sweep" role="group" aria-label={path}>
      <div class="change">
        <b translate={false}>{path}</b>
        <span>{t("lab.sweep")}</span>
        <Button kind="quiet" label={`${t("lab.undo")} ${t("lab.sweep")} ${path}`} onClick={() => removeSweep(path)}>
          {t("lab.undo")}
        </Button>
      </div>
      <NumberField {...{ min, max, whole }} {...field("low")} />
      <NumberField {...{ min, max, whole }} {...field("high")} />
      <NumberField min={2} max={MAX_SWEEP_STEPS} whole {...field("steps")} />
    </div>
  );
}
