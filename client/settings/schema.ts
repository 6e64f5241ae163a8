import * as z from "zod/mini";
import { CATALOG, DEFAULT_MODE, HEROES, OFFERED_MODES, WEAPONS } from "../../content/catalog.ts";
import { DIFFICULTIES } from "../../shared/protocol/names.ts";
import { fitName } from "../../shared/protocol/player-name.ts";
import { modeOptions } from "../../shared/protocol/runs.ts";
import { LANGUAGES } from "../../shared/text/languages.ts";
import { parseBindings } from "../input/bindings.ts";
import { QUALITIES } from "../render/options.ts";

/** Raised when a stored field changes its meaning. Adding a field needs no new version. */
export const SETTINGS_VERSION = 1;
export const MAX_OFFSET_MS = 400;
export const LANGUAGE_CHOICES = ["auto", ...LANGUAGES] as const;

const volume = (fallback: number) => z.catch(z.number().check(z.gte(0), z.lte(1)), fallback);
const offset = z.catch(z.number().check(z.gte(-MAX_OFFSET_MS), z.lte(MAX_OFFSET_MS)), 0);
const flag = (fallback: boolean) => z.catch(z.boolean(), fallback);
const volumes = z.object({ master: volume(0.8), music: volume(0.8), effects: volume(0.8) });

/** Each field falls back to its own default, so one bad value does not reset the others. */
const schema = (prefersReducedMotion: boolean) =>
  z.object({
    name: z.pipe(z.catch(z.string(), ""), z.transform(fitName)),
    language: z.catch(z.enum(LANGUAGE_CHOICES), "auto"),
    mode: z.catch(z.enum(OFFERED_MODES), DEFAULT_MODE),
    difficulty: z.catch(z.enum(DIFFICULTIES), "easy"),
    hero: z.catch(z.enum(HEROES.ids), CATALOG.defaultLoadout.hero),
    weapon: z.catch(z.enum(WEAPONS.ids), CATALOG.defaultLoadout.weapon),
    /** The options of every mode, by name. A mode takes those that it has. */
    options: z.catch(modeOptions, {}),
    /** Solo runs are listed for spectators. */
    publicRuns: flag(true),
    /** Every level, hero, weapon and arena, and every stage in practice, is open without being earned. */
    allOpen: flag(false),
    tutorialOffered: flag(false),
    upgradesExplained: flag(false),
    hints: flag(true),
    /** The ids of the attacks and room goals whose hints have been read, and are not shown again. */
    hintsRead: z.catch(z.array(z.string()), []),
    volumes: z.catch(volumes, () => volumes.parse({})),
    /** Positive when the sound is heard late, so that it is played this much earlier. */
    audioOffsetMs: offset,
    /** Positive when the picture is seen late, so that it is drawn this much earlier. */
    visualOffsetMs: offset,
    bindings: z.pipe(z.catch(z.unknown(), undefined), z.transform(parseBindings)),
    reducedShake: flag(prefersReducedMotion),
    reducedFlash: flag(prefersReducedMotion),
    colourBlind: flag(false),
    quality: z.catch(z.enum(QUALITIES), "auto"),
  });

export type Settings = Readonly<z.infer<ReturnType<typeof schema>>>;

/** Keeps the valid fields of the stored settings, and uses defaults for the rest. */
export function parseSettings(stored: unknown, prefersReducedMotion: boolean): Settings {
  const settings = schema(prefersReducedMotion);
  return settings.safeParse(stored).data ?? settings.parse({});
}
