import type { JSX } from "preact";
import { PERSONAS } from "../../../shared/protocol/names.ts";
import type { WinCount, WinRateRow } from "../../../shared/protocol/persona-fit.ts";
import { modeName } from "../../text/content.ts";
import { language, t } from "../../text/text.ts";
import { formatNumber } from "../format.ts";

/** With fewer runs than this, a rate's interval can be over 40 points wide. */
const FEW_RUNS = 20;

const percent = (rate: number): string => rate.toLocaleString(language.value, { style: "percent" });

interface RateProps {
  readonly who: string;
  readonly name: string;
  /** Undefined for a bot that has yet to play. */
  readonly count: WinCount | undefined;
}

/** The bar only repeats the figures beside it. */
function Rate({ who, name, count }: RateProps): JSX.Element {
  const { wins = 0, runs = 0, interval: [low, high] = [0, 0] } = count ?? {};
  return (
    <li class={`rate ${who}`}>
      <span>{name}</span>
      <span class="track" aria-hidden="true">
        {count && <i style={{ left: `${100 * low}%`, right: `${100 * (1 - high)}%` }} />}
        {count && <b style={{ left: `${(100 * wins) / runs}%` }} />}
      </span>
      <b>{count ? percent(wins / runs) : "…"}</b>
      {count && (
        <small>
          {t("lab.range", { min: percent(low), max: percent(high) })} · {formatNumber(wins)}/{formatNumber(runs)}
        </small>
      )}
    </li>
  );
}

function Board({ row, hasFit }: { readonly row: WinRateRow; readonly hasFit: boolean }): JSX.Element {
  const { mode, difficulty, party, people, bots } = row;
  return (
    <div class="board">
      <h4>
        {modeName(mode)} · {t(`names.difficulty.${difficulty}`)} · {t("lab.players.party", { party })}
      </h4>
      <ul>
        <Rate who="people" name={t("lab.players.people")} count={people} />
        {hasFit && <Rate who="fitted" name={t("lab.players.fittedBot")} count={bots.fitted} />}
        {PERSONAS.map((persona) => (
          <Rate key={persona} who="bot" name={t(`names.persona.${persona}`)} count={bots[persona]} />
        ))}
      </ul>
      <small>
        {people.abandoned > 0 && t("lab.players.abandoned", { runs: formatNumber(people.abandoned) })}{" "}
        {people.runs < FEW_RUNS && t("lab.players.fewRuns")}
      </small>
    </div>
  );
}

export function WinRates({
  rows,
  hasFit,
}: {
  readonly rows: readonly WinRateRow[];
  readonly hasFit: boolean;
}): JSX.Element {
  return (
    <div class="boards">
      {rows.map((row) => (
        <Board key={`${row.mode} ${row.difficulty} ${row.party}`} row={row} hasFit={hasFit} />
      ))}
    </div>
  );
}
