import "./waiting-runs.css";
import type { JSX } from "preact";
import { ranksByRounds } from "../../../content/ranking.ts";
import type { SavedRun } from "../../../shared/protocol/runs.ts";
import { closeMenu, openMenu } from "../../app/navigation.ts";
import { continueRun } from "../../app/room.ts";
import { giveUp, waitingRuns, type WaitingRun } from "../../app/waiting-runs.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { ConfirmButton } from "../base/confirm-button.tsx";
import { clockTime } from "../base/format.ts";
import { Icon } from "../base/icon.tsx";
import { Page } from "../base/menu.tsx";
import { dateAndTime, runLabels } from "../records/run-list.tsx";

function progressOf({ mode, rounds, progress, seconds }: SavedRun): string {
  if (ranksByRounds(mode)) return t("records.rounds", { count: rounds });
  return progress ? t("records.progress", { reached: progress.reached, of: progress.of }) : clockTime(seconds);
}

const describe = (run: WaitingRun): string =>
  [...runLabels(run), ...(run.save ? [progressOf(run.save)] : [])].join(" · ");

const ContinueButton = ({ run }: { readonly run: WaitingRun }): JSX.Element => (
  <Button kind="primary" first onClick={() => continueRun(run.code, run.kind !== "coop")}>
    {t("saves.continue")}
  </Button>
);

/** The title's offer to continue the newest run that waits. */
export function ContinueOffer(): JSX.Element | undefined {
  const runs = waitingRuns.value ?? [];
  const [run] = runs;
  return (
    run && (
      <section class="continue-offer" data-transient>
        <div role="status">
          <h2>{t(`saves.kind.${run.kind}`)}</h2>
          <p>{describe(run)}</p>
        </div>
        <div class="row">
          <ContinueButton run={run} />
          <Button label={t("saves.open", { total: runs.length })} onClick={() => openMenu("saves")}>
            <Icon name="folder" />
            {runs.length}
          </Button>
        </div>
      </section>
    )
  );
}

function WaitingRow({ run }: { readonly run: WaitingRun }): JSX.Element {
  const { kind, save } = run;
  return (
    <li class="card waiting-run">
      <div>
        <h2>{describe(run)}</h2>
        <p class="muted">{[t(`saves.kind.${kind}`), ...(save ? [dateAndTime(save.savedAt)] : [])].join(" · ")}</p>
      </div>
      <div class="row">
        <ContinueButton run={run} />
        <ConfirmButton label={kind === "coop" ? t("menus.run.leave") : t("saves.giveUp")} act={() => giveUp(run)} />
      </div>
    </li>
  );
}

export function SavesPage(): JSX.Element {
  const { value: runs } = waitingRuns;
  return (
    // Changing the class moves the focus, which would otherwise be lost with its row.
    <Page class={`saves of-${runs?.length}`} title={t("saves.title")} onBack={closeMenu}>
      {runs?.length ? (
        <ul class="stack">
          {runs.map((run) => (
            <WaitingRow key={run.code} run={run} />
          ))}
        </ul>
      ) : (
        <p class="no-runs muted" role="status">
          {runs ? t("saves.none") : t("records.loading")}
        </p>
      )}
      <p class="muted">{t("saves.note")}</p>
    </Page>
  );
}
