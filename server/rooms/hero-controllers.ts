import type { Loadout } from "../../shared/content/catalog.ts";
import { hasNoEffect } from "../../shared/growth/choices.ts";
import type { Choice, ChoiceRefusal } from "../../shared/protocol/growth.ts";
import type { PersonaName } from "../../shared/protocol/names.ts";
import type { InputBatch } from "../../shared/protocol/wire/input-batch.ts";
import { Bot } from "../bots/bot.ts";
import type { BotSpec } from "../bots/spec.ts";
import { restoreRun, specOf, startRun, type RunSetup } from "../game.ts";
import type { RunState, Simulation } from "../sim/simulation.ts";
import { InputBuffer } from "./input-buffer.ts";
import { StandIns } from "./stand-ins.ts";

/** A stand-in uses only the gun, because a melee swing would hold the hero still. */
const STAND_IN: BotSpec = { persona: "expert", restrictions: ["gun-only"] };
/** Every choice that reaches the simulation stays in the run's log, and a paused step can last for ever. */
export const MAX_CHOICES_PER_STEP = 1000;

/** Owns a simulation, and feeds each hero its input from a remote player or from a bot. */
export class HeroControllers {
  readonly simulation: Simulation;
  readonly standIns = new StandIns();
  private readonly inputBuffers = new Map<number, InputBuffer>();
  private readonly bots = new Map<number, Bot>();
  /** The tick at which each hero last went from a stand-in back to its player. */
  private readonly backTicks = new Map<number, number>();
  /** How many choices each hero's player has sent in this upgrade step. */
  private readonly choices = new Map<number, number>();
  /** A player who is away counts too, so that no bot picks a door during a reload. */
  private readonly hasPlayer = (): boolean => this.inputBuffers.size + this.standIns.skippedSteps.size > 0;

  /** With a `state`, the run goes on from it. */
  constructor(setup: RunSetup, state?: RunState) {
    this.simulation = state ? restoreRun(specOf(setup), state, setup) : startRun(setup);
  }

  /** The latest tick for which any player has sent input. */
  get lastInputTick(): number {
    return Math.max(0, ...Array.from(this.inputBuffers.values(), (buffer) => buffer.lastTick));
  }

  /** A stand-in's last shots can land after its player is back, and before that player has fired. */
  isStoodInFor(heroId: number, isShot = false): boolean {
    if (this.standIns.has(heroId)) return true;
    const backTick = isShot ? this.backTicks.get(heroId) : undefined;
    return (
      backTick !== undefined &&
      this.simulation.view.heroes.some(({ id, firedTick }) => id === heroId && firedTick <= backTick)
    );
  }

  /** Hands a hero to a bot, or to its player if `holder` is undefined. A hero that is not in the run joins it, with this loadout. */
  assign(heroId: number, holder: PersonaName | "standIn" | undefined, loadout?: Loadout): void {
    const { rules, seed, level } = this.simulation.spec;
    const { tempo } = this.simulation;
    const { skippedSteps } = this.standIns;
    this.simulation.command({ type: "join", heroId, loadout });
    if (holder) {
      if (holder === "standIn") skippedSteps.set(heroId, skippedSteps.get(heroId));
      this.inputBuffers.delete(heroId);
      const spec = holder === "standIn" ? STAND_IN : { persona: holder, restrictions: [] };
      const setup = {
        heroId,
        rules,
        tempo,
        level,
        seed,
        spec,
        hasLeader: this.hasPlayer,
        isStandIn: holder === "standIn",
      };
      if (!this.bots.has(heroId)) this.bots.set(heroId, new Bot(setup));
    } else {
      const { upgradeStep, tick } = this.simulation.view;
      if (upgradeStep && skippedSteps.get(heroId) === upgradeStep.startTick)
        this.make(heroId, { type: "ready", ready: false });
      if (skippedSteps.delete(heroId)) this.backTicks.set(heroId, tick);
      this.bots.delete(heroId);
      if (!this.inputBuffers.has(heroId)) this.inputBuffers.set(heroId, new InputBuffer(heroId));
    }
  }

  dismiss(heroId: number): void {
    this.inputBuffers.delete(heroId);
    this.bots.delete(heroId);
    this.standIns.forget(heroId);
    this.simulation.command({ type: "leave", heroId });
  }

  /** Makes a player's choice in an upgrade step. Returns why it was refused, if it was. */
  choose(heroId: number, choice: Choice): ChoiceRefusal | undefined {
    const { upgradeStep, outcome, heroes } = this.simulation.view;
    const sent = this.choices.get(heroId) ?? 0;
    if (!upgradeStep || outcome || sent >= MAX_CHOICES_PER_STEP) return "notNow";
    const hero = heroes.find(({ id }) => id === heroId);
    if (hero?.build && hasNoEffect(choice, hero.build, this.simulation.spec.rules, hero.stats)) return "noEffect";
    this.choices.set(heroId, sent + 1);
    return this.make(heroId, choice);
  }

  /** Marks a stand-in's hero ready in the upgrade step once every present player is. Returns whether it did. */
  stopWaitingFor(heroId: number): boolean {
    const { upgradeStep, heroes } = this.simulation.view;
    const isReady = (id: number): boolean => heroes.some((hero) => hero.id === id && hero.build?.ready);
    const present = [...this.inputBuffers.keys()];
    if (
      !upgradeStep ||
      !this.standIns.has(heroId) ||
      isReady(heroId) ||
      present.length === 0 ||
      !present.every(isReady)
    )
      return false;
    this.standIns.skippedSteps.set(heroId, upgradeStep.startTick);
    this.make(heroId, { type: "ready", ready: true, patient: true });
    return true;
  }

  receive(heroId: number, batch: InputBatch, songTick: number): void {
    this.inputBuffers.get(heroId)?.receive(batch, songTick);
  }

  /** Applies the buffered input for every tick that the world has reached. */
  deliverInput(): void {
    for (const buffer of this.inputBuffers.values()) buffer.deliver(this.simulation);
  }

  /** Steps one tick. Buffered input is applied first, so that the lag cap never idles a tick whose input has arrived. */
  step(): void {
    const { simulation } = this;
    const { view } = simulation;
    this.deliverInput();
    this.standIns.count(view);
    simulation.advance();
    if (!view.upgradeStep && this.choices.size > 0) this.choices.clear();
    for (const [heroId, bot] of this.bots) {
      simulation.apply(heroId, view.tick, this.standIns.restrain(heroId, bot.readInput(view, view.tick)));
      const choice = view.upgradeStep && !this.standIns.has(heroId) && bot.choose(view);
      if (choice) this.make(heroId, choice);
    }
  }

  private make(heroId: number, choice: Choice): ChoiceRefusal | undefined {
    return this.simulation.command({ type: "choose", heroId, choice });
  }
}
