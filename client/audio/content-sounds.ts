/** Looks up the sounds in content/ by id, and fills in a default for whatever a piece leaves out. */
import { ABILITIES, CATALOG, ENEMIES, MOVE_TYPES } from "../../content/catalog.ts";
import * as sounds from "../../generated/sounds.ts";
import type { EnemyDefinition } from "../../shared/content/enemy.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import type { Frame } from "../frame.ts";
import type { SoundCue } from "./cues/cue.ts";
import { DEFAULT_ATTACK_SOUNDS, DEFAULT_ENEMY_SOUND, RANK_SOUNDS } from "./cues/enemy-cues.ts";
import { ABILITY_GROUP_CUES } from "./cues/growth-cues.ts";
import { levelSound } from "./level-sound.ts";
import type { Theme } from "./score/theme.ts";
import type { AbilitySound, AttackSound, EnemySound, HeroSound, ModeSound, WeaponSound } from "./sound-definitions.ts";

/** Ids come from level files and recordings, so they are looked up in maps, which have no inherited keys. */
const byId = <Sound>(table: Readonly<Record<string, Sound>>): Map<string, Sound> => new Map(Object.entries(table));

export const CONTENT_SOUNDS = {
  enemies: byId<EnemySound>(sounds.enemies),
  attacks: byId<AttackSound>(sounds.attacks),
  abilities: byId<AbilitySound>(sounds.abilities),
  heroes: byId<HeroSound>(sounds.heroes),
  weapons: byId<WeaponSound>(sounds.weapons),
  modes: byId<ModeSound>(sounds.modes),
  music: byId<Theme>(sounds.music),
};

/** The themes that play outside any level or mode. */
export const SYSTEM_THEMES = { menu: sounds.music.calm, won: sounds.music.victory, lost: sounds.music.defeat };

/** A recording may name a theme that this version does not have. */
const themeOf = (id: string): Theme => CONTENT_SOUNDS.music.get(id) ?? SYSTEM_THEMES.menu;

export function modeSoundOf({ level, view }: Frame): ModeSound {
  if (!level) return CONTENT_SOUNDS.modes.get(view.mode) ?? levelSound(SYSTEM_THEMES.menu, undefined);
  return levelSound(themeOf(level.music), level.bossMusic === undefined ? undefined : themeOf(level.bossMusic));
}

function withDefaults({ id, rank }: EnemyDefinition): Required<EnemySound> {
  const own = CONTENT_SOUNDS.enemies.get(id);
  const states = { ...DEFAULT_ENEMY_SOUND.states, ...own?.states };
  const moves = { ...DEFAULT_ENEMY_SOUND.moves, ...own?.moves };
  return { ...DEFAULT_ENEMY_SOUND, ...RANK_SOUNDS[rank], ...own, states, moves };
}

const ENEMY_SOUNDS = new Map(ENEMIES.all.map((enemy) => [enemy.id, withDefaults(enemy)]));

/** What on-demand.ts has added since the page opened, in order. */
export const LATE_SOUNDS: { readonly themes: Theme[]; readonly pieces: object[] } = { themes: [], pieces: [] };

export function addTheme(id: string, theme: Theme): void {
  CONTENT_SOUNDS.music.set(id, theme);
  LATE_SOUNDS.themes.push(theme);
}

export function addModeSound(id: string, sound: ModeSound): void {
  CONTENT_SOUNDS.modes.set(id, sound);
  LATE_SOUNDS.themes.push(...(sound.themes?.() ?? []).toReversed());
}

export function addEnemySound(id: string, sound: EnemySound): void {
  CONTENT_SOUNDS.enemies.set(id, sound);
  ENEMY_SOUNDS.set(id, withDefaults(ENEMIES.get(id)));
  LATE_SOUNDS.pieces.push(sound);
}

export function addLoadoutSound(type: "heroes" | "weapons", id: string, sound: HeroSound & WeaponSound): void {
  CONTENT_SOUNDS[type].set(id, sound);
  LATE_SOUNDS.pieces.push(sound);
}

export const enemySoundOf = (kind = ""): Required<EnemySound> => ENEMY_SOUNDS.get(kind) ?? DEFAULT_ENEMY_SOUND;

/** A move with no sound of its own sounds like a blade if it makes a hitbox, and otherwise like a shot. */
export const attackCueOf = (move: string, moment: keyof AttackSound, attacker?: Required<EnemySound>): SoundCue =>
  attacker?.moves[move]?.[moment] ??
  CONTENT_SOUNDS.attacks.get(move)?.[moment] ??
  DEFAULT_ATTACK_SOUNDS[MOVE_TYPES.get(move) === "melee" ? "hitbox" : "shot"][moment];

export const abilityCueOf = (id: string): SoundCue =>
  CONTENT_SOUNDS.abilities.get(id)?.trigger ?? ABILITY_GROUP_CUES[ABILITIES.find(id)?.group ?? "attack"];

/** The sounds of a hero and its weapon together. What either leaves out comes from the default hero or weapon. */
export function heroSoundOf(hero: HeroView | undefined): HeroSound & WeaponSound {
  const { heroes, weapons } = CONTENT_SOUNDS;
  const { defaultLoadout } = CATALOG;
  const layers = [
    heroes.get(defaultLoadout.hero),
    weapons.get(defaultLoadout.weapon),
    hero && heroes.get(hero.kind),
    hero && weapons.get(hero.weapon),
  ];
  return layers.reduce<HeroSound & WeaponSound>(
    (all, layer) => ({ ...all, ...layer, acts: { ...all.acts, ...layer?.acts } }),
    {},
  );
}
