import { BUTTONS, type Button } from "../input/bindings.ts";

/** `move` stands for all the directions at once. */
const PROMPT_BUTTONS = [...BUTTONS, "move"] as const;

/** Text with buttons in it. Each button is shown as its key on the device in use. */
export type Prompt = readonly (string | { readonly button: Button | "move" })[];

/** Finds the buttons in a message such as `Jump with [jump]`. Any other word in brackets stays text. */
export const parsePrompt = (message: string): Prompt =>
  message.split(/(\[\w+\])/).map((part) => {
    const button = PROMPT_BUTTONS.find((each) => part === `[${each}]`);
    return button ? { button } : part;
  });

/** What the player should do, and why. */
export interface Hint {
  readonly title: string;
  readonly task: Prompt;
  readonly why: string;
}
