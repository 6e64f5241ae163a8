import { ENEMIES, modeOf, MODES } from "../../../content/catalog.ts";
import { attacksOf } from "../../../shared/content/enemy.ts";
import { chapterOf } from "../../../shared/protocol/expedition.ts";
import type { Frame } from "../../frame.ts";
import { enemyKindsOf } from "../enemy-info.ts";
import { enemyLook, heroLook, LOOKS, weaponLook } from "../looks.ts";
import type { AttackLook } from "./attacks/attack-look.ts";
import type { EnemyLook } from "./enemies/enemy-look.ts";
import type { PartyLooks } from "./heroes/hero-look.ts";
import { loadoutsIn } from "./loadouts.ts";

const NO_LOOK: AttackLook = {};

/** The looks of the shared attacks that a run's enemies and hazards make. */
export function attackLooksOf(frame: Pick<Frame, "level" | "view">): AttackLook[] {
  const { hazards = [] } = (frame.level ? modeOf(frame.level) : MODES.find(frame.view.mode)) ?? {};
  const enemies = enemyKindsOf(frame).flatMap((kind) => ENEMIES.find(kind) ?? []);
  return [...enemies.flatMap(attacksOf), ...hazards].flatMap((id) => LOOKS.attacks.get(id) ?? []);
}

/** The same list, unless it lacks one of the looks. */
const including = <Look>(known: readonly Look[], looks: readonly Look[]): readonly Look[] =>
  looks.every((look) => known.includes(look)) ? known : [...new Set([...known, ...looks])];

/** The looks of one run's enemies, of their moves, and of every hero and weapon that it has shown. */
export class RunLooks {
  /** It is replaced, never changed in place, so an atlas can be kept for as long as it is the same list. */
  enemies: readonly EnemyLook[] = [];
  attacks: readonly AttackLook[] = [];
  party: PartyLooks = { heroes: [], weapons: [] };
  private readonly kinds = new Set<string>();
  private chapter: number | undefined;

  /** An enemy or an attack that the run did not announce adds its look as it is first seen. */
  update(frame: Frame): void {
    const { enemies, warnings, hitboxes, volleys, seekers } = frame.view;
    const { heroes, weapons } = loadoutsIn(frame.view);
    this.party = {
      heroes: including(this.party.heroes, heroes.map(heroLook)),
      weapons: including(this.party.weapons, weapons.map(weaponLook)),
    };
    // One texture would not hold every chapter's art, so each chapter starts afresh.
    const chapter = frame.view.room ? chapterOf(frame.view.room) : 0;
    if (chapter !== this.chapter) {
      this.chapter = chapter;
      this.kinds.clear();
      this.enemies = including([], enemyKindsOf(frame).map(enemyLook));
      this.attacks = attackLooksOf(frame);
    }
    for (const list of [hitboxes, volleys, seekers])
      for (const { move } of list) {
        const look = LOOKS.attacks.get(move);
        if (look && !this.attacks.includes(look)) this.attacks = [...this.attacks, look];
      }
    for (const list of [enemies, warnings])
      for (const { kind } of list) {
        if (!this.kinds.has(kind)) this.add([enemyLook(kind)]);
        this.kinds.add(kind);
      }
  }

  /** `maker` is undefined once the enemy that made the attack has gone. Its shots then take the look of that move in any enemy of the run. */
  attack(move: string, maker: EnemyLook | undefined): AttackLook {
    const owner = maker ?? this.enemies.find(({ attacks }) => attacks?.[move]);
    return owner?.attacks?.[move] ?? LOOKS.attacks.get(move) ?? NO_LOOK;
  }

  private add(looks: readonly EnemyLook[]): void {
    this.enemies = including(this.enemies, looks);
  }
}
