import { Document, isMap, isScalar, type Scalar, type YAMLMap } from "yaml";
import type { Level } from "../../shared/levels/level.ts";
import { isGroup, Rule, type RuleGroup } from "../../shared/rules/spec.ts";
import { readingsOf } from "./numbers.ts";
import { childOf, fileShape } from "./shape.ts";
import type { Tuning } from "./tuning.ts";

/** Words to put before a rule's meaning, by its dotted key. */
type Notes = ReadonlyMap<string, string>;

function describeRules(map: YAMLMap, shape: RuleGroup, prefix: string, notes: Notes): void {
  for (const { key, value } of map.items) {
    const name = (key as Scalar<string>).value;
    const spec = childOf(shape, name);
    if (spec instanceof Rule) {
      if (!isScalar(value)) continue;
      const note = notes.get(prefix + name);
      value.comment = ` ${note ? `${note} ` : ""}${spec.description} [${spec.unit}, ${spec.min} to ${spec.max}]`;
      // A fourth decimal shows that the point does not separate thousands.
      if (readingsOf(String(value.value), spec).length > 1) value.minFractionDigits = 4;
    } else if (spec && isGroup(spec) && isMap(value)) describeRules(value, spec, `${prefix}${name}.`, notes);
  }
}

/** A tuning file in YAML, under a comment that holds `heading`. Each value has its meaning, unit and range beside it. */
export function formatTuning(tuning: Tuning, heading: string, level?: Level, notes: Notes = new Map()): string {
  const document = new Document(tuning, { aliasDuplicateObjects: false });
  document.commentBefore = heading.replace(/^/gm, " ");
  if (isMap(document.contents)) describeRules(document.contents, fileShape(level), "", notes);
  return document.toString();
}
