import type { AltarView, DoorView, RoomView, VisitView } from "../../../shared/protocol/expedition.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { Random } from "../../../shared/random.ts";
import type { BotSetup } from "../bot.ts";
import { pickupInReach, type BotPerception } from "../perception.ts";

/** In a party with a player, the bot waits this many beats for the player to start a fight or to pick a door. */
const PATIENCE_BEATS = { survey: 16, open: 120 };
/** With this share of its HP, a hero is healthy enough to take a branch or to pay for a boon. */
const HEALTHY_SHARE = 0.8;

/** Decides where a bot goes while there is no fight: out of the shelter, to shards, to an altar and to a door. */
export class Navigator {
  constructor(private readonly setup: BotSetup) {}

  nextWaypoint(perception: BotPerception, from: Point, room: RoomView, visit: VisitView): Point | undefined {
    const { view, hero, tick, tempo } = perception;
    const { state, stateTick, boonTakers } = visit;
    if (state === "loot") return pickupInReach(perception, from);
    if (state !== "survey" && state !== "open") return undefined;
    const isPatient = this.setup.hasLeader?.() === true && tick < tempo.tickAfter(stateTick, PATIENCE_BEATS[state]);
    const defers = isPatient || perception.isStandIn;
    if (state === "survey") return defers ? undefined : (room.doors[0] ?? view.enemies[0]);
    if (perception.isStandIn && visit.door < 0) return undefined;
    const altar = boonTakers.includes(hero.id) ? undefined : this.altarOf(perception, room);
    return altar ?? room.doors[visit.door] ?? (defers ? undefined : this.doorOf(perception, room));
  }

  private preference(of: string): number {
    return new Random(this.setup.seed, `taste for ${of}`).next();
  }

  private altarOf({ hero, isStandIn }: BotPerception, { altars, template }: RoomView): AltarView | undefined {
    const health = hero.hp / hero.maxHp;
    const worthOf = ({ boon }: AltarView): number => {
      const preference = this.preference(`${boon} in ${template} ${hero.id}`);
      if (boon === "mend") return 3 * (1 - health);
      return (boon === "hoard" || boon === "relic" || boon === "pact") && (isStandIn || health < HEALTHY_SHARE)
        ? 0
        : 0.6 + 0.5 * preference;
    };
    return altars.filter((altar) => worthOf(altar) > 0).sort((a, b) => worthOf(b) - worthOf(a))[0];
  }

  /** Every bot of a party has the same preferences for doors, so they all pick the same one. */
  private doorOf({ view }: BotPerception, { doors, stops }: RoomView): DoorView | undefined {
    const isHealthy = view.heroes.every(({ hp, maxHp }) => hp >= HEALTHY_SHARE * maxHp);
    const worthOf = (door: DoorView): number => {
      const stop = stops[door.stop];
      const preference = this.preference(stop?.template ?? "");
      if (stop?.isBranch) return isHealthy ? 2 * preference + 0.3 : -1;
      return preference + Number(!isHealthy && stop?.boons.includes("mend"));
    };
    return doors.toSorted((a, b) => worthOf(b) - worthOf(a))[0];
  }
}
