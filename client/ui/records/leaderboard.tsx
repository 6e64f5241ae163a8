import "./rank-status.css";
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { HEROES, WEAPONS } from "../../../content/catalog.ts";
import { ranksByRounds } from "../../../content/ranking.ts";
import type { Loadout } from "../../../shared/content/catalog.ts";
import { hasDailyRoute } from "../../app/modes.ts";
import { closeMenu, openMenu } from "../../app/navigation.ts";
import { pickableName, typeName } from "../../text/choices.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { DifficultyChoice } from "../base/difficulty-choice.tsx";
import { ButtonGroup } from "../base/fields.tsx";
import { Icon } from "../base/icon.tsx";
import { Page } from "../base/menu.tsx";
import { ModeChoice } from "../base/mode-choice.tsx";
import { PageButtons } from "../base/page-buttons.tsx";
import { useFetched } from "../base/use-fetched.ts";
import { OptionFilters } from "../choices/options.tsx";
import { changeBoardQuery, boardQuery, fetchBoardPage, VIEWS, type LeaderboardPage } from "./board-query.ts";
import { RunList } from "./run-list.tsx";

const PARTIES = ["1", "2", "3", "4"] as const;
const ROUTES = ["random", "daily"] as const;

/** Names the board that is shown, with buttons for the boards of other days or rules. */
function BoardSteps({ boards, index, isDaily, rulesVersion }: LeaderboardPage): JSX.Element | false {
  const board = boards[index];
  if (!board || (boards.length === 1 && !isDaily)) return false;
  const rules =
    board.rulesVersion !== rulesVersion && t("records.otherRules", { version: board.rulesVersion.slice(0, 6) });
  const name = [board.daily && t("records.daily", { date: board.daily }), rules].filter(Boolean).join(" · ");
  const step = (label: string, by: number): JSX.Element | undefined =>
    boards[index + by] && (
      <Button onClick={() => changeBoardQuery({ isDaily, board: boards[index + by] })}>{label}</Button>
    );
  return (
    <div class="row board-steps">
      <strong role="status">{name || t("records.currentRules")}</strong>
      {step(t("records.earlier"), 1)}
      {step(t("records.later"), -1)}
    </div>
  );
}

/** Steps through the heroes or the weapons, since a row of them all would take the list's room. */
function PartFilter({ type, ids }: { readonly type: keyof Loadout; readonly ids: readonly string[] }): JSX.Element {
  const id = boardQuery.value[type];
  const steps = [undefined, ...ids];
  const step = (by: number, icon: "back" | "forward"): JSX.Element => (
    <button
      type="button"
      aria-label={t(`records.step.${icon}`, { type: typeName(type) })}
      onClick={() => changeBoardQuery({ [type]: steps.at((steps.indexOf(id) + by) % steps.length) })}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="choice part-filter" role="group" aria-label={typeName(type)}>
      {step(-1, "back")}
      <strong role="status">{id === undefined ? t(`records.any.${type}`) : pickableName({ type, id })}</strong>
      {step(1, "forward")}
    </div>
  );
}

function Filters({ isDaily }: { readonly isDaily: boolean | undefined }): JSX.Element {
  const { mode, difficulty, party, options } = boardQuery.value;

  return (
    <div class="row filters">
      <ModeChoice value={mode} onChange={(mode) => changeBoardQuery({ mode })} />
      <OptionFilters mode={mode} value={options} onChange={(options) => changeBoardQuery({ options })} />
      {hasDailyRoute(mode) && (
        <ButtonGroup
          label={t("modes.expedition.route")}
          options={ROUTES}
          nameOf={(id) => t(`modes.expedition.routeChoice.${id}`)}
          value={isDaily ? "daily" : "random"}
          onChange={(route) => changeBoardQuery({ isDaily: route === "daily" })}
        />
      )}
      <DifficultyChoice value={difficulty} onChange={(difficulty) => changeBoardQuery({ difficulty })} />
      <ButtonGroup
        label={t("records.partySize")}
        options={PARTIES}
        nameOf={(size) => (size === "1" ? t("records.solo") : size)}
        value={PARTIES[party - 1] ?? "1"}
        onChange={(size) => changeBoardQuery({ party: Number(size) })}
      />
      <PartFilter type="hero" ids={HEROES.ids} />
      <PartFilter type="weapon" ids={WEAPONS.ids} />
    </div>
  );
}

export function Leaderboard(): JSX.Element {
  const now = boardQuery.value;
  const { view, mode, board, pages, own } = now;
  const { value: listing, failed } = useFetched(useCallback(() => fetchBoardPage(now), [now]));
  const { runs, next } = listing ?? {};
  const isOwnFurtherDown = runs && own?.rank && own.rank > (runs.at(-1)?.rank ?? 0);
  const views = (
    <ButtonGroup
      label={t("records.view")}
      options={VIEWS}
      nameOf={(id) => t(`records.views.${id}`)}
      value={view}
      onChange={(view) => changeBoardQuery({ view })}
    />
  );
  return (
    <Page class="leaderboard" title={t("menus.leaderboard")} onBack={closeMenu} aside={views}>
      {view === "board" && <Filters isDaily={listing?.isDaily ?? now.isDaily} />}
      <section key={pages.length} class="card" aria-label={t(`records.views.${view}`)}>
        <RunList
          runs={isOwnFurtherDown ? [...runs, own] : runs}
          ownId={own?.id}
          failed={failed}
          empty={view === "board" ? t("records.emptyBoard") : t("records.emptyHistory")}
          onWithdrawn={() => changeBoardQuery({ pages })}
        />
      </section>
      <footer class="row">
        {listing && <BoardSteps {...listing} />}
        {view === "history" && (
          <Button onClick={() => openMenu("myData")}>
            <Icon name="locked" />
            {t("myData.open")}
          </Button>
        )}
        <small class="muted">
          {view === "board" ? t(`records.ranking.${ranksByRounds(mode) ? "rounds" : "time"}`) : t("myData.reminder")}
        </small>
        <PageButtons pages={pages} next={next} onTurn={(turned) => changeBoardQuery({ board, own, pages: turned })} />
      </footer>
    </Page>
  );
}
