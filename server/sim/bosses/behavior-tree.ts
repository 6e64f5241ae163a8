/** A node is asked once for each decision, and answers whether it succeeded. */
export type BehaviorNode<Mind> = (mind: Mind) => boolean;

/** Tries its children in order until one succeeds. */
export const firstOf =
  <Mind>(...children: BehaviorNode<Mind>[]): BehaviorNode<Mind> =>
  (mind) =>
    children.some((child) => child(mind));

/** Runs its children in order until one fails. */
export const sequence =
  <Mind>(...children: BehaviorNode<Mind>[]): BehaviorNode<Mind> =>
  (mind) =>
    children.every((child) => child(mind));

/** A leaf that acts, and so always succeeds. */
export const act =
  <Mind>(action: (mind: Mind) => void): BehaviorNode<Mind> =>
  (mind) => {
    action(mind);
    return true;
  };
