import { LONG_AGO, msToTicks } from "../../../shared/beat/time.ts";
import type { EventOf, GameEvent } from "../../../shared/protocol/events.ts";
import { isHeroId, type EnemyKind, type HitMove } from "../../../shared/protocol/names.ts";
import type { EnemyView, GoalView } from "../../../shared/protocol/view.ts";
import { strengthOf } from "../../../shared/rules/strength.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import type { Frame } from "../../frame.ts";
import { centred, type Cue, type PlacedCue } from "./cue.ts";
import * as enemy from "./enemy-cues.ts";
import * as hero from "./hero-cues.ts";
import * as world from "./world-cues.ts";

/** Older news, such as what piled up in a hidden tab, is not sounded. A trailing hero's events are younger than this. */
const STALE_EVENT_MS = 700;
const STALE_TICKS = msToTicks(250);
/** At the edge of the view. */
const WIDEST_PAN = 0.7;
const FARTHEST_LEVEL = 0.3;
const ALLY_LEVEL = 0.45;
const WEAK_TELEGRAPH_LEVEL = 0.65;
const SHOT_HIT_LEVEL = 0.55;
/** A chain of strikes climbs the chord. */
const CLIMBS: Partial<Record<HitMove, number>> = { strike2: 1, strike3: 2, slam: 3, shoot: 3 };

interface Actor {
  x: number;
  readonly kind: EnemyKind | undefined;
  actTick: number;
  lastMoveTick: number;
}

/** Turns the frames of one run into cues, as heard from where the player's hero stands. */
export class Listener {
  /** Kept after death, because a death's event comes when its enemy has left the view. */
  private readonly actors = new Map<number, Actor>();
  private lastWarningId = 0;
  private goal: GoalView | undefined;
  private heard: PlacedCue[] = [];
  private x = 0;

  constructor(private frame: Frame) {}

  hear(frame: Frame): PlacedCue[] {
    const { heroes, enemies } = frame.view;
    this.frame = frame;
    this.heard = [];
    this.x = (heroes.find(({ id }) => id === frame.heroId) ?? heroes[0])?.x ?? 0;
    for (const { id, x } of heroes) this.track(id, x, undefined);
    for (const seen of enemies) this.watchEnemy(seen);
    this.watchWarnings();
    this.watchLesson();
    for (const event of frame.events) {
      // What is there from the start makes no entrance.
      if (event.t > 0 && frame.pictureMs - event.t < STALE_EVENT_MS) this.hearEvent(event);
    }
    return this.heard;
  }

  private track(id: number, x: number, kind: EnemyKind | undefined): Actor {
    const actor = this.actors.get(id) ?? { x, kind, actTick: LONG_AGO, lastMoveTick: LONG_AGO };
    actor.x = x;
    this.actors.set(id, actor);
    return actor;
  }

  /** Telegraphs come from the state, because a shot has no event until its wind-up is over. */
  private watchEnemy({ id, x, kind, act, actTick, lastMove, lastMoveTick }: EnemyView): void {
    const actor = this.track(id, x, kind);
    const { phase } = this.frame.view;
    if (lastMoveTick > actor.lastMoveTick && this.isFresh(lastMoveTick)) this.addAt(x, enemy.RELEASE_CUES[lastMove]);
    if (actTick > actor.actTick && act !== "none" && this.isFresh(actTick)) {
      const level = strengthOf(kind, phase) === "weak" ? WEAK_TELEGRAPH_LEVEL : 1;
      this.addAt(x, enemy.TELEGRAPH_CUES[act], { level, urgent: true });
    }
    if (act !== "none") actor.actTick = actTick;
    actor.lastMoveTick = lastMoveTick;
  }

  private watchWarnings(): void {
    for (const { id, x, startTick } of this.frame.view.warnings) {
      if (id > this.lastWarningId && this.isFresh(startTick)) this.addAt(x, enemy.WARNING_CUE, { urgent: true });
      this.lastWarningId = Math.max(this.lastWarningId, id);
    }
  }

  private watchLesson(): void {
    const { mode, goal } = this.frame.view;
    if (mode === "tutorial" && goal.id === this.goal?.id && goal.done > this.goal.done) {
      this.heard.push(
        goal.done < goal.total ? { ...centred(world.PROGRESS_CUE), climb: goal.done % 6 } : centred(world.LESSON_CUE),
      );
    }
    this.goal = { ...goal };
  }

  private hearEvent(event: GameEvent): void {
    switch (event.type) {
      case "judge":
        if (event.id === this.frame.heroId) this.heard.push(centred(hero.GRADE_CUES[event.grade]));
        break;
      case "act":
        this.addFor(event.id, hero.ACT_CUES[event.act]);
        break;
      case "hit":
        this.hearHit(event);
        break;
      case "dodge":
        this.addFor(event.id, hero.DODGE_CUE);
        break;
      case "revive":
        this.addAt(this.xOf(event.id), hero.REVIVE_CUE, { urgent: true });
        break;
      case "death": {
        const kind = this.actors.get(event.id)?.kind ?? "melee";
        this.addAt(this.xOf(event.id), isHeroId(event.id) ? hero.DOWN_CUE : enemy.DEATH_CUES[kind], { urgent: true });
        break;
      }
      case "spawn":
        this.addAt(event.x, event.kind === "hero" ? hero.ARRIVAL_CUE : enemy.SPAWN_CUE);
        break;
      case "state":
        this.addAt(this.xOf(event.id), enemy.STATE_CUES[event.state] ?? [], { urgent: true });
        break;
      case "attack":
        // Heard from the enemy's state, as a telegraph or a release.
        break;
      default:
        this.heard.push(centred(cueOfWorld(event)));
    }
  }

  private hearHit({ source, target, move, strength, interrupts }: EventOf<"hit">): void {
    if (isHeroId(target)) {
      this.addFor(target, hero.HURT_CUES[interrupts ? "interrupted" : "grazed"]);
    } else if (move === "unison") {
      this.addAt(this.xOf(target), hero.UNISON_CUE, { urgent: true });
    } else {
      const level = (move === "shoot" ? SHOT_HIT_LEVEL : 1) * this.levelOf(source);
      const urgent = source === this.frame.heroId;
      this.addAt(this.xOf(target), hero.HIT_CUES[strength], { level, urgent, climb: CLIMBS[move] ?? 0 });
    }
  }

  private isFresh(tick: number): boolean {
    return this.frame.view.tick - tick < STALE_TICKS;
  }

  private xOf(id: number): number {
    return this.actors.get(id)?.x ?? this.x;
  }

  /** Allies are heard softly. A spectator hears the first hero as a player would. */
  private levelOf(heroId: number): number {
    return heroId === (this.frame.heroId ?? this.frame.view.heroes[0]?.id) ? 1 : ALLY_LEVEL;
  }

  private addFor(heroId: number, cue: Cue): void {
    this.addAt(this.xOf(heroId), cue, { level: this.levelOf(heroId), urgent: heroId === this.frame.heroId });
  }

  private addAt(x: number, cue: Cue, { level = 1, climb = 0, urgent = false }: Partial<PlacedCue> = {}): void {
    if (cue.length === 0) return;
    const { width, zoom } = this.frame.rules.camera;
    const side = (x - this.x) / (width / zoom / 2);
    const nearness = clamp(1 / Math.abs(side), FARTHEST_LEVEL, 1);
    this.heard.push({ cue, climb, urgent, level: level * nearness, pan: WIDEST_PAN * clamp(side, -1, 1) });
  }
}

function cueOfWorld(event: Extract<GameEvent, { type: "anchor" | "hold" | "phase" | "gate" | "goal" | "end" }>): Cue {
  switch (event.type) {
    case "anchor":
      return world.ANCHOR_CUES[event.cause];
    case "hold":
      return world.HELD_CUE;
    case "phase":
      return world.LOST_CUE;
    case "gate":
      return world.GATE_CUES[event.state];
    case "goal":
      return world.GOAL_CUE;
    case "end":
      return world.END_CUES[event.outcome];
  }
}
