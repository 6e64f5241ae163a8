import "./results.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MODES } from "../../../content/catalog.ts";
import { subjectOfLesson } from "../../../content/lessons.ts";
import { attributesOf } from "../../../shared/growth/attributes.ts";
import type { Fighter, RunInfo } from "../../../shared/protocol/party.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { RunTally } from "../../../shared/stats/tally.ts";
import { loadoutOf } from "../../app/choices.ts";
import { isPracticeRun } from "../../app/modes.ts";
import { playChosenMode } from "../../app/play.ts";
import { leaveRoom, type Room } from "../../app/room.ts";
import { scene } from "../../app/scene.ts";
import { settings } from "../../settings/settings.ts";
import { startLabel, storyLines } from "../../text/campaign.ts";
import { loadoutName, optionNames } from "../../text/choices.ts";
import { seatName } from "../../text/seat-name.ts";
import { modeName, runModeName } from "../../text/content.ts";
import { runLevel } from "../../text/level-words.ts";
import { findMessage, t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { StatList } from "../base/stat-list.tsx";
import { Icon } from "../base/icon.tsx";
import { Banner, Menu } from "../base/menu.tsx";
import { Portrait } from "../base/portrait.tsx";
import { CampaignCard } from "../campaign/campaign-card.tsx";
import { Story } from "../campaign/story.tsx";
import { LessonComplete } from "../choices/lesson-complete.tsx";
import { OpenedNote } from "../choices/opened-note.tsx";
import { enemyCodex } from "../codex/codexes.ts";
import { Badge } from "../party/badge.tsx";
import { showBoardOf } from "../records/board-query.ts";
import { SaveStatus, useStoredRun } from "../records/save-status.tsx";
import { RankStatus } from "../records/rank-status.tsx";
import { RouteCard } from "../route/route.tsx";
import { fightsIn } from "../route/steps.ts";
import { BuildSummary } from "./build-summary.tsx";
import { DamageDealt, DamageTaken, Histogram } from "./charts.tsx";
import { CorrectionOffer, TipNote } from "./coaching.tsx";
import { summaryStats, tallyOf } from "./summary-stats.ts";
import { NextSteps } from "./next-steps.tsx";
import { healthBarsIn, rankOf } from "../../../shared/stats/rank.ts";
import { expeditionTip, tipFor } from "./tip.ts";

/** The results open late, so that the last hit plays out and a player who is still pressing activates nothing. */
const RESULTS_DELAY_MS = 1600;

interface Ended {
  readonly room: Room;
  readonly run: RunTally;
}

function TutorialComplete({ room, run }: Ended): JSX.Element {
  const { mode } = settings.value;
  const [hero] = run.heroes;
  return (
    <Banner class="tutorial-complete">
      <Icon name="anchor" />
      <h1>{t("results.tutorialComplete")}</h1>
      {storyLines(mode, "before").length > 0 ? (
        <Story mode={mode} part="before" />
      ) : (
        <p>{findMessage(`modes.${mode}.about`)}</p>
      )}
      {hero && <CorrectionOffer hero={hero} party={room.party} />}
      <div class="row">
        <Button kind="primary" first onClick={playChosenMode}>
          {t("results.start", { mode: modeName(mode) })}
        </Button>
        <Button onClick={leaveRoom}>{t("menus.toTitle")}</Button>
      </div>
    </Banner>
  );
}

interface FighterTabsProps {
  readonly fighters: readonly Fighter[];
  readonly shown: number;
  readonly show: (index: number) => void;
}

function FighterTabs({ fighters, shown, show }: FighterTabsProps): JSX.Element {
  return (
    <div class="choice" role="group" aria-label={t("results.hero")}>
      {fighters.map((each, index) => (
        <button key={index} type="button" aria-pressed={index === shown} onClick={() => show(index)}>
          <Badge seat={each.seat} />
          <span class={index === shown ? undefined : "unseen"}>
            <bdi>{seatName(each)}</bdi>
            {each.left && ` · ${t("results.left")}`}
          </span>
        </button>
      ))}
    </div>
  );
}

function Report({
  room,
  run,
  rules,
  played,
}: Ended & { readonly rules: Rules; readonly played: RunInfo }): JSX.Element {
  const { party } = room;
  const { fighters = [] } = played;
  const ownIndex = fighters.findIndex(({ seat, left }) => seat === room.seat && !left);
  const [index, show] = useState(Math.max(0, ownIndex));
  const fighter = fighters[index];
  const hero = fighter && tallyOf(fighter, run);
  // The hero in a seat that its player left may be a later player's.
  const last = fighter?.left ? undefined : scene.heroes.value.find(({ id }) => id === hero?.id);
  const { build, stats = rules.hero } = last ?? {};
  const hasGrowth = scene.hasGrowth.value;
  const maxHp = build ? attributesOf(build, rules, stats).maxHp : stats.hp;
  const { value: roomView } = scene.room;
  const { value: level } = runLevel;
  const fights = level ? healthBarsIn(level) : Math.max(1, roomView ? fightsIn(roomView) : run.round);
  const stored = useStoredRun(party);
  const ranked = stored.value?.rank === undefined ? undefined : stored.value;
  // The leaderboard opens on this run's board, however the player gets there.
  useEffect(() => ranked && showBoardOf(ranked), [ranked?.id]);
  return (
    <Menu class={`page results ${run.outcome} ${hasGrowth ? "with-upgrades" : ""}`}>
      <header>
        <h1>{t(`results.outcome.${run.outcome ?? "lost"}`)}</h1>
        <span class="rule" />
        {fighters.length > 1 && <FighterTabs fighters={fighters} shown={index} show={show} />}
        <p class="muted">
          {[runModeName(played.mode), ...optionNames(played.options)].join(" · ")} ·{" "}
          {t(`names.difficulty.${played.difficulty}`)}
          {played.start && ` · ${startLabel(played.mode, played.start)}`}
          {played.daily && ` · ${t("modes.expedition.daily")} ${played.daily}`}
          {fighter && ` · ${loadoutName(loadoutOf(fighter))}`}
        </p>
      </header>
      <RankStatus party={party} outcome={run.outcome} stored={stored.value} />
      <OpenedNote room={room} />
      {hero && (
        <div class="page-body">
          <section class="card summary">
            <Portrait kind="hero" phase="past" seat={fighter.seat} {...loadoutOf(fighter)} />
            <p class="rank">
              <span>{t("results.rank")}</span>
              <strong>{rankOf(hero, run.outcome, maxHp * fights)}</strong>
            </p>
            <StatList stats={summaryStats(run, hero, rules, roomView)} />
          </section>
          <CampaignCard room={room} played={played} fighter={fighter} />
          {roomView && <RouteCard room={roomView} won={run.outcome === "won"} />}
          <Histogram hero={hero} windows={rules.beat} />
          {hasGrowth && <DamageDealt hero={hero} />}
          <DamageTaken hero={hero} />
          {build && <BuildSummary build={build} />}
          {hero.standInSeconds >= 1 && (
            <p class="notes muted">{t("results.stoodIn", { seconds: Math.round(hero.standInSeconds) })}</p>
          )}
          {index === ownIndex && (
            <div class="notes">
              <TipNote tip={(roomView ? expeditionTip : tipFor)(run, hero, maxHp, build)} />
              <CorrectionOffer hero={hero} party={party} />
            </div>
          )}
        </div>
      )}
      <NextSteps room={room} played={played}>
        <SaveStatus party={party} stored={stored} />
      </NextSteps>
    </Menu>
  );
}

/** The results that have been shown once. Returning to them from another screen has no delay. */
const shownBefore = new WeakSet<RunTally>();

export function Results({ room }: { readonly room: Room }): JSX.Element | undefined {
  const { result, party } = room;
  const [isShown, setShown] = useState(result !== undefined && shownBefore.has(result));
  const defeated = result?.outcome === "won" ? (MODES.find(party.run?.mode ?? "")?.enemies ?? []) : [];
  const delayMs = Math.max(RESULTS_DELAY_MS, ...defeated.map((id) => enemyCodex(id).deathMs ?? 0));
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), delayMs);
    return () => clearTimeout(timer);
  }, [delayMs]);
  const { value: rules } = scene.rules;
  if (!isShown || !result || !rules || !party.run) return undefined;
  shownBefore.add(result);
  const taught = subjectOfLesson(party.run.mode);
  if (taught && room.seat !== undefined) return <LessonComplete part={taught} />;
  if (isPracticeRun(party.run.mode) && room.seat !== undefined) return <TutorialComplete room={room} run={result} />;
  return <Report room={room} run={result} rules={rules} played={party.run} />;
}
