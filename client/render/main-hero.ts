import type { HeroView } from "../../shared/protocol/actors.ts";
import type { Frame } from "../frame.ts";

/** The player's own hero or, for a spectator, the first. */
export const mainHeroOf = ({ view, heroId }: Pick<Frame, "view" | "heroId">): HeroView | undefined =>
  view.heroes.find(({ id }) => id === heroId) ?? view.heroes[0];
