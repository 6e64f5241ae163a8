import type { EventOf, GameEvent } from "../../../shared/protocol/events.ts";
import { GROUP_OF, type AbilityId } from "../../../shared/protocol/growth.ts";
import { isHeroId, type HitMove } from "../../../shared/protocol/names.ts";
import type { GoalView, Point } from "../../../shared/protocol/view.ts";
import type { Frame } from "../../frame.ts";
import { Crowd, type CrowdKind } from "./cue-limiter.ts";
import { centred, type SoundCue, type PlacedCue } from "./cue.ts";
import { Earshot, isPlane, STALE_TICKS, type Placing } from "./spatialiser.ts";
import * as enemy from "./enemy-cues.ts";
import { EXPEDITION_CUES } from "./room-cues.ts";
import { ABILITY_CUES, GOLD_CUE, SHOP_CUES } from "./growth-cues.ts";
import * as hero from "./combat-cues.ts";
import { Purse } from "./gold-sounds.ts";
import { RoomSounds } from "./room-sounds.ts";
import { hearWindUps } from "./enemy-move-sounds.ts";
import * as world from "./world-cues.ts";

/** Older news, such as what piled up in a hidden tab, is not sounded. A trailing hero's events are younger than this. */
const STALE_EVENT_MS = 700;
const ALLY_LEVEL = 0.45;
const SHOT_HIT_LEVEL = 0.55;
/** A chain of strikes climbs the chord. */
const CLIMBS: Partial<Record<HitMove, number>> = { strike2: 1, strike3: 2, slam: 3, shoot: 3 };

const isAbility = (move: HitMove): move is AbilityId => move in GROUP_OF;

/** Turns the frames of one run into cues, as heard from where the player's hero stands. */
export class CueCollector {
  private readonly earshot: Earshot;
  private readonly crowd = new Crowd();
  private readonly purse: Purse;
  private readonly room: RoomSounds;
  private lastWarningId = 0;
  private goal: GoalView | undefined;
  private heard: PlacedCue[] = [];

  constructor(private frame: Frame) {
    this.earshot = new Earshot(frame);
    this.room = new RoomSounds(this.earshot);
    this.purse = new Purse(frame.view.mode === "expedition" ? EXPEDITION_CUES.shardTaken : GOLD_CUE);
  }

  collect(frame: Frame): PlacedCue[] {
    const { heroes, enemies } = frame.view;
    this.frame = frame;
    this.heard = this.purse.hear(heroes.find(({ id }) => id === frame.heroId));
    this.earshot.follow(frame);
    for (const seen of enemies) this.heard.push(...hearWindUps(seen, frame.view, this.earshot));
    this.heard.push(...this.room.hear(frame.view));
    this.watchWarnings();
    this.watchLesson();
    for (const event of frame.events) {
      // What is there from the start makes no entrance.
      if (event.t > 0 && frame.pictureMs - event.t < STALE_EVENT_MS) this.hearEvent(event);
    }
    return isPlane(frame) ? this.crowd.thin(this.heard, frame.pictureMs) : this.heard;
  }

  private watchWarnings(): void {
    for (const warning of this.frame.view.warnings) {
      if (warning.id > this.lastWarningId && this.frame.view.tick - warning.startTick < STALE_TICKS) {
        this.add(warning, enemy.entranceOf(warning.kind).mark, { urgent: true, crowd: "mark" });
      }
      this.lastWarningId = Math.max(this.lastWarningId, warning.id);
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
        this.addFor(event.id, hero.DODGE_CUE, "dodge");
        break;
      case "revive":
        this.addAt(event.id, hero.REVIVE_CUE, { urgent: true });
        break;
      case "death": {
        const kind = this.earshot.kindOf(event.id) ?? (isPlane(this.frame) ? "chaser" : "melee");
        if (isHeroId(event.id)) this.addAt(event.id, hero.DOWN_CUE, { urgent: true });
        else this.addAt(event.id, enemy.DEATH_CUES[kind], { urgent: kind !== "chaser", crowd: "death" });
        break;
      }
      case "spawn":
        if (event.kind === "hero") this.add(event, hero.ARRIVAL_CUE);
        else this.add(event, enemy.entranceOf(event.kind).spawn, { crowd: "spawn" });
        break;
      case "state":
        // A chaser is born chasing, and that is no news.
        if (event.state === "chase" && isPlane(this.frame)) break;
        this.addAt(event.id, enemy.STATE_CUES[event.state] ?? [], { urgent: true });
        break;
      case "ability":
        this.hearAbility(event.id, event.ability, event);
        break;
      case "pick":
      case "upgrade":
        if (event.id === this.frame.heroId) this.heard.push(centred(SHOP_CUES[event.type]));
        break;
      case "boon":
        this.addFor(event.id, EXPEDITION_CUES.boon);
        break;
      case "attack":
      case "shard":
        // Heard from the enemy's state, and from the purse.
        break;
      default:
        this.heard.push(centred(world.cueOfWorld(event, this.frame.rules)));
    }
  }

  private hearHit({ source, target, move, strength, interrupts }: EventOf<"hit">): void {
    if (isHeroId(target)) {
      this.addFor(target, hero.HURT_CUES[interrupts ? "interrupted" : "grazed"], "hurt");
    } else if (isAbility(move)) {
      this.hearAbility(source, move, this.earshot.placeOf(target));
    } else if (move === "unison") {
      this.addAt(target, hero.UNISON_CUE, { urgent: true, crowd: "strike" });
    } else {
      const level = (move === "shoot" ? SHOT_HIT_LEVEL : 1) * this.levelOf(source);
      const urgent = source === this.frame.heroId;
      const crowd = this.crowdOf(source, move === "shoot" ? "shot" : "strike");
      this.addAt(target, hero.HIT_CUES[strength], { level, urgent, crowd, climb: CLIMBS[move] ?? 0 });
    }
  }

  private hearAbility(heroId: number, ability: AbilityId, at: Point): void {
    const placing = { level: this.levelOf(heroId), crowd: this.crowdOf(heroId, "ability") };
    this.add(at, ABILITY_CUES[GROUP_OF[ability]], placing);
  }

  /** Allies are heard softly. A spectator hears the first hero as a player would. */
  private levelOf(heroId: number): number {
    return heroId === (this.frame.heroId ?? this.frame.view.heroes[0]?.id) ? 1 : ALLY_LEVEL;
  }

  private crowdOf(heroId: number, own: CrowdKind | undefined): CrowdKind | undefined {
    return this.levelOf(heroId) === 1 ? own : "ally";
  }

  private addFor(heroId: number, cue: SoundCue, own?: CrowdKind): void {
    const urgent = heroId === this.frame.heroId;
    this.addAt(heroId, cue, { level: this.levelOf(heroId), urgent, crowd: this.crowdOf(heroId, own) });
  }

  private addAt(id: number, cue: SoundCue, placing: Placing): void {
    this.add(this.earshot.placeOf(id), cue, placing);
  }

  private add(at: Point, cue: SoundCue, placing: Placing = {}): void {
    if (cue.length > 0) this.heard.push(this.earshot.place(at, cue, placing));
  }
}
