import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { register as balance } from "./balance.ts";
import { register as bot } from "./bot.ts";
import { register as claims } from "./claims.ts";
import { register as content } from "./content.ts";
import { register as env } from "./env.ts";
import { register as exploits } from "./exploits.ts";
import { register as ladder } from "./ladder.ts";
import { register as persona } from "./persona.ts";
import { register as replay } from "./replay.ts";
import { register as rules } from "./rules.ts";
import { register as serve } from "./serve.ts";
import { register as sim } from "./sim.ts";
import { register as tune } from "./tune.ts";
import { register as worker } from "./work.ts";
import { guardFlags } from "./usage.ts";

const COMMANDS = [
  serve,
  rules,
  content,
  sim,
  bot,
  env,
  balance,
  claims,
  tune,
  ladder,
  exploits,
  worker,
  replay,
  persona,
];

/** The command line's parser, good for one parse. It throws where Commander would exit. */
export function createProgram(outputError: (message: string) => void): Command {
  const program = new Command(manifest.name)
    .description(manifest.description)
    .version(manifest.version)
    .configureOutput({ outputError })
    .exitOverride();
  for (const register of COMMANDS) register(program);
  return guardFlags(program);
}
