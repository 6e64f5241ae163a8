import "./records.css";
import type { JSX } from "preact";
import { ranksByRounds } from "../../../content/ranking.ts";
import type { RunSummary, RunWithRank } from "../../../shared/protocol/runs.ts";
import { loadoutOf } from "../../app/choices.ts";
import { openReplay } from "../../app/replay.ts";
import { seatName } from "../../text/seat-name.ts";
import { stageName } from "../../text/campaign.ts";
import { loadoutName, optionNames } from "../../text/choices.ts";
import { modeName } from "../../text/content.ts";
import { language, t } from "../../text/text.ts";
import { clockTime } from "../base/format.ts";
import { Icon } from "../base/icon.tsx";
import { WithdrawButton } from "./withdraw-button.tsx";

/** Formats a time to a hundredth of a second, because that can decide a rank. */
const exactTime = (seconds: number): string =>
  `${clockTime(seconds)}.${String(Math.floor(Math.round(seconds * 1000) / 10) % 100).padStart(2, "0")}`;

type LabelledRun = Pick<RunSummary, "mode" | "daily" | "difficulty" | "variant" | "options">;

export function runLabels(
  { mode, daily, difficulty, options, variant = {} }: LabelledRun,
  nameOfMode = modeName,
): string[] {
  const { level, bpm, beats, startGoal } = variant;
  return [
    nameOfMode(mode),
    ...optionNames(options),
    level && t("records.customLevel"),
    startGoal && t("campaign.from", { stage: stageName(mode, startGoal) }),
    bpm && t("records.bpm", { bpm }),
    beats && t("records.song"),
    daily && t("records.daily", { date: daily }),
    t(`names.difficulty.${difficulty}`),
  ].flatMap((label) => label || []);
}

export const dateAndTime = (iso: string): string =>
  new Date(iso).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" }).replaceAll(" ", "\u00a0");

function notesOn(run: RunWithRank): string {
  const when = dateAndTime(run.endedAt);
  const marks = [
    run.hasBot && t("records.tags.bot"),
    run.isTuned && !run.variant?.startGoal && t("records.tags.tuned"),
    !run.isPublic && t("records.tags.private"),
  ];
  return [...(run.rank ? [] : runLabels(run)), ...marks, !run.hasReplay && t("records.tags.gone"), when]
    .filter(Boolean)
    .join(" · ");
}

function RunRow({ run, isOwn }: { readonly run: RunWithRank; readonly isOwn: boolean }): JSX.Element {
  const progress =
    run.outcome !== "won" &&
    run.progress &&
    t("records.progress", { reached: run.progress.reached, of: run.progress.of });
  const [score, detail] = ranksByRounds(run.mode)
    ? [t("records.rounds", { count: run.rounds }), t("records.kills", { count: run.kills })]
    : [run.rank ? exactTime(run.seconds) : clockTime(run.seconds), progress];
  const ending = (run.rank === undefined || run.outcome === "interrupted") && t(`records.ending.${run.outcome}`);
  const cells = (
    <>
      {run.rank && <b class="place">{run.rank}</b>}
      <span class="who">
        <strong>
          {run.players.map((player, place) => (
            <bdi key={place}>{seatName({ bot: undefined, ...player })}</bdi>
          ))}
        </strong>
        <small>{[...new Set(run.players.map((player) => loadoutName(loadoutOf(player))))].join(" / ")}</small>
        <small class="muted">{notesOn(run)}</small>
      </span>
      <span class="score">
        <strong>{score}</strong>
        <small>{[ending, detail].filter(Boolean).join(" · ")}</small>
      </span>
    </>
  );
  const row = { class: `run-row ${run.outcome}`, "data-rank": run.rank, "aria-current": isOwn || undefined };
  return run.hasReplay ? (
    <button type="button" {...row} onClick={() => openReplay(run.id)}>
      {cells}
      <Icon name="play" />
    </button>
  ) : (
    // The row is still focusable, so that arrows and a gamepad can scroll a list of runs without replays.
    <button type="button" {...row} aria-disabled="true">
      {cells}
      <Icon name="lower" />
    </button>
  );
}

interface RunListProps {
  /** Undefined until the server has answered. */
  readonly runs: readonly RunWithRank[] | undefined;
  /** The id of the run whose row is highlighted. */
  readonly ownId?: string | undefined;
  readonly failed: boolean | undefined;
  readonly empty: string;
  readonly onWithdrawn?: () => void;
}

/** A row opens its run's replay, if that is kept. A player's own public runs can be withdrawn. */
export function RunList({ runs, ownId, failed, empty, onWithdrawn }: RunListProps): JSX.Element {
  if (!runs?.length) {
    return (
      <p class="no-runs muted" role="status">
        {failed ? t("notices.offline") : runs ? empty : t("records.loading")}
      </p>
    );
  }
  return (
    <ol class="run-list">
      {runs.map((run) => (
        <li key={run.id}>
          <RunRow run={run} isOwn={run.id === ownId} />
          {run.isPublic && run.isWithdrawn === false && (
            <WithdrawButton
              withdrawal={{ what: "run", runId: run.id }}
              label={t("myData.withdrawRun")}
              onDone={onWithdrawn}
            />
          )}
        </li>
      ))}
    </ol>
  );
}
