import type { Build } from "../../../shared/protocol/growth.ts";
import type { HeroView } from "../../../shared/protocol/view.ts";
import { centred, type SoundCue, type PlacedCue } from "./cue.ts";
import { SHOP_CUES } from "./growth-cues.ts";

/** Gold climbs this many tones of the chord, and starts again. */
const GOLD_TONES = 4;

const locksOf = ({ offers }: Build): number => offers.filter(({ locked }) => locked).length;

/** Hears the changes in the player's gold and offers, which have no events. */
export class Purse {
  private last: { readonly gold: number; readonly build: Build } | undefined;
  private payments = 0;

  constructor(private readonly paid: SoundCue) {}

  hear(hero: HeroView | undefined): PlacedCue[] {
    const { last } = this;
    const now = (this.last = hero?.build && { gold: Math.floor(hero.gold), build: hero.build });
    if (!last || !now) return [];
    if (now.gold > last.gold) {
      return [{ ...centred(this.paid), urgent: false, crowd: "gold", climb: this.payments++ % GOLD_TONES }];
    }
    const [before, after] = [last.build, now.build];
    if (after.rerolls > before.rerolls) return [centred(SHOP_CUES.reroll)];
    if (before.mayReallocate && !after.mayReallocate) return [centred(SHOP_CUES.reallocate)];
    const isLockTurned = locksOf(after) !== locksOf(before) && after.abilities.length === before.abilities.length;
    return isLockTurned ? [centred(SHOP_CUES.lock)] : [];
  }
}
