// What the server sends. Each type mirrors a class in `studio/views.py` or `studio/overview`. Lengths are millimetres.

type Point = [x: number, y: number];
type Link = { title: string; address: string; saved_as?: string };
type Problem = { severity: string; message: string; place?: string };

type News = {
  kind: "kit" | "campaign";
  has_rooms: boolean;
  version: string;
  shown: string;
  saved: string;
  kit_title: string;
  is_stale: boolean;
  progress: [done: number, total: number] | null;
  problems: Problem[];
  view: KitView | CampaignOverview | null;
};

type KitView = { kind: "kit"; title: string; about: string; shelves: Shelf[] };
type Shelf = { name: string; title: string; about: string; downloads: Link[]; exhibits: Exhibit[] };
type Exhibit = { name: string; place?: string; front: Side; back: Side | null; count: number; words?: string };
type Side = {
  image: string;
  enlarged: string;
  width: number;
  height: number;
  trim_line: string;
  safe_line: string;
  notes: { severity: string; message: string; outlines: Point[][] }[];
};

type CampaignOverview = {
  kind: "campaign";
  title: string;
  about: string;
  tabs: Link[];
  panel: string;
  downloads: Link[];
};

type HomeEntry = { name: string; title: string; is_a_kit: boolean; address: string };
type HomeView = {
  folder: string;
  is_read_only: boolean;
  projects: HomeEntry[];
  lists: string[];
  kits: [name: string, title: string, about: string][];
  games: Record<string, string>;
  designs: string[];
};
type Started = { address: string; notes: string[]; room?: string; newer_for?: string };

/** Each room is sent the parts that it needs. */
type StudioView = RecordView &
  ReviewView & {
    table?: string;
    saved: string;
    locked: string;
    is_read_only: boolean;
    undo: string;
    redo: string;
    paper: string;
    version: string;
    title: string;
    components: Record<string, string>;
    decks: Record<string, string>;
    deck: string;
    cards: [id: string, name: string, copies: number, letters: number][];
    cells: Record<string, string>[];
    noun: string;
    paper_choices: Record<string, string | number>;
    players: PlayersView | null;
    pieces: PieceView[];
    left_out: string[];
    card: CardView | null;
    look: LookView | null;
    questions: Question[];
    problems: Problem[];
  };

type PlayersView = { noun: string; most: number; names: string[] };
type PieceView = {
  name: string;
  title: string;
  about: string;
  has_a_list: boolean;
  other_sheets: string[];
  rules: string | null;
};
type Reply = { label: string; action: string; arguments: Values };
type Question = { text: string; replies: Reply[] };
type CardChange = { deck: string; name: string; how: string; cells: [label: string, old: string, now: string][] };
type Held = { kind: "clash" | "gone" | "leaves" | "refused"; reason: string; theirs?: string };

/** What a change came to. `shown` is where the page was, for a step that has been undone. */
type Answer = {
  notes?: string[];
  entries?: LogEntry[];
  deck?: string;
  card?: { id: string; cells: Record<string, string> };
  is_an_update?: boolean;
  held?: Held;
  shown?: Values;
};

type CardView = {
  id: string;
  index: number;
  locked: string;
  is_finished: boolean;
  is_in_a_workbook: boolean;
  takes_a_picture: boolean;
  count: number;
  count_key: string;
  fields: Field[];
  picture: Picture | null;
  boxes: Handle[];
  why_fixed: string;
  notes: string[];
};

type Field = { key: string; label: string; value: string; is_long: boolean; locked: string };
type Column = { key: string; header: string; role: string; sample: string };

type Picture = {
  image: string;
  width: number;
  height: number;
  bleed: number;
  safe: number;
  trim_line: string;
  safe_line: string;
  faults: Point[][];
};

/** A box of a design. `rect` is its left, top, width and height. */
type Handle = {
  id: string;
  label: string;
  rect: number[];
  properties: Record<string, string>;
  is_moved: boolean;
};

type LookView = {
  design: string;
  back: string | null;
  size: string;
  sizes: Record<string, string>;
  columns: Column[];
  colours: [name: string, label: string, code: string][];
  typefaces: Record<string, string>;
  fonts: string[];
  symbols: Record<string, string>;
  designs: string[];
};

type Printout = Link & { contents: string; advice: string; sheets: string[] };
type Plan = { paper: Record<string, number>; bring: string[]; credits: string[] };
type Made = {
  is_stopped?: boolean;
  plan?: Plan;
  number: number;
  files: Printout[];
  problems: Problem[];
  notes: string[];
  can_record?: boolean;
  is_recorded?: boolean;
  offset?: Point;
};
