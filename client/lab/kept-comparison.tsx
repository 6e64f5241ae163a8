import type { JSX } from "preact";
import { t } from "../text/text.ts";
import { Button } from "../ui/base/button.tsx";
import type { Draft } from "./state/draft-schema.ts";
import { removeComparison, reopenComparison } from "./state/draft.ts";

/** A set of edits that has been put aside, so that another can be compared beside it. */
export function KeptComparison({
  edits,
  index,
}: {
  readonly edits: Draft["edits"];
  readonly index: number;
}): JSX.Element {
  const name = t("lab.comparison", { number: index + 1 });
  return (
    <div class="change kept">
      <div>
        <b>{name}</b>
        {Object.entries(edits).map(([path, value]) => (
          <small key={path} translate={false}>
            {path} → {value}
          </small>
        ))}
      </div>
      <Button kind="quiet" label={`${t("lab.edit")} ${name}`} onClick={() => reopenComparison(index)}>
        {t("lab.edit")}
      </Button>
      <Button kind="quiet" label={`${t("lab.undo")} ${name}`} onClick={() => removeComparison(index)}>
        {t("lab.undo")}
      </Button>
    </div>
  );
}
