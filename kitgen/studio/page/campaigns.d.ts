// What the server sends about a campaign. Each type mirrors a class in `studio/campaigns`, or in a game's forms.

type AskOption = { value: string; label: string; person: string };
type Ask = {
  name: string;
  label: string;
  kind: "text" | "number" | "choice" | "several" | "tick" | "dice";
  options: AskOption[];
  is_needed: boolean;
  usual: string;
  dice: number;
  one_more_for: string;
};
type Offer = { label: string; asks: Ask[] };
type OfferGroup = {
  title: string;
  forms: Offer[];
  person: string;
  entries: AskOption[];
  panel: string;
  is_rare: boolean;
  hint: string;
};
type LogEntry = { line: number; text: string; verb: string; words: string; remarks: Problem[]; has_a_secret: boolean };

type RecordView = {
  why_not: string;
  session: string;
  entries: LogEntry[];
  groups: OfferGroup[];
  faces: Record<string, Values>;
  speakers: AskOption[];
};

type Split = { note: string; text: string; sentences: [string, boolean][] };
type Shown = { text: string; why: string; reply: Reply | null; is_new: boolean; split: Split | null };
type NoteView = {
  name: string;
  title: string;
  page: string;
  why: string;
  reply: Reply | null;
  passages: Shown[];
  session: string;
  moments: [sentence: string, isIn: boolean][];
  are_moments_chosen: boolean;
};

type ReviewView = {
  notes: NoteView[];
  names: Shown[];
  pictures: Shown[];
  has_themes: boolean;
  can_publish: boolean;
  was_reviewed: boolean;
  marks: string[];
  settings: {
    title: string;
    theme: string;
    themes: string[];
    cover: string;
    pictures: string[];
    portraits: string[];
    pages: string[];
    folders: string[];
    speakers: Record<string, string>;
  };
};
