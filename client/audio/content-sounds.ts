/** Looks up the sounds in content/ by id, and fills in a default for whatever a piece leaves out. */
import * as sounds from "../../generated/sounds.ts";
import { GROUP_OF, type AbilityId } from "../../shared/protocol/growth.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import type { Frame } from "../frame.ts";
import type { SoundCue } from "./cues/cue.ts";
import { DEFAULT_ATTACK_SOUNDS, DEFAULT_ENEMY_SOUND } from "./cues/enemy-cues.ts";
import { ABILITY_GROUP_CUES } from "./cues/growth-cues.ts";
import { levelSound } from "./level-sound.ts";
import type { Theme } from "./score/theme.ts";
import type { AbilitySound, AttackSound, EnemySound, HeroSound, ModeSound, WeaponSound } from "./sound-definitions.ts";

/** Ids come from level files and recordings, so they are looked up in maps, which have no inherited keys. */
const byId = <Sound>(table: Readonly<Record<string, Sound>>): ReadonlyMap<string, Sound> =>
  new Map(Object.entries(table));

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

export function modeSoundOf({ view }: Frame): ModeSound {
  return CONTENT_SOUNDS.modes.get(view.mode) ?? levelSound(themeOf(view.mode), view.gate && themeOf("boss"));
}

const withDefaults = (own: EnemySound): Required<EnemySound> => ({
  ...DEFAULT_ENEMY_SOUND,
  ...own,
  states: { ...DEFAULT_ENEMY_SOUND.states, ...own.states },
  moves: { ...DEFAULT_ENEMY_SOUND.moves, ...own.moves },
});

const ENEMY_SOUNDS = new Map([...CONTENT_SOUNDS.enemies].map(([kind, own]) => [kind, withDefaults(own)]));

export const enemySoundOf = (kind = ""): Required<EnemySound> => ENEMY_SOUNDS.get(kind) ?? DEFAULT_ENEMY_SOUND;

/** A move with no sound of its own sounds like a blade if it has a hitbox in the view, and otherwise like a shot. */
export function attackCueOf(
  move: string,
  moment: keyof AttackSound,
  { hitboxes }: WorldView,
  attacker?: Required<EnemySound>,
): SoundCue {
  return (
    attacker?.moves[move]?.[moment] ??
    CONTENT_SOUNDS.attacks.get(move)?.[moment] ??
    DEFAULT_ATTACK_SOUNDS[hitboxes.some((hitbox) => hitbox.move === move) ? "hitbox" : "shot"][moment]
  );
}

export const abilityCueOf = (id: AbilityId): SoundCue =>
  CONTENT_SOUNDS.abilities.get(id)?.trigger ?? ABILITY_GROUP_CUES[GROUP_OF[id]];

/** The sounds of a hero and its weapon together. What either leaves out comes from the default hero or weapon. */
export function heroSoundOf(_hero: unknown): Required<HeroSound & WeaponSound> {
  const [hero, weapon] = [sounds.heroes.wanderer, sounds.weapons.burst];
  return { ...hero, ...weapon, acts: { ...hero.acts, ...weapon.acts } };
}
