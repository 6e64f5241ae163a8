import type { z } from "zod";
import type * as Api from "../../../shared/bot-api.d.ts";
import { Random } from "../../../shared/random.ts";
import { choiceSchema, inputSchema, problemOf, quoted, shortened } from "./answers.ts";
import { BotFault } from "./fault.ts";
import type { HeroSetup, ModuleBot } from "./module-controller.ts";
import type { ThreadState } from "./thread-state.ts";

const LONGEST_ERROR = 300;
const SHAPE = "({ rules, heroId }) => ({ act(observation) { return {}; } })";

type Factory = (setup: Pick<HeroSetup, "rules" | "heroId">) => unknown;

/** The file is no bot at all, as opposed to one whose code failed. */
class NotABot extends BotFault {}

const isBot = (value: unknown): value is Api.Bot => {
  const { act, choose } = (value ?? {}) as Partial<Record<keyof Api.Bot, unknown>>;
  return typeof act === "function" && (choose === undefined || typeof choose === "function");
};

/** A user's module, inside its own thread. Every call to it is noted in `state`, and every answer is checked. */
export class LoadedModule {
  /** The stream of the hero whose bot was called last. The thread's `Math.random` draws from it. */
  random = new Random(0, "module");
  private factory: Promise<Factory> | undefined;

  constructor(
    private readonly moduleUrl: string,
    private readonly state: ThreadState,
  ) {}

  /** Imports it, and says why it is no bot, if it is none. Rejects with a `BotFault`, as `open` and the bots do. */
  async refusal(): Promise<string | undefined> {
    try {
      return void (await (this.factory ??= this.import()));
    } catch (error) {
      if (error instanceof NotABot) return error.message;
      throw error;
    }
  }

  async open({ heroId, rules, seed }: HeroSetup): Promise<ModuleBot> {
    const factory = await (this.factory ??= this.import());
    const random = (this.random = new Random(seed, `module ${heroId}`));
    this.state.enter("factory", 0, heroId);
    let bot: unknown;
    try {
      bot = await factory({ rules: structuredClone(rules), heroId });
    } catch (error) {
      throw this.faultOf(error);
    }
    if (!isBot(bot)) throw this.state.faultOf(`returned ${quoted(bot)}, which is not a bot. Write it as ${SHAPE}`);

    const call = (step: keyof Api.Bot, observation: Api.Observation): unknown => {
      this.random = random;
      this.state.enter(step, observation.tick, heroId);
      try {
        return bot[step]?.(observation as Api.Observation & { shop: Api.Shop });
      } catch (error) {
        throw this.faultOf(error);
      }
    };
    return {
      act: (observation) => this.checked(inputSchema, call("act", observation), "an input"),
      choose: (observation) => {
        const choice = call("choose", observation);
        return choice === undefined || choice === null ? undefined : this.checked(choiceSchema, choice, "a choice");
      },
    };
  }

  faultOf(thrown: unknown): BotFault {
    return this.state.faultOf(this.describe(thrown));
  }

  /** Says what was thrown, and from which line of the module if the stack tells. */
  describe(thrown: unknown): string {
    if (!(thrown instanceof Error)) return `threw ${quoted(thrown)}`;
    const [, afterUrl = ""] = String(thrown.stack).split(`${this.moduleUrl}:`);
    const line = /^\d+/.exec(afterUrl)?.[0];
    const error = shortened(`${thrown.name}: ${thrown.message}`, LONGEST_ERROR);
    return `threw ${error}${line ? ` (line ${line})` : ""}`;
  }

  private async import(): Promise<Factory> {
    this.state.enter("import");
    let exported: { readonly default?: unknown };
    try {
      exported = (await import(/* @vite-ignore */ this.moduleUrl)) as typeof exported;
    } catch (error) {
      const isUnlinked = error instanceof Error && "code" in error && error.code === "ERR_MODULE_NOT_FOUND";
      if (isUnlinked) throw new NotABot(shortened(error.message, LONGEST_ERROR));
      // The module's own code can throw a SyntaxError too, as JSON.parse does. It is then in a frame of the stack.
      if (!(error instanceof SyntaxError) || String(error.stack).includes(`at ${this.moduleUrl}:`))
        throw this.faultOf(error);
      // Node does not say where an imported module's syntax is wrong.
      throw new NotABot(`SyntaxError: ${shortened(error.message, LONGEST_ERROR)}. node --check FILE shows where.`);
    }
    if (typeof exported.default === "function") return exported.default as Factory;
    throw new NotABot(`Its default export is ${quoted(exported.default)}. Write: export default ${SHAPE}`);
  }

  private checked<Value>(schema: z.ZodType<Value>, answer: unknown, noun: string): Value {
    if (answer instanceof Promise) {
      answer.catch(() => undefined);
      throw this.state.faultOf(
        `returned a promise, but must return ${noun} at once. Only the default export may be async`,
      );
    }
    // To a schema whose fields are all optional, a Map or an Error is an empty object.
    const result = schema.safeParse(Object.prototype.toString.call(answer) === "[object Object]" ? answer : null);
    if (result.success) return result.data;
    throw this.state.faultOf(`returned ${quoted(answer)}, but ${problemOf(result.error, noun)}`);
  }
}
