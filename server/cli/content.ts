import type { Command } from "commander";
import { ABILITIES, ENEMIES, HEROES, MODES, WEAPONS } from "../../content/catalog.ts";
import { CHAPTERS } from "../../content/modes/expedition/chapters.ts";
import type { ModeDefinition } from "../../shared/content/mode.ts";
import { bpmOf } from "../../shared/time/bpm.ts";
import { jsonFlag, UsageError } from "./flags.ts";
import { formatTable } from "./lab-output.ts";

type Entry = Readonly<Record<string, string | number>>;

const LEVELS = MODES.all.filter(({ level }) => level);

const modeEntry = ({ id, tempo, view }: ModeDefinition): Entry => ({
  id,
  bpm: bpmOf(tempo),
  beatsPerBar: tempo.beatsPerBar,
  view,
});

const listContent = (): Record<string, Entry[]> => ({
  levels: LEVELS.map(modeEntry),
  modes: MODES.all.filter(({ level }) => !level).map(modeEntry),
  chapters: CHAPTERS.map(({ id: name, steps }, index) => ({ id: index + 1, name, steps: steps.length })),
  heroes: HEROES.ids.map((id) => ({ id })),
  weapons: WEAPONS.ids.map((id) => ({ id })),
  enemies: ENEMIES.all.map(({ id, rank }) => ({ id, rank })),
  abilities: ABILITIES.all.map(({ id, group }) => ({ id, group })),
});

/** The first column, of ids, is headed by the name of the list. */
function formatList([name, entries]: [string, Entry[]]): string {
  const header = [name, ...Object.keys(entries[0] ?? {}).slice(1)];
  const rows = entries.map(({ id, ...others }) => [`  ${id}`, ...Object.values(others).map(String)]);
  return formatTable([header, ...rows], header.length);
}

function list({ json }: { readonly json?: true }): void {
  const content = listContent();
  process.stdout.write(`${json ? JSON.stringify(content) : Object.entries(content).map(formatList).join("\n\n")}\n`);
}

async function exportLevel(id: string): Promise<void> {
  const { textOfLevel } = await import("../levels/read.ts");
  const text = textOfLevel(id);
  if (text === undefined) {
    const problem = MODES.find(id) ? `${id} is a mode with no level file` : `no built-in level is named "${id}"`;
    throw new UsageError(`${problem}. Choose from: ${LEVELS.map((level) => level.id).join(", ")}.`);
  }
  process.stdout.write(text);
}

export function register(program: Command): void {
  const content = program.command("content").description("list what is built in, or print a level as a level file");
  content
    .command("list")
    .description("list the built-in levels, modes, chapters, heroes, weapons, enemies and abilities")
    .addOption(jsonFlag())
    .action(list);
  content
    .command("export")
    .description("print a built-in level as a level file, which --level plays")
    .argument("<id>", "a level's id, as content list gives it")
    .action(exportLevel);
}
