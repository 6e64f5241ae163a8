/** The members of Math that every engine must compute alike. The rest, such as `sin` and `pow`, are approximations. */
const EXACT_MATH = "abs ceil clz32 floor fround imul max min round sign sqrt trunc PI SQRT2 SQRT1_2".split(" ");

const OUTSIDE_WORLD = "Date performance setTimeout setInterval setImmediate crypto fetch process globalThis".split(" ");

/** @type {import("eslint").Linter.Config} */
export const determinism = {
  name: "the same rules, seed and inputs give the same run",
  files: ["server/sim/**", "server/bots/**", "shared/**", "content/**"],
  ignores: ["content/music/**", "content/**/{look,sound,codex}*", "content/**/{look,sound,codex}*/**", "**/*.test.ts"],
  rules: {
    "no-restricted-globals": [
      "error",
      ...OUTSIDE_WORLD.map((name) => ({ name, message: "A run depends only on its rules, seed and inputs." })),
    ],
    "no-restricted-properties": [
      "error",
      {
        object: "Math",
        allowProperties: EXACT_MATH,
        message: "It is random, or differs between engines. Use shared/random.ts, or exact arithmetic.",
      },
    ],
    "no-restricted-syntax": [
      "error",
      {
        selector: ":matches([operator='**'], [operator='**=']):not([left.value=2], [right.value=2])",
        message: "`**` is Math.pow, which differs between engines. Multiply instead.",
      },
      {
        selector: "ImportDeclaration[source.value='node:crypto'] > .specifiers:not([imported.name='createHash'])",
        message: "Only createHash is deterministic enough for the simulation.",
      },
    ],
  },
};
