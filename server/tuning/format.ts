import { Document, isMap, isScalar, type Scalar, type YAMLMap } from "yaml";
import type { Level } from "../../shared/levels/level.ts";
import { isGroup, Rule, type RuleGroup } from "../../shared/rules/spec.ts";
import { readingsOf } from "./numbers.ts";
import { childOf, fileShape } from "./shape.ts";
import type { Tuning } from "./tuning.ts";

function describeRules(map: YAMLMap, shape: RuleGroup): void {
  for (const { key, value } of map.items) {
    const spec = childOf(shape, (key as Scalar<string>).value);
    if (spec instanceof Rule) {
      if (!isScalar(value)) continue;
      value.comment = ` ${spec.description} [${spec.unit}, ${spec.min} to ${spec.max}]`;
      // A fourth decimal shows that the point does not separate thousands.
      if (readingsOf(String(value.value), spec).length > 1) value.minFractionDigits = 4;
    } else if (spec && isGroup(spec) && isMap(value)) describeRules(value, spec);
  }
}

/** A tuning file in YAML, under a comment that holds `heading`. Each value has its meaning, unit and range beside it. */
export function formatTuning(tuning: Tuning, heading: string, level?: Level): string {
  const document = new Document(tuning, { aliasDuplicateObjects: false });
  document.commentBefore = heading.replace(/^/gm, " ");
  if (isMap(document.contents)) describeRules(document.contents, fileShape(level));
  return document.toString();
}
