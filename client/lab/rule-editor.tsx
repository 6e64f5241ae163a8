import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RuleValues } from "../../shared/protocol/lab.ts";
import { DEFAULT_SWEEP_STEPS } from "../../shared/protocol/lab-jobs.ts";
import type { Difficulty } from "../../shared/protocol/names.ts";
import { findMessage, t } from "../text/text.ts";
import { Button } from "../ui/base/button.tsx";
import { resultOf, RuleInput, type Edit } from "./rule-input.tsx";
import { describeRule, RULE_LIST, type ListedRule } from "./rule-list.ts";
import type { Sweep } from "./state/draft-schema.ts";
import { draft, editRule, setSweep } from "./state/draft.ts";
import { formatNumber } from "./format.ts";

const FIRST_OPEN = RULE_LIST[0]?.section;

/** A sweep from 50% to 150% of the value, within the rule's limits. */
function sweepAround({ path, rule }: ListedRule, value: number): Sweep {
  const fit = (end: number): number =>
    Math.min(rule.max, Math.max(rule.min, rule.whole ? Math.round(end) : Number(end.toPrecision(3))));
  return { path, low: fit(value * 0.5), high: fit(value * 1.5 || 1), steps: DEFAULT_SWEEP_STEPS };
}

/** What players call the enemy that a section such as `enemies.boss` is about. Empty for any other section. */
const enemyIn = (section: string): string => findMessage(`${section}.name`) ?? "";

function RuleRow({
  listed,
  serverValues,
}: {
  readonly listed: ListedRule;
  readonly serverValues: number;
}): JSX.Element {
  const { path, rule } = listed;
  const { min, max } = rule;
  const edit = draft.value.edits[path];
  const value = resultOf(edit ?? serverValues, serverValues, rule);
  const onChange = (typed: Edit): void => editRule(path, typed === serverValues ? undefined : typed);
  return (
    <li class={edit === undefined ? "rule" : "rule edited"}>
      <label for={path}>
        <b translate={false}>{path}</b> <small>{describeRule(listed)}</small>
      </label>
      <RuleInput id={path} rule={rule} inForce={serverValues} edit={edit ?? serverValues} onChange={onChange} />
      <span>
        {t(`lab.units.${rule.unit}`)}{" "}
        <small>{t("lab.range", { min: formatNumber(min), max: formatNumber(max) })}</small>
      </span>
      <Button kind="quiet" label={`${t("lab.sweep")} ${path}`} onClick={() => setSweep(sweepAround(listed, value))}>
        {t("lab.sweep")}
      </Button>
    </li>
  );
}

interface EditorProps {
  /** The server's rules on this difficulty. Undefined until they have come. */
  readonly serverValues: RuleValues | undefined;
  readonly difficulty: Difficulty;
}

export function RuleEditor({ serverValues, difficulty }: EditorProps): JSX.Element {
  const [query, setQuery] = useState("");
  const words = query.toLowerCase().split(/\s+/);
  const found = RULE_LIST.filter((listed) =>
    words.every((word) =>
      `${listed.path} ${enemyIn(listed.section)} ${describeRule(listed)}`.toLowerCase().includes(word),
    ),
  );
  const sections = [...new Set(found.map(({ section }) => section))];
  const rowsOf = (section: string, values: RuleValues): JSX.Element[] =>
    found
      .filter((listed) => listed.section === section)
      .map((listed) => (
        <RuleRow key={listed.path} listed={listed} serverValues={values[listed.path] ?? listed.rule.value} />
      ));
  return (
    <section class="plate rules">
      <h2>{t("lab.rules")}</h2>
      <input
        class="entry"
        type="search"
        aria-label={t("lab.search")}
        placeholder={t("lab.search")}
        onInput={(event) => setQuery(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <p class="muted">
        {found.length > 0 ? t("lab.rulesNote", { difficulty: t(`names.difficulty.${difficulty}`) }) : t("lab.noMatch")}
      </p>
      <div class="sections">
        {serverValues &&
          sections.map((section) => (
            <details key={section} open={query !== "" || section === FIRST_OPEN}>
              <summary>
                {section} <span class="muted">{enemyIn(section)}</span>
              </summary>
              <ul>{rowsOf(section, serverValues)}</ul>
            </details>
          ))}
      </div>
    </section>
  );
}
