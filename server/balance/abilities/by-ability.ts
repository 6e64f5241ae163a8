import { ABILITIES, type AbilityId } from "../../../shared/protocol/growth.ts";

export const byAbility = <Value>(valueOf: (id: AbilityId) => Value): Record<AbilityId, Value> =>
  Object.fromEntries(ABILITIES.map((id) => [id, valueOf(id)])) as Record<AbilityId, Value>;
