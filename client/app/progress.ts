import { batch, computed, effect, signal } from "@preact/signals";
import { currentLevel, isUnlocked, isWon, levelAfter, levelNumber } from "../../content/campaign.ts";
import { CATALOG } from "../../content/catalog.ts";
import { conditionOf, keyOfPickable, UNLOCKS, unlocksEarned, type Pickable } from "../../content/unlocks.ts";
import {
  NO_PROGRESS,
  progressSchema,
  withAward,
  type Award,
  type CampaignProgress,
  type Medal,
} from "../../shared/campaign/progress.ts";
import type { Level } from "../../shared/levels/level.ts";
import type { Mode } from "../../shared/protocol/names.ts";
import type { RunInfo } from "../../shared/protocol/party.ts";
import { serverUrl } from "../address.ts";
import { deleteProgress, fetchProgress } from "../net/api.ts";
import { changeSettings, settings } from "../settings/settings.ts";
import { onStoredElsewhere, readStored, writeStored } from "../settings/storage.ts";
import { guestToken } from "./guest.ts";
import { room, type Room } from "./room.ts";

/** Holds the server's last answer, so that the menus are right before the next one comes. */
const KEY = "anchor.progress";

const readCopy = (): CampaignProgress => progressSchema.safeParse(readStored("localStorage", KEY)).data ?? NO_PROGRESS;

const stored = signal(readCopy());

interface SeenAward extends Pick<RunInfo, "mode" | "difficulty"> {
  readonly runKey: string;
  readonly award: Award;
  readonly newMedals: readonly Medal[];
  readonly newUnlocks: readonly Pickable[];
}

/** The awards of the runs that have ended on this page. They count at once, however long the server takes to store them. */
const seenAwards = signal<readonly SeenAward[]>([]);

export const progress = computed(() =>
  seenAwards.value.reduce((sum, { mode, difficulty, award }) => withAward(sum, mode, difficulty, award), stored.value),
);

export const isOpen = (mode: Mode): boolean => settings.value.allOpen || isUnlocked(progress.value, mode);

/** The keys of the heroes, weapons and arenas that have opened for this player. */
export const openedKeys = computed(() =>
  (settings.value.allOpen ? UNLOCKS : unlocksEarned(progress.value)).map(keyOfPickable),
);

/** Whether the player may choose it in a run of their own. */
export const isEarned = (pickable: Pickable): boolean =>
  !conditionOf(pickable) || openedKeys.value.includes(keyOfPickable(pickable));

/** How many of a level's stages, from its first, may be practised. */
export const stagesOpenIn = ({ id, stages }: Level): number =>
  settings.value.allOpen ? stages.length : Math.min(stages.length, (progress.value.levels[id]?.stage ?? -1) + 1);

const runKeyOf = ({ party, session }: Room): string => `${session.seatToken}/${party.runNumber}`;

const seenAwardIn = (here: Room): SeenAward | undefined =>
  seenAwards.value.find(({ runKey }) => runKey === runKeyOf(here));

export const newUnlocksIn = (here: Room): readonly Pickable[] => seenAwardIn(here)?.newUnlocks ?? [];

/** The medals that the room's last run was the first to earn for this player. */
export const newMedalsIn = (here: Room): readonly Medal[] => seenAwardIn(here)?.newMedals ?? [];

const ownAwardIn = ({ party, seat }: Room): Award | undefined =>
  party.run?.fighters?.find((fighter) => fighter.seat === seat && !fighter.left)?.award;

function store(answer: CampaignProgress): void {
  writeStored("localStorage", KEY, answer);
  stored.value = answer;
}

let latestRequest = 0;

/** Asks the server again. If it cannot be reached, the last answer stands. */
export function refreshProgress(): void {
  const request = ++latestRequest;
  fetchProgress(serverUrl(), guestToken.peek()).then(
    (answer) => request === latestRequest && store(answer),
    () => undefined,
  );
}

/** Keeps the title's Play button off a level, hero, weapon or arena that has just been locked. */
export function dropLockedChoices(): void {
  const chosen = settings.peek();
  if (!isOpen(chosen.mode)) changeSettings({ mode: currentLevel(progress.peek()) });
  for (const type of ["hero", "weapon"] as const)
    if (!isEarned({ type, id: chosen[type] })) changeSettings({ [type]: CATALOG.defaultLoadout[type] });
  const kept = Object.entries(chosen.options).filter(([type, id]) => isEarned({ type, id }));
  if (kept.length < Object.keys(chosen.options).length) changeSettings({ options: Object.fromEntries(kept) });
}

/** Rejects with a `RefusedError`. */
export async function eraseProgress(): Promise<void> {
  await deleteProgress(serverUrl(), guestToken.peek());
  latestRequest++;
  batch(() => {
    store(NO_PROGRESS);
    seenAwards.value = [];
  });
  dropLockedChoices();
}

function noteAward(here: Room | undefined): void {
  const [award, run] = [here && ownAwardIn(here), here?.party.run];
  if (!here || !run || !award || seenAwards.peek().some(({ runKey }) => runKey === runKeyOf(here))) return;
  const { mode, difficulty } = run;
  const before = progress.peek().levels[mode]?.medals ?? [];
  const newMedals = award.medals.filter((medal) => !before.includes(medal));
  const newUnlocks = unlocksEarned(withAward(progress.peek(), mode, difficulty, award)).filter(
    (each) => !isEarned(each),
  );
  seenAwards.value = [...seenAwards.peek(), { runKey: runKeyOf(here), mode, difficulty, award, newMedals, newUnlocks }];
  const next = levelAfter(mode)?.id;
  // The title's Play button goes on with the campaign.
  const isFollowingCampaign = levelNumber(settings.peek().mode) > 0 && award.medals.includes("win");
  if (next && isFollowingCampaign && !isWon(progress.peek(), next)) changeSettings({ mode: next });
}

export function followProgress(): void {
  onStoredElsewhere(KEY, () => (stored.value = readCopy()));
  room.subscribe(noteAward);
  const savedRunId = computed(() => {
    const save = room.value?.party.save;
    return save?.state === "saved" && room.value && ownAwardIn(room.value) ? save.runId : undefined;
  });
  guestToken.subscribe(refreshProgress);
  effect(() => void (savedRunId.value && refreshProgress()));
}
