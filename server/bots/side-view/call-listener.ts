import { answerBeatOf, drummedBeatOf, type CallNote } from "../../../shared/protocol/call.ts";
import type { BotPerception } from "../perception.ts";

/** A note that the bot means to answer, with the beat on which its attack lands. */
type Answer = Pick<CallNote, "beat" | "isLow">;

/** Remembers the notes of a call, which tell a bot a bar ahead when it must jump and when it must dash. */
export class CallListener {
  private answers: Answer[] = [];

  /** Call this once a beat. A note stays on the staff, so the bot takes it in on any beat on which it notices danger. */
  listen({ view, tempo, tick, rolls, restrictions }: BotPerception): void {
    if (view.calls.length === 0 && this.answers.length === 0) return;
    if (restrictions.includes("call-deaf") || (!rolls.noticesDanger && view.calls.length > 0)) return;
    this.answers = view.calls.flatMap((call) =>
      call.notes
        .filter((note) => tempo.tickOf(drummedBeatOf(call, note)) <= tick)
        .map((note) => ({ beat: answerBeatOf(call, note), isLow: note.isLow })),
    );
  }

  /** The first jump that is due from one beat up to, but not including, another. */
  jumpBetween(from: number, to: number): number | undefined {
    return this.answers.find(({ beat, isLow }) => isLow && beat >= from && beat < to)?.beat;
  }

  hasDashBetween(from: number, to: number): boolean {
    return this.answers.some(({ beat, isLow }) => !isLow && beat >= from && beat < to);
  }
}
