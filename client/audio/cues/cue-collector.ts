import { ABILITIES } from "../../../content/catalog.ts";
import { CLEAN_ANSWER } from "../../../shared/protocol/call.ts";
import type { EventOf, GameEvent } from "../../../shared/protocol/events.ts";
import { isHeroId, type HitMove } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import type { GoalView } from "../../../shared/protocol/view.ts";
import type { Frame } from "../../frame.ts";
import { milestonesOf } from "../../milestones.ts";
import { abilityCueOf, enemySoundOf, heroSoundOf, modeSoundOf } from "../content-sounds.ts";
import type { ModeSound } from "../sound-definitions.ts";
import { CLEAN_ANSWER_CUE } from "./call-sounds.ts";
import { GRADE_CUES, HIT_CUES, UNISON_CUE } from "./combat-cues.ts";
import { CueLimiter, type CueCategory } from "./cue-limiter.ts";
import { centred, STALE_TICKS, type PlacedCue, type SoundCue } from "./cue.ts";
import { SWARM_SOUND } from "./enemy-cues.ts";
import { EnemyMoveSounds } from "./enemy-move-sounds.ts";
import { GoldSounds } from "./gold-sounds.ts";
import { GOLD_CUE, SHOP_CUES } from "./growth-cues.ts";
import { BLOCK_CUE } from "./guard-cues.ts";
import { LINK_CUES } from "./link-cues.ts";
import { ROOM_CUES } from "./room-cues.ts";
import { RoomSounds } from "./room-sounds.ts";
import { isTopDown, Spatialiser, type CueOptions } from "./spatialiser.ts";
import { cueOfWorldEvent, WORLD_CUES } from "./world-cues.ts";

/** Older events, such as those that piled up in a hidden tab, are silent. A lagging hero's events are younger than this. */
const STALE_EVENT_MS = 700;
const ALLY_LEVEL = 0.45;
const SHOT_HIT_LEVEL = 0.55;
/** The hits of a strike chain climb the chord. */
const HIT_TONE_OFFSETS: Partial<Record<HitMove, number>> = { strike2: 1, strike3: 2, slam: 3, shoot: 3 };
/** Each step of a lesson chimes one tone higher, and the climb starts again after this many. */
const LESSON_TONES = 6;

/** Turns the frames of one run into cues, as heard from the player's hero. */
export class CueCollector {
  private readonly mode: ModeSound;
  private readonly spatialiser: Spatialiser;
  private readonly limiter = new CueLimiter();
  private readonly gold: GoldSounds;
  private readonly enemyMoves: EnemyMoveSounds;
  private readonly room: RoomSounds;
  private lastWarningId = 0;
  private lastGoal: GoalView | undefined;
  private cues: PlacedCue[] = [];

  constructor(private frame: Frame) {
    this.mode = modeSoundOf(frame);
    this.spatialiser = new Spatialiser(frame);
    this.gold = new GoldSounds(this.mode.gold ?? GOLD_CUE);
    this.enemyMoves = new EnemyMoveSounds(this.spatialiser);
    this.room = new RoomSounds(this.spatialiser);
  }

  collect(frame: Frame): PlacedCue[] {
    const { view, pictureMs } = frame;
    this.frame = frame;
    this.spatialiser.update(frame);
    this.cues = [
      ...this.gold.collect(view.heroes.find(({ id }) => id === frame.heroId)),
      ...this.enemyMoves.collect(view),
      ...this.room.collect(view),
    ];
    this.addSpawnWarnings();
    this.addLessonProgress();
    // The events at time 0 only describe what is there from the start.
    for (const event of frame.events) if (event.t > 0 && pictureMs - event.t < STALE_EVENT_MS) this.addEvent(event);
    const cues = this.cues.filter(({ cue }) => cue.length > 0);
    return isTopDown(frame) ? this.limiter.limit(cues, frame.tempo.beatAt(pictureMs), pictureMs) : cues;
  }

  private addSpawnWarnings(): void {
    for (const warning of this.frame.view.warnings) {
      if (warning.id > this.lastWarningId && this.frame.view.tick - warning.startTick < STALE_TICKS) {
        this.add(warning, enemySoundOf(warning.kind).warning, { isPriority: true, category: "warning" });
      }
      this.lastWarningId = Math.max(this.lastWarningId, warning.id);
    }
  }

  private addLessonProgress(): void {
    const { level, view } = this.frame;
    const { goal } = view;
    if (level?.practice && goal.id === this.lastGoal?.id && goal.done > this.lastGoal.done) {
      const step = { ...centred(WORLD_CUES.lessonStep), toneOffset: goal.done % LESSON_TONES };
      this.cues.push(goal.done < goal.total ? step : centred(WORLD_CUES.lessonDone));
    }
    this.lastGoal = { ...goal };
  }

  private addEvent(event: GameEvent): void {
    switch (event.type) {
      case "judge":
        if (event.id === this.frame.heroId) this.cues.push(centred(GRADE_CUES[event.grade]));
        break;
      case "act":
        this.addForHero(event.id, this.heroSound(event.id).acts?.[event.act]);
        break;
      case "hit":
        this.addHit(event);
        break;
      case "block":
        this.addForHero(event.source, BLOCK_CUE, "strike");
        break;
      case "dodge":
        this.addForHero(event.id, this.heroSound(event.id).dodge, "dodge");
        break;
      case "revive":
        this.addAtActor(event.id, this.heroSound(event.id).revive, { isPriority: true });
        break;
      case "topple":
      case "rise":
        this.addAtActor(event.id, LINK_CUES[event.type], { isPriority: true });
        break;
      case "death":
        this.addDeath(event.id);
        break;
      case "spawn":
        if (isHeroId(event.id)) this.add(event, this.heroSound(event.id).spawn);
        else this.add(event, enemySoundOf(event.kind).spawn, { category: "spawn" });
        break;
      case "state": {
        // A top-down enemy chases from the moment that it spawns, so that state warns of nothing.
        if (event.state === "chase" && isTopDown(this.frame)) break;
        const { states } = enemySoundOf(this.spatialiser.kindOf(event.id));
        this.addAtActor(event.id, states[event.state], { isPriority: true });
        break;
      }
      case "ability":
        this.addAbility(event.id, event.ability, event);
        break;
      case "pick":
      case "upgrade":
        if (event.id === this.frame.heroId) this.cues.push(centred(SHOP_CUES[event.type]));
        break;
      case "boon":
        this.addForHero(event.id, ROOM_CUES.boon);
        break;
      case "attack":
      case "shard":
        // `EnemyMoveSounds` and `GoldSounds` find these in the view.
        break;
      default:
        if (event.type === "goal") this.addMilestones(event.goal);
        this.cues.push(centred(this.mode.cueOfEvent?.(event, this.frame) ?? cueOfWorldEvent(event)));
    }
  }

  private addMilestones(goal: string): void {
    const { isCheckpoint, opensBarrier } = milestonesOf(this.frame.level, goal);
    if (isCheckpoint) this.cues.push(centred(WORLD_CUES.checkpoint));
    if (opensBarrier) this.cues.push(centred(WORLD_CUES.barrierOpens));
  }

  private addDeath(id: number): void {
    if (isHeroId(id)) return this.addAtActor(id, this.heroSound(id).down, { isPriority: true });
    const kind = this.spatialiser.kindOf(id);
    // A top-down enemy that died before any frame showed it was most likely one of a horde.
    const { death, isSwarm } = kind === undefined && isTopDown(this.frame) ? SWARM_SOUND : enemySoundOf(kind);
    this.addAtActor(id, death, { isPriority: !isSwarm, category: "death" });
  }

  private addHit({ source, target, move, strength, interrupts }: EventOf<"hit">): void {
    if (isHeroId(target)) {
      this.addForHero(target, this.heroSound(target)[interrupts ? "interrupted" : "hurt"], "hurt");
    } else if (ABILITIES.find(move)) {
      this.addAbility(source, move, this.spatialiser.positionOf(target));
    } else if (move === CLEAN_ANSWER) {
      this.addForHero(source, CLEAN_ANSWER_CUE);
    } else if (move === "unison") {
      this.addAtActor(target, UNISON_CUE, { isPriority: true, category: "strike" });
    } else {
      this.addAtActor(target, HIT_CUES[strength], {
        level: (move === "shoot" ? SHOT_HIT_LEVEL : 1) * this.levelOf(source),
        isPriority: source === this.frame.heroId,
        category: this.categoryOf(source, move === "shoot" ? "shot" : "strike"),
        toneOffset: HIT_TONE_OFFSETS[move] ?? 0,
      });
    }
  }

  private addAbility(heroId: number, ability: string, at: Point): void {
    this.add(at, abilityCueOf(ability), { level: this.levelOf(heroId), category: this.categoryOf(heroId, "ability") });
  }

  private heroSound(heroId: number): ReturnType<typeof heroSoundOf> {
    return heroSoundOf(this.frame.view.heroes.find(({ id }) => id === heroId));
  }

  /** Allies are heard softly. A spectator hears the first hero as its player would. */
  private levelOf(heroId: number): number {
    return heroId === (this.frame.heroId ?? this.frame.view.heroes[0]?.id) ? 1 : ALLY_LEVEL;
  }

  private categoryOf(heroId: number, ownCategory: CueCategory | undefined): CueCategory | undefined {
    return this.levelOf(heroId) === 1 ? ownCategory : "ally";
  }

  private addForHero(heroId: number, cue: SoundCue | undefined, ownCategory?: CueCategory): void {
    const category = this.categoryOf(heroId, ownCategory);
    this.addAtActor(heroId, cue, { level: this.levelOf(heroId), isPriority: heroId === this.frame.heroId, category });
  }

  private addAtActor(id: number, cue: SoundCue | undefined, options: CueOptions): void {
    this.add(this.spatialiser.positionOf(id), cue, options);
  }

  private add(at: Point, cue: SoundCue | undefined, options: CueOptions = {}): void {
    if (cue) this.cues.push(this.spatialiser.place(at, cue, options));
  }
}
