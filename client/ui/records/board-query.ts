import { computed, effect, signal } from "@preact/signals";
import { usableOptions } from "../../../content/mode-options.ts";
import type { Loadout } from "../../../shared/content/catalog.ts";
import type { Difficulty, Mode } from "../../../shared/protocol/names.ts";
import type { BoardName, ModeOptions, RunWithRank } from "../../../shared/protocol/runs.ts";
import { serverUrl } from "../../address.ts";
import { guestToken } from "../../app/guest.ts";
import { hasDailyRoute } from "../../app/modes.ts";
import { fetchBoard, fetchHistory } from "../../net/api.ts";
import { settings } from "../../settings/settings.ts";

export const VIEWS = ["board", "history"] as const;

/** A hero or a weapon narrows the board to the runs in which every player had it. */
export interface BoardQuery extends Partial<Loadout> {
  readonly view: (typeof VIEWS)[number];
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly party: number;
  /** Those that the mode lacks are passed over. */
  readonly options?: ModeOptions | undefined;
  /** Undefined until the visitor chooses. Until then the newest daily board is shown if the regular board is empty. */
  readonly isDaily?: boolean | undefined;
  /** Undefined means the newest board. */
  readonly board?: BoardName | undefined;
  /** The cursors of the pages turned so far. */
  readonly pages: readonly string[];
  /** The visitor's own run, whose rank they opened the board to see. */
  readonly own?: RunWithRank | undefined;
}

export interface LeaderboardPage {
  readonly runs: readonly RunWithRank[];
  readonly next: string | undefined;
  /** All boards of the kind that is shown, daily or regular, the newest first. */
  readonly boards: readonly BoardName[];
  /** The index in `boards` of the board that is shown. */
  readonly index: number;
  readonly isDaily: boolean;
  /** The server's current rules version. */
  readonly rulesVersion?: string;
}

const chosenMode = computed(() => settings.value.mode);
/** As text, because every reading of the stored settings makes a new object. */
const chosenOptions = computed(() => JSON.stringify(settings.value.options));
const chosenDifficulty = computed(() => settings.value.difficulty);

/** This is kept outside the component, so that returning from a replay shows the same page. */
export const boardQuery = signal<BoardQuery>({
  view: "board",
  mode: chosenMode.peek(),
  difficulty: chosenDifficulty.peek(),
  party: 1,
  pages: [],
});

export function changeBoardQuery(change: Partial<BoardQuery>): void {
  boardQuery.value = { ...boardQuery.peek(), board: undefined, own: undefined, pages: [], ...change };
}

// The leaderboard opens on the mode, options and difficulty that the player has chosen or last played.
effect(() =>
  changeBoardQuery({
    mode: chosenMode.value,
    difficulty: chosenDifficulty.value,
    options: JSON.parse(chosenOptions.value) as ModeOptions,
  }),
);

export function showBoardOf(run: RunWithRank): void {
  const { mode, difficulty, party, rulesVersion, daily, options } = run;
  const board = run.rank ? { rulesVersion, daily } : undefined;
  const whole = { view: "board", mode, difficulty, party, options, hero: undefined, weapon: undefined } as const;
  changeBoardQuery({ ...whole, isDaily: daily !== undefined, board, own: run });
}

export async function fetchBoardPage({
  view,
  mode,
  difficulty,
  party,
  pages,
  ...chosen
}: BoardQuery): Promise<LeaderboardPage> {
  const after = pages.at(-1);
  if (view === "history") {
    const { runs, next } = await fetchHistory(serverUrl(), guestToken.peek(), { after });
    return { runs, next, boards: [], index: 0, isDaily: false };
  }
  const options = Object.entries(usableOptions(mode, chosen.options) ?? {}).map(
    ([name, value]) => [name, String(value)] as const,
  );
  const { hero, weapon } = chosen;
  const filter = { ...Object.fromEntries(options), mode, difficulty, party: String(party), hero, weapon };
  const usual = await fetchBoard(serverUrl(), filter);
  const { rulesVersion } = usual;
  const days = usual.boards.filter(({ daily }) => daily);
  const isDaily = hasDailyRoute(mode) && (chosen.isDaily ?? (usual.entries.length === 0 && days.length > 0));
  const earlier = usual.boards.filter((each) => !each.daily && each.rulesVersion !== rulesVersion);
  const today = { rulesVersion, daily: new Date().toISOString().slice(0, 10) };
  const boards = isDaily ? (days.length > 0 ? days : [today]) : [{ rulesVersion }, ...earlier];
  const board = chosen.board ?? boards[0];
  const index = boards.findIndex((each) => each.rulesVersion === board?.rulesVersion && each.daily === board.daily);
  const isUsual = !isDaily && index === 0 && !after;
  const { entries, next } = isUsual ? usual : await fetchBoard(serverUrl(), { ...filter, after, ...board });
  return { runs: entries, next, boards, index, isDaily, rulesVersion };
}
