import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { DIFFICULTIES, MODES, type Difficulty, type Mode } from "../../../shared/protocol/names.ts";
import { ranksByRounds, type BoardName } from "../../../shared/protocol/runs.ts";
import { serverUrl } from "../../address.ts";
import { guestToken } from "../../app/guest.ts";
import { closeMenu, openMenu } from "../../app/navigation.ts";
import { fetchBoard, fetchHistory } from "../../net/api.ts";
import { settings } from "../../settings/settings.ts";
import { text } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Choice } from "../base/fields.tsx";
import { Icon } from "../base/icon.tsx";
import { Page } from "../base/menu.tsx";
import { useFetched } from "../base/use-fetched.ts";
import { RunList, type ListedRun } from "./run-list.tsx";

const VIEWS = ["board", "history"] as const;
const PARTIES = ["1", "2", "3", "4"] as const;

interface Asked {
  readonly view: (typeof VIEWS)[number];
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly party: (typeof PARTIES)[number];
  /** Undefined for today's rules and any seed. */
  readonly board?: BoardName | undefined;
  /** The cursors of the pages turned so far. */
  readonly pages: readonly string[];
}

interface Listing {
  readonly runs: readonly ListedRun[];
  readonly next: string | undefined;
  /** Those besides the one of today's rules. */
  readonly boards: readonly BoardName[];
}

const chosenMode = computed(() => settings.value.mode);
const chosenDifficulty = computed(() => settings.value.difficulty);

/** It outlives the screen, so that coming back from a replay finds the same page. */
const asked = signal<Asked>({
  view: "board",
  mode: chosenMode.peek(),
  difficulty: chosenDifficulty.peek(),
  party: "1",
  pages: [],
});

function ask(change: Partial<Asked>): void {
  asked.value = { ...asked.peek(), board: undefined, pages: [], ...change };
}

// It opens on the board of what the player has chosen to play.
effect(() => ask({ mode: chosenMode.value, difficulty: chosenDifficulty.value }));

async function fetchListing({ view, mode, difficulty, party, board, pages }: Asked): Promise<Listing> {
  const after = pages.at(-1);
  if (view === "history") {
    const { runs, next } = await fetchHistory(serverUrl(), guestToken.peek(), { after });
    return { runs, next, boards: [] };
  }
  const usual = await fetchBoard(serverUrl(), { mode, difficulty, party, after: board ? undefined : after });
  const { entries, next } = board ? await fetchBoard(serverUrl(), { mode, difficulty, party, after, ...board }) : usual;
  const boards = usual.boards.filter(({ rulesVersion, daily }) => daily ?? rulesVersion !== usual.rulesVersion);
  return { runs: entries, next, boards };
}

/** Steps round the daily boards and those of earlier rules. */
function BoardSwitch({ boards }: Pick<Listing, "boards">): JSX.Element {
  const words = text.value.records;
  const { board } = asked.value;
  const index = boards.findIndex((each) => each.rulesVersion === board?.rulesVersion && each.daily === board.daily);
  const other = board && (board.daily ? words.daily(board.daily) : words.otherRules(board.rulesVersion.slice(0, 6)));
  return (
    <Button onClick={() => ask({ board: boards[index + 1] })}>
      <Icon name="retry" />
      <span aria-live="polite">{other ?? words.currentRules}</span>
    </Button>
  );
}

function Filters(): JSX.Element {
  const { records: words, names, menus } = text.value;
  const { mode, difficulty, party } = asked.value;
  const sizes = { 1: words.solo, 2: "2", 3: "3", 4: "4" };
  return (
    <div class="row filters">
      <Choice label={words.mode} options={MODES} names={names.mode} value={mode} onChange={(mode) => ask({ mode })} />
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
        value={party}
        onChange={(party) => ask({ party })}
      />
    </div>
  );
}

export function Leaderboard(): JSX.Element {
  const { records: words, myData } = text.value;
  const now = asked.value;
  const { view, mode, board, pages } = now;
  const { value: listing, failed } = useFetched(useCallback(() => fetchListing(now), [now]));
  const next = listing?.next === pages.at(-1) ? undefined : listing?.next;
  const views = (
    <Choice label={words.view} options={VIEWS} names={words.views} value={view} onChange={(view) => ask({ view })} />
  );
  return (
    <Page class="leaderboard" title={text.value.menus.leaderboard} onBack={closeMenu} aside={views}>
      {view === "board" && <Filters />}
      <section key={pages.length} class="card" aria-label={words.views[view]}>
        <RunList
          runs={listing?.runs}
          failed={failed}
          empty={view === "board" ? words.emptyBoard : words.emptyHistory}
          onWithdrawn={() => ask({ pages })}
        />
      </section>
      <footer class="row">
        {listing && listing.boards.length > 0 && <BoardSwitch boards={listing.boards} />}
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
          onClick={() => ask({ board, pages: pages.slice(0, -1) })}
        >
          <Icon name="back" />
        </Button>
        <Button label={words.next} disabled={!next} onClick={() => next && ask({ board, pages: [...pages, next] })}>
          <Icon name="forward" />
        </Button>
      </footer>
    </Page>
  );
}
