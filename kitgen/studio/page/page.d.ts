// The types that the page's modules share.

type Values = Record<string, unknown>;
type Child = Node | string | number | false | undefined | Child[];
type TakeFiles = (files: File[]) => unknown;

/** One change that waits to be sent to the server. */
type Step = {
  name: "edit" | "undo" | "redo";
  action?: string;
  label?: string;
  parameters?: Values | (() => Promise<Values>);
  series?: string;
  resolve?: (isDone: boolean) => void;
};

type ShelfOnPage = {
  section: HTMLElement;
  entry: HTMLAnchorElement;
  exhibits: { key: string; node: HTMLElement; words: string }[];
};

/** What the page keeps on its elements. */
interface Element {
  /** The state that `refill` last filled it for. */
  filledFor?: string;
  /** Where a box is now, which during a drag is not yet where the server has it. */
  rect?: number[];
  /** Shows a side in the dialog. */
  enlarge?: () => void;
  /** The card whose fields a form shows, the decks that a list shows, and what the file had for a field. */
  showing?: string;
  listed?: string;
  saved?: string;
}
