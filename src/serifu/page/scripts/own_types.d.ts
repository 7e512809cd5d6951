// The types that only the scripts have, and short names for parts of the generated types.d.ts.

type Language = keyof Both;
type Said = Both | string;
type Status = Case["status"];
type Decision = Exclude<Submission["answer"], "withdrawn">;
type ChangeKind = Change["kind"];
/** A figure's span, and how it stands to the text beside it. */
type FigureMark = FigureMarks["reply"][number];

/** A question in its place. `turn` counts from 0. */
interface Asked {
  item: Case;
  attempt: Attempt;
  turn: number;
  verdict: Verdict;
  question: Question;
}

type Params = Record<string, string | undefined>;

/** `#/view/id/id?name=value` */
interface Address {
  view: string;
  ids: string[];
  params: Params;
}

/** What an element may hold. Anything falsy but 0 is left out. */
type Content = Node | string | number | false | null | undefined | Content[];
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

interface Mark {
  start: number;
  end: number;
  kind: string;
  title: string;
}
