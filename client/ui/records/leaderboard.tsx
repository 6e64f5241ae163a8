import "./standing.css";
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { DIFFICULTIES, MODES } from "../../../shared/protocol/names.ts";
import { ranksByRounds } from "../../../shared/protocol/runs.ts";
import { closeMenu, openMenu } from "../../app/navigation.ts";
import { text } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Choice } from "../base/fields.tsx";
import { Icon } from "../base/icon.tsx";
import { Page } from "../base/menu.tsx";
import { useFetched } from "../base/use-fetched.ts";
import { ask, asked, fetchListing, VIEWS, type Listing } from "./board-choice.ts";
import { RunList } from "./run-list.tsx";

const PARTIES = ["1", "2", "3", "4"] as const;
const ROUTES = ["random", "daily"] as const;

/** Names the board on show, and steps to those of earlier days or rules. */
function BoardSteps({ boards, index, isDaily, rulesVersion }: Listing): JSX.Element | false {
  const words = text.value.records;
  const board = boards[index];
  if (!board || (boards.length === 1 && !isDaily)) return false;
  const rules = board.rulesVersion !== rulesVersion && words.otherRules(board.rulesVersion.slice(0, 6));
  const name = [board.daily && words.daily(board.daily), rules].filter(Boolean).join(" · ");
  const step = (label: string, by: number): JSX.Element | undefined =>
    boards[index + by] && <Button onClick={() => ask({ isDaily, board: boards[index + by] })}>{label}</Button>;
  return (
    <div class="row board-steps">
      <strong role="status">{name || words.currentRules}</strong>
      {step(words.earlier, 1)}
      {step(words.later, -1)}
    </div>
  );
}

function Filters({ isDaily }: { readonly isDaily: boolean | undefined }): JSX.Element {
  const { records: words, names, menus, expedition } = text.value;
  const { mode, difficulty, party } = asked.value;
  const sizes = { 1: words.solo, 2: "2", 3: "3", 4: "4" };
  return (
    <div class="row filters">
      <Choice label={words.mode} options={MODES} names={names.mode} value={mode} onChange={(mode) => ask({ mode })} />
      {mode === "expedition" && (
        <Choice
          label={expedition.route}
          options={ROUTES}
          names={expedition.routeChoice}
          value={isDaily ? "daily" : "random"}
          onChange={(route) => ask({ isDaily: route === "daily" })}
        />
      )}
      <Choice
        label={menus.difficulty}
        options={DIFFICULTIES}
        names={names.difficulty}
        value={difficulty}
        onChange={(difficulty) => ask({ difficulty })}
      />
      <Choice
        label={words.partySize}
        options={PARTIES}
        names={sizes}
        value={PARTIES[party - 1] ?? "1"}
        onChange={(size) => ask({ party: Number(size) })}
      />
    </div>
  );
}

export function Leaderboard(): JSX.Element {
  const { records: words, myData } = text.value;
  const now = asked.value;
  const { view, mode, board, pages, own } = now;
  const { value: listing, failed } = useFetched(useCallback(() => fetchListing(now), [now]));
  const { runs, next } = listing ?? {};
  const isOwnFurtherDown = runs && own?.rank && own.rank > (runs.at(-1)?.rank ?? 0);
  const views = (
    <Choice label={words.view} options={VIEWS} names={words.views} value={view} onChange={(view) => ask({ view })} />
  );
  return (
    <Page class="leaderboard" title={text.value.menus.leaderboard} onBack={closeMenu} aside={views}>
      {view === "board" && <Filters isDaily={listing?.isDaily ?? now.isDaily} />}
      <section key={pages.length} class="card" aria-label={words.views[view]}>
        <RunList
          runs={isOwnFurtherDown ? [...runs, own] : runs}
          ownId={own?.id}
          failed={failed}
          empty={view === "board" ? words.emptyBoard : words.emptyHistory}
          onWithdrawn={() => ask({ pages })}
        />
      </section>
      <footer class="row">
        {listing && <BoardSteps {...listing} />}
        {view === "history" && (
          <Button onClick={() => openMenu("myData")}>
            <Icon name="locked" />
            {myData.open}
          </Button>
        )}
        <small class="muted">
          {view === "board" ? words.ranking[ranksByRounds(mode) ? "rounds" : "time"] : myData.reminder}
        </small>
        <Button
          label={words.previous}
          disabled={pages.length === 0}
          onClick={() => ask({ board, own, pages: pages.slice(0, -1) })}
        >
          <Icon name="back" />
        </Button>
        <Button
          label={words.next}
          disabled={!next}
          onClick={() => next && ask({ board, own, pages: [...pages, next] })}
        >
          <Icon name="forward" />
        </Button>
      </footer>
    </Page>
  );
}
