/** A group of rules with a description in place of each number. A fact is not a rule, and has none. */
export type Described<Group> = {
  readonly [Key in keyof Group as Group[Key] extends string ? never : Key]: Group[Key] extends number
    ? string
    : Described<Group[Key]>;
};
