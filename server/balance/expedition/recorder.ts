import { ATTACKS, ENEMIES } from "../../../content/catalog.ts";
import { isStanding } from "../../../shared/hero/status.ts";
import { hpLostTo, type EventOf } from "../../../shared/protocol/events.ts";
import type { FightPlace } from "../../../shared/protocol/lab-expedition.ts";
import type { EnemyMove, HitMove } from "../../../shared/protocol/names.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import type { WorldView } from "../../../shared/protocol/view.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { FightLog, type FightRecord } from "./fight-log.ts";
import { hitboxArrivals, seekerArrivals, volleyArrivals } from "./threats.ts";

/** What an Expedition adds to its record. */
export interface ExpeditionRecord {
  readonly fights: readonly FightRecord[];
  /** By move, the attacks that enemies made (a wave of shots is one attack) and the hits that heroes took. */
  readonly made: Partial<Record<EnemyMove, number>>;
  readonly hits: Partial<Record<HitMove, number>>;
  /** The shared attacks that an enemy other than a boss made. */
  readonly rehearsed: readonly EnemyMove[];
}

function fightPlace({ room, visit }: WorldView): FightPlace | undefined {
  const stop = room?.stops[room.path.at(-1) ?? 0];
  if (!stop || visit?.state !== "fight") return undefined;
  const { step, kind, isBranch, template } = stop;
  return { step, kind, isBranch, template, stage: visit.stage };
}

/** Records one run. In a mode without rooms it records nothing. */
export class ExpeditionRecorder {
  private readonly fights: FightRecord[] = [];
  private readonly made: ExpeditionRecord["made"] = {};
  private readonly hits: ExpeditionRecord["hits"] = {};
  private readonly shown = new Set<EnemyMove>();
  private log: FightLog | undefined;
  private heroes: readonly HeroView[] = [];
  private lastId = 0;

  constructor(private readonly rules: Rules) {}

  onHeroHit(hit: EventOf<"hit">): void {
    const hero = this.heroes.find(({ id }) => id === hit.target);
    if (!hero) return;
    this.log?.addHit(hero, hpLostTo(hit));
    this.hits[hit.move] = (this.hits[hit.move] ?? 0) + 1;
  }

  /** Call this on each beat, which is when fights start and end and when attacks are made. */
  observe(view: WorldView, tempo: TempoMap): void {
    const place = fightPlace(view);
    if (place?.stage !== this.log?.place.stage) {
      if (this.log) this.fights.push(this.log.record(view));
      this.log = place && new FightLog(place, view.tick, tempo);
    }
    if (!this.log) return;
    this.heroes = view.heroes;
    for (const { kind, lastMove, lastMoveTick } of view.enemies) {
      if (lastMoveTick === view.tick && ENEMIES.get(kind).rank !== "boss") this.shown.add(lastMove);
    }
    this.noteAttacks(view, this.log);
    this.log.countBeat(view);
  }

  record(view: WorldView): ExpeditionRecord | undefined {
    if (!view.room) return undefined;
    const fights = this.log ? [...this.fights, this.log.record(view)] : this.fights;
    const rehearsed = ATTACKS.ids.filter((move) => this.shown.has(move));
    return { fights, made: this.made, hits: this.hits, rehearsed };
  }

  /**
   * Counts the attacks that are new since the last call. Ids only rise, so a new attack has a higher id than any seen.
   */
  private noteAttacks({ volleys, hitboxes, seekers, heroes, terrain }: WorldView, log: FightLog): void {
    const { rules, lastId } = this;
    const note = (id: number, move: EnemyMove, arrivalsAt: (hero: HeroView) => number[]): void => {
      if (id <= lastId) return;
      this.lastId = Math.max(this.lastId, id);
      this.made[move] = (this.made[move] ?? 0) + 1;
      for (const hero of heroes) if (isStanding(hero)) log.addThreats(hero, arrivalsAt(hero));
    };
    for (const volley of volleys) {
      if (volley.move !== "shoot") note(volley.id, volley.move, (hero) => volleyArrivals(volley, hero, terrain));
    }
    for (const hitbox of hitboxes) note(hitbox.id, hitbox.move, (hero) => hitboxArrivals(hitbox, hero, rules));
    for (const seeker of seekers) note(seeker.id, seeker.move, (hero) => seekerArrivals(seeker, hero));
  }
}
