import { InvalidArgumentError, Option, type Command } from "commander";
import { CATALOG, HEROES, WEAPONS } from "../../content/catalog.ts";
import type { Level } from "../../shared/levels/level.ts";
import type { RunDescription } from "../../shared/protocol/lab.ts";
import type { Mode } from "../../shared/protocol/names.ts";
import { MAX_BPM, METERS, MIN_BPM, type BeatsPerBar } from "../../shared/time/tempo-map.ts";
import { choiceOf, type RunChoice, type RunOverrides } from "../balance/run-choice.ts";
import { oneOf } from "./flags.ts";
import { optionFlags } from "./option-flags.ts";

/** The values of the flags that `addRunFlags` adds. */
export interface RunFlags {
  readonly level?: string;
  readonly stage?: string;
  readonly bpm?: number;
  readonly song?: string;
  readonly beatsPerBar?: BeatsPerBar;
  readonly hero?: string;
  readonly weapon?: string;
}

function parseBpm(text: string): number {
  if (/^\d+(?:\.\d+)?$/.test(text) && Number(text) >= MIN_BPM && Number(text) <= MAX_BPM) return Number(text);
  throw new InvalidArgumentError(`Give a tempo from ${MIN_BPM} to ${MAX_BPM} BPM.`);
}

const parseMeter = (text: string): number => Number(oneOf(METERS.map(String))(text));

export const levelFlag = (): Option =>
  new Option("--level <file>", "a level file, in place of --mode").conflicts("mode");

/** Adds the flags that choose a mode's options, a level file, its first stage, a tempo, a hero and a weapon. */
export function addRunFlags(command: Command): Command {
  const { hero, weapon } = CATALOG.defaultLoadout;
  const bpm = new Option("--bpm <n>", `a steady tempo from ${MIN_BPM} to ${MAX_BPM}, in place of the mode's own`);
  for (const option of optionFlags()) command.addOption(option);
  return command
    .addOption(levelFlag())
    .option("--stage <goal>", "start a level at the stage with this goal")
    .addOption(bpm.argParser(parseBpm).conflicts("song"))
    .option("--song <file.json>", 'a list of beat times, {"beats": [ms, …]}, in place of the mode\'s tempo')
    .option("--beats-per-bar <n>", `${METERS.join(" or ")}, in place of the song's or the mode's`, parseMeter)
    .option("--hero <id>", `${HEROES.ids.join(", ")} (default: ${hero})`, oneOf(HEROES.ids))
    .option("--weapon <id>", `${WEAPONS.ids.join(", ")} (default: ${weapon})`, oneOf(WEAPONS.ids));
}

// The readers of levels and songs are imported only when needed, because loading zod is a fifth of a start.
export const loadLevelFlag = async ({ level }: RunFlags): Promise<Level | undefined> =>
  level === undefined ? undefined : (await import("../levels/read.ts")).loadLevel(level);

/** Reads the files that the flags name. A bad file rejects with an error that makes the command exit 2. */
export async function loadOverrides(flags: RunFlags): Promise<RunOverrides> {
  const { level: levelFile, song: songFile, bpm, beatsPerBar, hero, weapon } = flags;
  const level = await loadLevelFlag(flags);
  const song = songFile === undefined ? undefined : await (await import("./song-file.ts")).loadSong(songFile);
  const tempo = (song ?? bpm ?? beatsPerBar) ? { ...song, bpm, ...(beatsPerBar && { beatsPerBar }) } : undefined;
  const usual = CATALOG.defaultLoadout;
  const loadout = (hero ?? weapon) ? { hero: hero ?? usual.hero, weapon: weapon ?? usual.weapon } : undefined;
  return { level, startGoal: flags.stage, tempo, loadout, levelFile, songFile };
}

/** For a command that plays one mode. */
export const loadRunChoice = async (flags: RunFlags & { readonly mode: Mode }): Promise<RunChoice> =>
  choiceOf(flags.mode, await loadOverrides(flags));

/** Such as "90 BPM in 3/4, wanderer with burst". */
export function formatRun({ song, bpm, beatsPerBar, hero, weapon }: RunDescription): string {
  const tempo = song === null ? `${bpm} BPM` : `${song} (${bpm} BPM on average)`;
  return `${tempo} in ${beatsPerBar}/4, ${hero} with ${weapon}`;
}
