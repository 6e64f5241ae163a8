/** A node is asked once for each decision, and answers whether it succeeded. */
export type BehaviorNode<Context> = (context: Context) => boolean;

/** Tries its children in order until one succeeds. */
export const firstOf =
  <Context>(...children: BehaviorNode<Context>[]): BehaviorNode<Context> =>
  (context) =>
    children.some((child) => child(context));

/** Runs its children in order until one fails. */
export const sequence =
  <Context>(...children: BehaviorNode<Context>[]): BehaviorNode<Context> =>
  (context) =>
    children.every((child) => child(context));

/** A leaf that acts, and so always succeeds. */
export const act =
  <Context>(action: (context: Context) => void): BehaviorNode<Context> =>
  (context) => {
    action(context);
    return true;
  };
