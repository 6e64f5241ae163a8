import { WARDEN_MOVES, type EnemyMove } from "../../../../shared/protocol/names.ts";
import { BESTIARY } from "../../enemies/performers/bestiary.ts";
import type { Enemy, World } from "../../world.ts";

/**
 * Sees that the Warden has nothing new to show. However strong the party, an enemy keeps its last HP while it knows an
 * attack that the run has not seen yet.
 */
export class Rehearsal {
  private unseen: readonly EnemyMove[] = WARDEN_MOVES;

  /** On each beat, and when enemies have been added. */
  update({ enemies }: World): void {
    if (this.unseen.length === 0) return;
    this.unseen = this.unseen.filter((move) => !enemies.some(({ lastMove }) => lastMove === move));
    for (const enemy of enemies) if (enemy.kind in BESTIARY) enemy.floorHp = Number(this.hasLesson(enemy));
  }

  private hasLesson({ kind }: Enemy): boolean {
    return BESTIARY[kind as keyof typeof BESTIARY].patterns.some(({ move }) => this.unseen.includes(move));
  }
}
