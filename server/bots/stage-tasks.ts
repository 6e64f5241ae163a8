import type { HeroAct } from "../../shared/protocol/names.ts";
import type { BotPerception } from "./perception.ts";

/** The act that the stage counts, or the attack whose hits it counts. */
export function wantedAct({ stage }: BotPerception): HeroAct | "strike" | undefined {
  const until = stage?.until;
  if (until?.type === "hits") return until.move;
  return until?.type === "acts" ? until.act : undefined;
}

export function usesGunOnly(perception: BotPerception): boolean {
  const act = wantedAct(perception);
  return perception.restriction === "gun-only" || act === "shoot" || act === "reload" || act === "overheat";
}
