import { t } from "@colyseus/schema";
import type { HeroView } from "../actors.ts";
import type { AnchorView, GateView, GoalView, RoundView, UpgradeStepView, WorldView } from "../view.ts";
import type { PackedKey } from "./packed-lists.ts";
import { boolean, float32, json, node, number, optional, string } from "./schema-binding.ts";

/** `name` is not part of the simulation, so `RoomWriter` fills it in from the party. */
export const heroNode = node<HeroView>(
  "Hero",
  {
    id: number(),
    x: float32(),
    y: float32(),
    z: float32(),
    floorZ: float32(),
    groundX: number(),
    hp: number(),
    maxHp: number(),
    tick: number(),
    faceX: float32(),
    faceY: float32(),
    gold: number(),
    shield: number(),
    counters: json(),
    speed: number(),
    shots: number(),
    energy: number(),
    groove: number(),
    chain: number(),
    attack: string(),
    attackTick: number(),
    gradedAttackBeat: number(),
    ammo: number(),
    firedTick: number(),
    graceTick: number(),
    dashTick: number(),
    dashBeat: number(),
    priorDashBeat: number(),
    gradedDashBeat: number(),
    jumpTick: number(),
    stunTick: number(),
    slideX: number(),
    slideY: number(),
    gradedAnchorBeat: number(),
    coolBeat: number(),
    reloadBeat: number(),
    forgivenBeat: number(),
    reviveTicks: number(),
    power: number(),
    magazine: number(),
    minHp: number(),
    meleeHitBeat: number(),
    parryEndTick: number(),
    eraField: json(),
    cooldowns: json(),
    weaponState: json(),
    kind: string(),
    weapon: string(),
    stats: json(),
    modifiers: json(),
    build: json(),
  },
  { name: t.string() },
);

/** What is left of the view after the packed lists, the fields at the root of the state, and the run's `mode`. */
export type WorldFields = Omit<WorldView, PackedKey | "heroes" | "phase" | "tick" | "mode">;

export const worldNode = node<WorldFields>("World", {
  flipTick: number(),
  outcome: string(),
  goal: node<GoalView>("Goal", { id: string(), done: number(), total: number(), place: json() }),
  anchor: optional(
    node<AnchorView>("Anchor", {
      x: number(),
      y: number(),
      cause: string(),
      announcedTick: number(),
      dueTick: number(),
      held: boolean(),
    }),
  ),
  gate: optional(node<GateView>("Gate", { x: number(), state: string(), stateTick: number(), drawTick: number() })),
  round: optional(node<RoundView>("Round", { number: number(), startTick: number(), endTick: number(), wave: json() })),
  upgradeStep: optional(node<UpgradeStepView>("UpgradeStep", { startTick: number(), deadlineTick: number() })),
  terrain: json(),
  timingPoints: json(),
  room: json(),
  visit: json(),
  calls: json(),
  links: json(),
  weaponFind: json(),
});
