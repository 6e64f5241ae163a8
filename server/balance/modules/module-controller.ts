import type { Observation } from "../../../shared/bot-api.d.ts";
import type { Choice } from "../../../shared/protocol/growth.ts";
import { IDLE_INPUT, type HeroInput } from "../../../shared/protocol/input.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import type { WorldView } from "../../../shared/protocol/view.ts";
import type { BotSetup } from "../../bots/bot.ts";
import { observe } from "../../bots/observation/observe.ts";
import { CHOICE_TICKS } from "../../bots/purchase-planner.ts";
import type { Controller } from "../seat.ts";
import { heroChoiceOf, heroInputOf, type CheckedChoice, type CheckedInput } from "./answers.ts";

/** A module's bot for one hero, in this thread or another. Both methods throw a `BotFault` if it fails. */
export interface ModuleBot {
  act(observation: Observation): CheckedInput;
  choose(observation: Observation): CheckedChoice | undefined;
}

export type HeroSetup = Pick<BotSetup, "heroId" | "rules" | "seed">;

const READY: Choice = { type: "ready", ready: true, patient: true };

/** Puts a module's bot at a hero's controls. It gets observations, and never the view. */
export class ModuleController implements Controller {
  private choiceTick = 0;

  constructor(
    private readonly bot: ModuleBot,
    private readonly setup: Pick<BotSetup, "heroId" | "rules" | "tempo" | "level">,
  ) {}

  readInput(view: WorldView, tick: number): HeroInput {
    const hero = this.heroIn(view);
    return hero ? heroInputOf(this.bot.act(observe(view, hero, tick, this.setup)), tick) : IDLE_INPUT;
  }

  /** The pause between choices lets a server answer one before the next is made. */
  choose(view: WorldView): Choice | undefined {
    const hero = this.heroIn(view);
    if (!hero?.build || hero.build.ready || view.tick < this.choiceTick) return undefined;
    this.choiceTick = view.tick + CHOICE_TICKS;
    const given = this.bot.choose(observe(view, hero, view.tick, this.setup));
    const choice = given && heroChoiceOf(given, hero, this.setup.rules);
    return typeof choice === "object" ? choice : READY;
  }

  private heroIn({ heroes, outcome }: WorldView): HeroView | undefined {
    return outcome ? undefined : heroes.find(({ id }) => id === this.setup.heroId);
  }
}
