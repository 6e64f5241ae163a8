import assert from "node:assert";
import type { Observation } from "../../shared/bot-api.d.ts";
import { hpLostTo, type GameEvent } from "../../shared/protocol/events.ts";
import type { ChoiceRefusal } from "../../shared/protocol/growth.ts";
import { IDLE_INPUT, type HeroInput } from "../../shared/protocol/input.ts";
import type { Outcome } from "../../shared/protocol/names.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { clamp } from "../../shared/space/geometry.ts";
import { tickAt } from "../../shared/time/ticks.ts";
import { seatParty, type BotRunSetup } from "../balance/bot-run.ts";
import { heroChoiceOf, heroInputOf, type CheckedChoice } from "../balance/modules/answers.ts";
import { faultIn } from "../balance/modules/fault.ts";
import { controllerOf } from "../balance/modules/threaded-bot.ts";
import type { Controller, Seat } from "../balance/seat.ts";
import { observe } from "../bots/observation/observe.ts";
import type { Simulation } from "../sim/simulation.ts";
import type { Actions } from "./requests.ts";
import { rewardOf, type Exchange } from "./rewards.ts";

export interface EpisodeSetup extends BotRunSetup {
  /** The caller plays this many of the first seats, and `bot` plays the rest. */
  readonly agents: number;
  /** The ticks in a step. */
  readonly frameSkip: number;
  /** Hears of each run that the module in another seat has ended. */
  readonly onFault?: (message: string) => void;
}

interface Info extends Exchange {
  /** Why this step's choice was refused. */
  refusal?: ChoiceRefusal | undefined;
  /** These are set in the last answer. With a `fault` in another seat's bot, there is no outcome. */
  outcome?: Outcome | undefined;
  fault?: string | undefined;
  hash?: string;
}

/** Each is keyed by hero id, as PettingZoo's parallel API has them. */
export interface Answer {
  readonly observations: Record<number, Observation>;
  readonly rewards: Record<number, number>;
  readonly terminations: Record<number, boolean>;
  readonly truncations: Record<number, boolean>;
  readonly infos: Record<number, Info>;
}

interface Agent {
  readonly seat: Seat;
  view: WorldView;
  info: Info;
}

const blankInfo = (): Info => ({ damageDealt: 0, damageTaken: 0 });

function heroIn({ heroes }: WorldView, { heroId }: Seat): HeroView {
  const hero = heroes.find(({ id }) => id === heroId);
  assert(hero, "A seated hero has left the run");
  return hero;
}

/**
 * One tick's part of an input that is held from `first` to `last`. A jump is made once, and each press in the tick that
 * its stamp falls in, or else the nearest.
 */
function partAt(tick: number, input: HeroInput, first: number, last: number): HeroInput {
  if (first === last) return input;
  const presses = input.presses.filter(({ atMs }) => clamp(tickAt(atMs), first, last) === tick);
  return { ...input, jump: input.jump && tick === first, presses };
}

/**
 * One run, stepped from outside. Between steps the world has had a tick that the heroes have not, which is where a bot
 * decides too. So a program here and a module in `sim` that answer alike play the same run.
 */
export class Episode {
  private readonly simulation: Simulation;
  private readonly agents: Agent[] = [];
  private readonly bots: readonly { readonly seat: Seat; readonly controller: Controller }[];
  private fault: string | undefined;

  constructor(private readonly setup: EpisodeSetup) {
    const { rules, seed, bot, agents } = setup;
    const { simulation, seats } = seatParty(setup, { onEvent: (event) => this.note(event) });
    const { view, tempo, spec } = (this.simulation = simulation);
    this.agents = seats.slice(0, agents).map((seat) => ({ seat, view, info: blankInfo() }));
    this.bots = seats.slice(agents).map((seat) => {
      const { heroId } = seat;
      return {
        seat,
        controller: controllerOf(bot, { heroId, rules, seed, tempo, level: spec.level }, `hero ${heroId}`),
      };
    });
    this.advance();
  }

  get isOver(): boolean {
    return this.simulation.view.outcome !== undefined || this.fault !== undefined;
  }

  step(actions: Actions): void {
    const { view } = this.simulation;
    const [first, last] = [view.tick, view.tick + this.setup.frameSkip - 1];
    const moves = this.agents.map((agent) => {
      const action = actions[agent.seat.heroId];
      agent.info = blankInfo();
      return { agent, input: action ? heroInputOf(action, first) : IDLE_INPUT, choice: action?.choice };
    });
    this.fault = faultIn(() => {
      for (let tick = first; tick <= last && !view.outcome; tick++) {
        for (const { agent, input, choice } of moves) {
          agent.seat.send(partAt(tick, input, first, last));
          if (choice && tick === first) agent.info.refusal = this.choose(agent.seat, choice);
        }
        for (const { seat, controller } of this.bots) seat.play(controller);
        this.advance();
      }
    });
    if (this.fault !== undefined) this.setup.onFault?.(this.fault);
  }

  answer(): Answer {
    const { simulation, fault, isOver } = this;
    const { outcome, tick } = simulation.view;
    const context = { rules: this.setup.rules, tempo: simulation.tempo, level: simulation.spec.level };
    const ending = isOver && { outcome, fault, hash: simulation.hash() };
    const isDecided = outcome === "won" || outcome === "lost";
    const answer: Answer = { observations: {}, rewards: {}, terminations: {}, truncations: {}, infos: {} };
    for (const { seat, view, info } of this.agents) {
      const hero = heroIn(view, seat);
      answer.observations[hero.id] = observe(view, hero, tick, context);
      // A hero who is down can be revived, so all end together.
      answer.terminations[hero.id] = isDecided;
      answer.truncations[hero.id] = isOver && !isDecided;
      answer.rewards[hero.id] = rewardOf(info, hero.maxHp, outcome);
      answer.infos[hero.id] = ending ? { ...info, ...ending } : info;
    }
    return answer;
  }

  private advance(): void {
    const { simulation } = this;
    simulation.advance();
    for (const agent of this.agents) agent.view = simulation.view.outcome ? simulation.view : agent.seat.look();
  }

  private choose(seat: Seat, given: CheckedChoice): ChoiceRefusal | undefined {
    const { simulation } = this;
    const { view } = simulation;
    const choice = view.upgradeStep ? heroChoiceOf(given, heroIn(view, seat), this.setup.rules) : "notNow";
    return typeof choice === "string" ? choice : simulation.command({ type: "choose", heroId: seat.heroId, choice });
  }

  private note(event: GameEvent): void {
    if (event.type !== "hit") return;
    for (const { seat, info } of this.agents) {
      if (event.target === seat.heroId) info.damageTaken += hpLostTo(event);
      else if (event.source === seat.heroId) info.damageDealt += hpLostTo(event);
    }
  }
}
