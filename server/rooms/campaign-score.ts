import { MODES } from "../../content/catalog.ts";
import {
  countChallenge,
  meetsChallenge,
  newChallengeState,
  type ChallengeState,
} from "../../shared/campaign/challenge.ts";
import { MEDALS, type Award } from "../../shared/campaign/progress.ts";
import { stageIndexOf } from "../../shared/campaign/run-start.ts";
import type { Level } from "../../shared/levels/level.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { healthBarsIn, rankOf } from "../../shared/stats/rank.ts";
import type { HeroTally } from "../../shared/stats/tally.ts";
import { secondsOf } from "../../shared/time/ticks.ts";
import { scoreOf } from "../replay/score.ts";
import { isPractice, type PartySettings } from "./lobby-settings.ts";

/** A player who missed more of a run than this, by coming late or to a stand-in, earns the level and nothing more. */
const MOST_SECONDS_MISSED = 10;

export interface CampaignScoreState {
  readonly challenge: ChallengeState;
  /** By member id: the tick on which each joined, and the stage in which each one who has gone left. */
  readonly joinTicks: Record<number, number>;
  readonly leftInStage: Record<number, number>;
}

/** Judges what a run of a built-in mode earns for each of its players. One that is no level has only the first medal. */
export class CampaignScore {
  state: CampaignScoreState;

  private constructor(
    private readonly level: Level | undefined,
    private readonly isFromStart: boolean,
  ) {
    this.state = { challenge: newChallengeState(level?.challenge ?? []), joinTicks: {}, leftInStage: {} };
  }

  /** Undefined for a run that earns nothing: practice, or a client's own level or tempo. */
  static for(settings: PartySettings): CampaignScore | undefined {
    const { mode, level: ownLevel, tempo, start } = settings;
    if (ownLevel || tempo || start?.practiceTempo !== undefined || isPractice(settings)) return undefined;
    return new CampaignScore(MODES.get(mode).level, !start);
  }

  get challengeCounts(): readonly number[] | undefined {
    return this.level && this.state.challenge.counts;
  }

  add(event: GameEvent): void {
    countChallenge(this.level?.challenge ?? [], this.state.challenge, event);
  }

  noteJoin(memberId: number, view: WorldView): void {
    this.state.joinTicks[memberId] ??= view.tick;
  }

  noteLeave(memberId: number, view: WorldView): void {
    this.state.leftInStage[memberId] = this.stageIn(view);
  }

  /** What a member has earned so far. `hero` is the tally of the hero in its seat. */
  awardOf(memberId: number, view: WorldView, hero: HeroTally | undefined): Award | undefined {
    const { level, state } = this;
    const joinTick = state.joinTicks[memberId];
    if (joinTick === undefined) return undefined;
    const leftInStage = state.leftInStage[memberId];
    const stage = leftInStage ?? this.stageIn(view);
    if (view.outcome !== "won" || leftInStage !== undefined || !hero) return { stage, medals: [] };
    if (!level || !this.isFromStart || secondsOf(joinTick) + hero.standInSeconds > MOST_SECONDS_MISSED)
      return { stage, medals: ["win"] };
    const maxHp = view.heroes.find(({ id }) => id === hero.id)?.maxHp ?? 1;
    const earned = {
      win: true,
      rank: ["S", "A"].includes(rankOf(hero, "won", maxHp * healthBarsIn(level))),
      challenge: meetsChallenge(level.challenge ?? [], state.challenge.counts),
    };
    return { stage, medals: MEDALS.filter((medal) => earned[medal]), seconds: secondsOf(view.tick) };
  }

  private stageIn(view: WorldView): number {
    if (this.level) return Math.max(0, stageIndexOf(this.level, view.goal.id));
    const { rounds, progress } = scoreOf(view);
    return progress?.reached ?? rounds;
  }
}
