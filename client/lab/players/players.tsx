import "./players.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { PlayersReport } from "../../../shared/protocol/persona-fit.ts";
import { language, t } from "../../text/text.ts";
import { Button } from "../../ui/base/button.tsx";
import { formatNumber } from "../format.ts";
import { FittedTraits } from "./fitted-traits.tsx";
import { loadStudy, startStudy, study } from "./study.ts";
import { WinRates } from "./win-rates.tsx";

function Findings({ report, isDone }: { readonly report: PlayersReport; readonly isDone: boolean }): JSX.Element {
  const { runs, unlike, rows, fit, personaFile = "" } = report;
  if (runs === 0) return <p>{t("lab.players.noRuns")}</p>;
  return (
    <>
      {fit ? <FittedTraits fit={fit} file={personaFile} /> : isDone && <p>{t("lab.players.noFit")}</p>}
      <h3>{t("lab.players.winRates")}</h3>
      <p class="muted">
        {t("lab.players.counted", { counted: formatNumber(runs - unlike), runs: formatNumber(runs) })}{" "}
        {unlike > 0 && t("lab.players.unlike")}
      </p>
      <WinRates rows={rows} hasFit={!!fit} />
    </>
  );
}

export function Players(): JSX.Element {
  useEffect(() => void loadStudy(), []);
  const { status = "none", startedAt = "", report } = study.value ?? {};
  const time = new Date(startedAt).toLocaleString(language.value, { hour12: false });
  return (
    <section class="plate stack players" aria-label={t("lab.players.title")}>
      <div class="row">
        <h2>{t("lab.players.title")}</h2>
        <Button disabled={status === "running"} onClick={() => void startStudy()}>
          {t("lab.players.start")}
        </Button>
      </div>
      <p class={status === "failed" ? "danger" : "muted"} role="status">
        {t(`lab.players.status.${status}`, { time })}
      </p>
      {report && <Findings report={report} isDone={status === "done"} />}
    </section>
  );
}
