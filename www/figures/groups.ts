/** The two groups as curves, in the order of the crate's pairs. */
export const GROUPS = [
  { mark: "line", ink: "minority", name: "Orange" },
  { mark: "line", ink: "majority", name: "Blue" },
] as const;
