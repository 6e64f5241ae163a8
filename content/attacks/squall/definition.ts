import { defineAttack } from "../../../shared/content/attack.ts";
import { noteRules } from "../call-rules.ts";

/** The attack that repeats a call's high note. */
export default defineAttack({ id: "squall", order: 31, type: "melee", isDashedThrough: true, rules: noteRules(300) });
