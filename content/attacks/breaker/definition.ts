import { defineAttack } from "../../../shared/content/attack.ts";
import { noteRules } from "../call-rules.ts";

/** The attack that repeats a call's low note. It is low enough for a jump made anywhere in the Perfect window. */
export default defineAttack({ id: "breaker", order: 30, type: "melee", rules: noteRules(22) });
