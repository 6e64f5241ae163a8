import type { Build } from "../../../shared/protocol/growth.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import { centred, type PlacedCue, type SoundCue } from "./cue.ts";
import { SHOP_CUES } from "./growth-cues.ts";

/** Each gain of gold sounds one tone higher in the chord, and the climb starts again after this many. */
const GOLD_TONES = 4;

const countLocks = ({ offers }: Build): number => offers.filter(({ locked }) => locked).length;

/** Finds the changes in the player's gold and offers by comparing frames, because they have no events. */
export class GoldSounds {
  private last: { readonly gold: number; readonly build: Build } | undefined;
  private gains = 0;

  constructor(private readonly goldCue: SoundCue) {}

  collect(hero: HeroView | undefined): PlacedCue[] {
    const { last } = this;
    const now = (this.last = hero?.build && { gold: Math.floor(hero.gold), build: hero.build });
    if (!last || !now) return [];
    if (now.gold > last.gold) {
      return [{ ...centred(this.goldCue), isPriority: false, category: "gold", toneOffset: this.gains++ % GOLD_TONES }];
    }
    const [before, after] = [last.build, now.build];
    if (after.rerolls > before.rerolls) return [centred(SHOP_CUES.reroll)];
    if (before.mayReallocate && !after.mayReallocate) return [centred(SHOP_CUES.reallocate)];
    const isLockToggled =
      countLocks(after) !== countLocks(before) && after.abilities.length === before.abilities.length;
    return isLockToggled ? [centred(SHOP_CUES.lock)] : [];
  }
}
