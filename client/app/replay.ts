import { batch, signal } from "@preact/signals";
import { RecordingError } from "../../shared/replay/error.ts";
import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { heroIdOfSeat } from "../../shared/protocol/names.ts";
import type { Bytes } from "../../shared/replay/container.ts";
import { Recording } from "../../shared/replay/recording.ts";
import { fetchRecording, readRecording, failureOf, type ReplayFailure } from "../replay/download.ts";
import { ReplayPlayer } from "../replay/replay-player.ts";
import { awaitLevel } from "./loading.ts";
import { navigateOver, route } from "./navigation.ts";
import { followedHeroId, stageOpened } from "./stage.ts";

export const replay = signal<ReplayPlayer>();
/** Why the replay page has nothing to play. `noFile` means that it is waiting for a file to be opened. */
export const replayError = signal<ReplayFailure | "noFile">();

/** The ids of the content that the recording needs and this version lacks, when that is the error. */
export const missingContent = signal<readonly string[]>([]);

/** Counts the loads that were started or cancelled, so that a slow load cannot replace a later one. */
let loads = 0;

function clear(error?: ReplayFailure | "noFile", missing: readonly string[] = []): void {
  loads++;
  batch(() => {
    replay.value = undefined;
    replayError.value = error;
    missingContent.value = missing;
  });
}

export const failReplay = (error: unknown): void =>
  clear(failureOf(error), error instanceof RecordingError ? error.missing : []);

/** The address may name a moment, `t` in seconds, and a `hero` to follow. */
async function load(source: Promise<Bytes | ReplayFailure>): Promise<void> {
  clear();
  const mine = loads;
  const query = new URLSearchParams(location.search);
  try {
    const [file] = await Promise.all([source, stageOpened]);
    if (typeof file === "string") return mine === loads ? clear(file) : undefined;
    const player = new ReplayPlayer(await Recording.open(file));
    await awaitLevel(player.spec.level ?? player.spec.mode, () => mine === loads);
    await player.seek((Number(query.get("t")) || 0) * TICKS_PER_SECOND);
    if (mine !== loads) return;
    followedHeroId.value = player.seats
      .map(({ seat }) => heroIdOfSeat(seat))
      .find((id) => id === Number(query.get("hero")));
    replay.value = player;
  } catch (error) {
    if (mine === loads) failReplay(error);
  }
}

export function loadReplay(): void {
  const to = route.peek();
  if (to.page !== "replay") clear();
  else if (to.id === undefined) clear("noFile");
  else void load(fetchRecording(to.id));
}

export function openReplay(id?: string): void {
  navigateOver({ page: "replay", id });
}

/** Plays a local file without uploading it. */
export function openReplayFile(file: Blob): void {
  openReplay();
  void load(readRecording(file));
}

export function seekReplay(player: ReplayPlayer, tick: number): void {
  player.seek(tick).catch((error: unknown) => replay.peek() === player && failReplay(error));
}

export function followReplayRoute(): void {
  route.subscribe(loadReplay);
}
