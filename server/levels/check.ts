import { ENEMIES, MODES, settingsOf } from "../../content/catalog.ts";
import { resolveRules, RULE_BOOK, ruleBookWith } from "../../content/rules.ts";
import { musicIds } from "../../generated/ids.ts";
import type { Level, Quantity } from "../../shared/levels/level.ts";
import { DIFFICULTIES, NAMED_DIFFICULTIES, stepOf } from "../../shared/protocol/names.ts";
import type { Overlay } from "../../shared/rules/rules.ts";
import { admits, rule } from "../../shared/rules/spec.ts";
import { RulesChecker, TuningError } from "../tuning/check.ts";
import { contradictionIn } from "../tuning/contradictions.ts";
import { describeRange, plainWord } from "../tuning/shape.ts";
import { checkChallenge } from "./check-challenge.ts";
import { checkHazardIds } from "./check-hazards.ts";
import { checkShape } from "./check-shape.ts";
import { checkStages } from "./check-stages.ts";
import { checkTempo } from "./check-tempo.ts";
import { checkAmong, LevelProblem, refuse, type KeyPath } from "./problem.ts";

/** A level's id is a key of tuning files, so it cannot be one that they use for something else. */
const TAKEN_IDS = [
  ...Object.keys(RULE_BOOK),
  "heroes",
  "weapons",
  "modes",
  "difficulties",
  "name",
  "title",
  "description",
]
  .filter((key) => !MODES.find(key)?.level)
  .map(plainWord);

/** Every quantity of the level, with its path. One whose key ends in Beats is in beats, and the rest are in px. */
function* quantitiesIn(value: unknown, path: KeyPath): Generator<[Quantity, KeyPath]> {
  const key = String(path.at(-1));
  if (typeof value === "object" && value !== null) {
    for (const [name, child] of Object.entries(value))
      yield* quantitiesIn(child, [...path, Array.isArray(value) ? Number(name) : name]);
  } else if (/^(?:x|y|z|rise|left|right|top|bottom|centre|distance|\w+Beats)$/.test(key)) {
    yield [value as Quantity, path];
  }
}

function checkNumbers(level: Level): void {
  const { numbers = {}, terrain, arena, entrance, camera, gate, warningBeats, stages, hazards, breakables } = level;
  for (const [name, { value, unit, min, max }] of Object.entries(numbers)) {
    const widest = rule(value, unit, name);
    for (const [key, limit] of Object.entries({ min, max }))
      if (limit !== undefined && !admits(widest, limit))
        refuse(["numbers", name, key], `must be ${describeRange(widest)}`);
    const spec = rule(value, unit, name, { min, max });
    if (!admits(spec, value))
      refuse(["numbers", name, "value"], `is ${String(value)}, but must be ${describeRange(spec)}`);
  }
  const used = { terrain, arena, entrance, camera, gate, warningBeats, stages, hazards, breakables };
  for (const [quantity, path] of quantitiesIn(used, [])) {
    const spec = rule(0, String(path.at(-1)).endsWith("Beats") ? "beats" : "px", "");
    if (typeof quantity === "string") {
      checkAmong(quantity, Object.keys(numbers), "name under numbers", path);
      if (numbers[quantity]?.unit !== spec.unit)
        refuse(path, `needs a number in ${spec.unit}, and ${quantity} is not one`);
    } else if (quantity !== undefined && !admits(spec, quantity)) {
      refuse(path, `is ${String(quantity)}, but must be ${describeRange(spec)}`);
    }
  }
}

function checkIds(level: Level): void {
  if (TAKEN_IDS.includes(plainWord(level.id))) refuse(["id"], `is "${level.id}", which a mode or a group of rules has`);
  checkAmong(level.setting, settingsOf(level.view), `setting of a ${level.view} view`, ["setting"]);
  for (const key of ["music", "bossMusic"] as const) checkAmong(level[key] ?? level.music, musicIds, "theme", [key]);
  checkTempo(level);
  level.stages.forEach(({ actions = [] }, index) => {
    actions.forEach((action, order) => {
      const path = ["stages", index, "actions", order];
      if ("enemy" in action) checkAmong(action.enemy, ENEMIES.ids, "enemy", [...path, "enemy"]);
      if (action.do !== "reinforce") return;
      action.enemies.forEach(({ enemy }, item) =>
        checkAmong(enemy, ENEMIES.ids, "enemy", [...path, "enemies", item, "enemy"]),
      );
    });
  });
}

/** The level with its changes to the rules read as a tuning file's are. */
function withCheckedRules(level: Level): Level {
  function check(given: Overlay, at: KeyPath): Overlay {
    const checked = {};
    const checker = new RulesChecker((path, problem) => {
      throw new LevelProblem([...at, ...path], `under ${at.join(".")}, ${problem}`);
    });
    checker.group(ruleBookWith(level), given, [], checked);
    return checked;
  }
  const { rules, difficulties } = level;
  const twice = NAMED_DIFFICULTIES.find((name) => difficulties?.[name] && difficulties[stepOf(name)]);
  if (twice) refuse(["difficulties", twice], `is step ${stepOf(twice)}, which is given twice`);
  const byDifficulty = Object.entries(difficulties ?? {}).map(
    ([name, given = {}]) => [name, check(given, ["difficulties", name])] as const,
  );
  return {
    ...level,
    ...(rules && { rules: check(rules, ["rules"]) }),
    ...(difficulties && { difficulties: Object.fromEntries(byDifficulty) }),
  };
}

/**
 * Checks parsed data, which may come from anybody. Throws a `TuningError`, which starts with what `placeOf` says of the
 * key that is at fault.
 */
export function checkLevel(data: unknown, placeOf: (path: KeyPath) => string = () => "level"): Level {
  try {
    const shaped = checkShape(data);
    checkIds(shaped);
    checkHazardIds(shaped);
    checkNumbers(shaped);
    checkChallenge(shaped);
    const level = withCheckedRules(shaped);
    for (const difficulty of DIFFICULTIES) {
      const rules = resolveRules(level, difficulty);
      const contradiction = contradictionIn(level, rules);
      if (contradiction) throw new LevelProblem(contradiction.path, contradiction.problem);
      checkStages(level, rules);
    }
    return level;
  } catch (cause) {
    if (!(cause instanceof LevelProblem)) throw cause;
    throw new TuningError(`${placeOf(cause.path)}: ${cause.message}`, { cause });
  }
}
