import { WARDEN_MOVES, type EnemyMove } from "../../../../shared/protocol/names.ts";
import type { Pattern } from "../../../../shared/rules/patterns.ts";

/** Which of the Warden's attacks a run has still to be shown. */
export class Rehearsal {
  private unseen: readonly EnemyMove[] = WARDEN_MOVES;

  see(move: EnemyMove): void {
    if (this.unseen.includes(move)) this.unseen = this.unseen.filter((other) => other !== move);
  }

  /** The first of these that would show something new. */
  lessonAmong(patterns: readonly Pattern[]): Pattern | undefined {
    return patterns.find(({ move }) => this.unseen.includes(move));
  }
}
