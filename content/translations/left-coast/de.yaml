# German. Model-translated; corrections are welcome.

reference:
  house_key: markiert, was dieses Kit seinen Regeln hinzufügt.
  house_key_on_card: markiert eine Ergänzung dieses Kits.
  roll:
    player: Spieler
    gm: SL
    player_wins:
      one: Spieler erhält<br>{count} Punkt
      other: Spieler erhält<br>{count} Punkte
    gm_wins:
      one: SL erhält<br>{count} Punkt
      other: SL erhält<br>{count} Punkte
    critical: Kritisch!
    tie: Neu würfeln
  odds:
    rating: Wert
    bonus_dice:
      0: Kein Bonuswürfel
      1: Ein Bonuswürfel
      2: Zwei Bonuswürfel
      3: Drei Bonuswürfel
    dice: Würfel
    pools: "{dice} : {against}"
    win: Sieg
    critical: Kritisch
    mean_points: Punkte im Mittel

quick_reference:
  title: Left Coast auf einen Blick

setting_chart:
  title: Weltkarte
  hint: Schreib mit deinem Stift. Bei 0 und 7 folgt ein Reset.
  author: Autor
  player: Spieler
  gm: SL
  group_title: Gruppenkarte
  group_hint: Zieh Verbindungen zwischen den Welten der Autoren.
  story: Story
  story_hint: 7 beendet die Sitzung

map:
  lands: Jede Farbe ist die Welt eines Autors.

filled_chart:
  hint: "Gepunkteter Ring: von einer anderen Seite. Nach Sitzung {session}[, Seite {page}]."
  after: Nach Sitzung {session}.[ {part}.]
  whose: bei {author}
  in_full: Ungekürzt

author_sheet:
  title: Autor
  title_continued: Autor, Fortsetzung
  note: Starte mit 2, 2, 4 und 6, frei verteilt.
  name: Name, mit Initiale
  name_continued: Name
  player: Spieler
  gm: SL
  pen: Stift
  type: Typ
  persona: Öffentliches Image
  domestic_element: Häusliches Element
  ratings:
    heading: Werte
    hint: "Höher ist besser: Wirf so viele Würfel gegen 7 minus so viele. Bei 0 oder 7 im nächsten Zug Reset, dann weiter wie markiert."
    reset: auf {rating}
  money_scene:
    heading: Geldszene frei
    hint: Nach Familienszene oder -konflikt mit Bleistift abhaken. Ausradieren, wenn du die Geldszene spielst.
  banked_dice:
    heading: Gesparte Würfel
    hint: Als SL gewonnen, für diesen Autor gewürfelt. Marker hier ablegen.
  goals:
    heading: Ziele
    hint: Markiere, welches du verfolgst. Jeder kritische Erfolg und jedes Sitzungsende bringt ein neues.
    goal: Ziel
    active: Aktiv
  problems:
    heading: Probleme
    hint: Streiche durch, was hinter dir liegt.
  works:
    heading: Bibliografie
    hint: Autor von…
    format: Format
    genre: Genre
    points: Punkte
    dice_left: Bonuswürfel übrig

npc_cards:
  note: Linien schneiden. An den Strichen nach hinten falten.
  heading: NSC
  met: Traf
  author: Autor
  owner: Gehört
  up: "Hoch: besessen"
  down: "Tief: besorgt"
  thing: Eigenheit
  obsession_or_worry: Besessenheit oder Sorge
  backstory: Vorgeschichte
  hidden:
    heading: Verdeckt
    hint: Nur für dich. Diese Seite nach unten.
    secret: Geheimnis
    stance: Ziele des Autors
    supports: Dafür
    opposes: Dagegen
    want: Will jetzt

weird_sheet:
  title: Das Seltsame der SL
  note: Geheim. Zeig das nie dem Spieler des Autors.
  author: Der Autor im Visier
  gm: SL
  agenda:
    heading: Plan
    hint: Jemand schreibt das Leben dieses Autors. Wohin führt der Plot? Vor der ersten Szene ausfüllen.
    wants: Es will
    works_through: Es wirkt durch
    next_move: Sein nächster Zug
  advances:
    heading: Vorstöße
    hint: Ein schlichter Fakt, wann immer das Seltsame Boden gewinnt.
    session: Sitzung
    fact: Was jetzt wahr ist
    point: Punkt
    reset: Reset
    end: Ende
    charted: Notiert
  hints:
    heading: Andeutungen
    hint: "Eine pro Szene: ein kleines falsches Detail, ohne Erklärung."
    session: Sitzung
    shown: Was sich zeigte
    noticed_by: Bemerkt von

next_scenes:
  title: Nächste Szenen
  note: Führe die Liste von Sitzung zu Sitzung weiter.
  how_to_add: Unten <b>ergänzen</b>. Bei jedem Rückblick darf, wer am Zug ist, eine Sache zum Erkunden nennen, alle anderen zusammen eine weitere.
  how_to_designate: <b>Pflichtszenen</b> entstehen durch einen SL-Punkt oder einen Reset in Seltsam. Zieh die Klammern nach und spiel die älteste eines Autors zuerst.
  columns:
    subject: Wer oder was
    author: Autor
    asked_for_by: Gewünscht von
    designated: Pflicht
    played: Gespielt

money_worksheet:
  title: Geldszene
  note: Erst nach einer Familienszene oder einem Familienkonflikt.
  author: Autor
  needs_money_for: Braucht Geld für
  genre:
    heading: 1. Wähle ein Genre
    allegory: Allegorie/Satire
    comedy: Komödie
    hard_sf: Hard SF
    horror: Horror
    psycho_drama: Psychodrama
    thriller: Thriller
    tone: Ton
  world:
    heading: 2. Verändere die Welt
    hint: Stell etwas Alltägliches auf den Kopf.
    aspect: Aspekt der Gesellschaft
    change: Radikaler Wandel
    opening: So fängt es an
  cover:
    heading: SF
    hint: Zeichne das Cover
    price: 75¢
  cast:
    heading: 3. Besetze die Rollen
    hint: Du verteilst die Wünsche, andere spielen die Rollen. Jeder neue Wunsch kollidiert mit einem früheren.
    character: Figur
    played_by: Gespielt von
    want: Wunsch
    in_the_way: Hindernis
  roll:
    heading: 4. Würfle auf Geld
    hint: Du wählst den Moment. Gewinnst du, zeigen deine Siegpunkte, was du geschrieben hast.
    points:
      one: Punkt
      other: Punkte
    title: Titel
  formats:
    novel: Roman
    novella: Novelle
    short_story: Kurzgeschichte
    tv_script: TV-Drehbuch
    novelisation: Roman zum Film
    cult_short_story: Kultgeschichte
  sold:
    heading: Verkauft
    hint: Du hast gewonnen.
    listed: Trag das Werk in deine Bibliografie ein.
    dice: Hake dort pro Punkt einen Bonuswürfel ab.
    spent: Gib dieselben Punkte wie üblich aus.
    need_met: "Optional: Mit einem Geld erhöhen, Bedarf gedeckt."
  rejected:
    heading: Abgelehnt
    hint: Die SL hat gewonnen.
    intrusion: Der erste SL-Punkt macht eine Figur real.
    who: Wer
    nutty: Wahn steigt um 1, für die SL kostenlos.
    spent: Die SL gibt übrige Punkte aus.

slips:
  note: An den durchgezogenen Linien schneiden.
  author: Autor
  goal:
    heading: Ziel
    active: Aktiv
    aim: Ich will
  nutty_reset:
    heading: "Geheim: Wahn-Reset"
    hint: Die anderen einigen sich.
    truth: Was wirklich geschah
  family_reset:
    heading: "Geheim: Familien-Reset"
    hint: Wer NSC führt, wählt.
    connection: Eine Verbindung ändert sich
    step: Ein NSC betreibt den Ruin
    turncoat: Ein Helfer wird zum Gegner
  questions:
    heading: Zwanzig Fragen
    hint: Was ist dir passiert? Kreise jede Antwort ein, dann spiel eine Familienszene.
    yes_or_no: ja    nein

session_notes:
  title: Sitzungsnotizen
  note: Notiere jeden Würfel, die Punkte ergeben sich später.
  campaign: Kampagne
  session: Sitzung
  date: Datum
  page: Seite
  session_title: Titel
  story: Story
  types:
    wide_screen: Breitbild
    family: Familie
    money: Geld
    designated: Pflicht
    forgo: Verzicht
    ensemble: Ensemble
    reset: Reset
  scene:
    heading: Szene
    title: Titel
    author: Autor
    with: Mit
    place: Ort
    weather: Wetter
    what_happened: Was geschah
    rating: Wert
    rolled: Wurf
    against: vs
    stake: Es geht um
    bonus: Bonus durch
    spending: Punkte für
  ending: Abschlussbelohnung, oder warum wir aufhörten
  ended_early: Abbruch

write_up:
  by: von {author}
  campaign: Eine Kampagne in Left Coast
  chart_after: Die Weltkarte nach Sitzung {number}
  chart_document: "{campaign}: Weltkarte"
  cover_of: Das Cover von {title}
  designated_row: <b>{subject}</b>, für {author} (Pflichtszene){rest}
  designated_scene: "Pflichtszene: {subject}"
  end: Ende von Sitzung {number}
  game: Left Coast
  goal: "Ziel: {text}"
  in_quadrant: Im Quadranten {quadrant} von {author}
  leads: Die Autoren
  needs_money: Braucht Geld für {purpose}
  new_entry: "Neu[ in {quadrant}]: {text}"
  new_on_chart: Neu auf der Karte
  new_this_session: Neu in dieser Sitzung
  next_document: "{campaign}: nächste Sitzung"
  next_row: <b>{subject}</b>, für {author}{rest}
  next_scene: "Nächste Szene: {subject}"
  next_scenes: Nächste Szenen
  older_goals: und {count} von früher
  own_works: Werke
  played_by: "[Gespielt von {player}]"
  plots: So lief der Abend
  problem: "Problem: {text}"
  reset_due: Ein Reset in {rating} steht an
  sold: Verkauft!
  standing: Stand der Dinge
  story: Story
  story_is: Story steht auf {value}.
  their_works: Ihre Werke
  threads: Ziele und offene Fäden
  works: Die Werke der Autoren

details:
  persona: Öffentlich
  domestic: Zu Hause
  mind: Im Kopf
  backstory: Vorgeschichte
  stance: Haltung
  want: Will
  agenda: Das Seltsame will

terms:
  family: Familie
  nutty: Wahn
  weird: Seltsam
  money: Geld
  story: Story
  supports: unterstützt
  opposes: bekämpft
  Hard SF: Hard SF
  Psycho-drama: Psychodrama
  Allegory/Satire: Allegorie/Satire
  Comedy: Komödie
  Thriller: Thriller
  Horror: Horror
  Novel: Roman
  Novella: Novelle
  Short story: Kurzgeschichte
  TV script: TV-Drehbuch
  Film novelisation: Roman zum Film
  Cult short story: Kultgeschichte
  Book: Buch
  Story: Erzählung

beats:
  roll: "{stakes} {verdict}"
  rating: "{change}[ {said}]"
  reset: "Nach dem Reset: {change}"
  rejected: Die Geschichte verkauft sich nicht, und {change}
  correction: "Eine Korrektur: {change}[ ({remark})]"
  bank: Die SL spart einen Bonuswürfel[ für {who}].
  paid: Das reicht für {said}
  need: "{who} braucht Geld{rest}"
  sale: "{who} verkauft {quoted}."
  author: "{who_in_full} kommt in die Geschichte."
  npc_in_quadrant: "{who} kommt in den Quadranten {quadrant} von {whom}{rest}"
  npc_in_life: "{who} tritt in das Leben von {whom}{rest}"
  moved: "{who} wechselt[ in den Quadranten {quadrant} von {whom}]."
  handed: "{text} übernimmt {who}."
  aspect: In {who} steckt noch mehr{rest}
  fact: "{who} hat einen neuen Fakt in {quadrant}{rest}"
  refact: "{before} wird zu {quoted}, im Quadranten {quadrant} von {who}."
  refact_moved: "{quoted} wird im Quadranten {quadrant} von {who} verschoben."
  designate: Auf {whom} wartet eine Pflichtszene mit {who}{rest}
  next: "{who} kommt auf die Liste der nächsten Szenen von {whom}{rest}"
  goal: "{who} hat ein neues Ziel{rest}"
  focus: "{who} wendet sich einem anderen Ziel zu{rest}"
  step: "{who} kommt {quoted} einen Schritt näher{step}"
  step_unnamed: "{who} kommt einem Ziel einen Schritt näher{step}"
  achieved: "{who} erreicht ein Ziel{rest}"
  problem: "{who} hat ein neues Problem{rest}"
  eased: Ein Problem von {who} wird kleiner{rest}
  solved: "{who} ist ein Problem los{rest}"
  pitch_questions:
    one: Es braucht {count} Frage, um das Geschehene zu klären.
    other: Es braucht {count} Fragen, um das Geschehene zu klären.
  pitch_tone: Der Ton{rest}
  pitch_aspect: Das Thema{rest}
  pitch_change: Der Dreh{rest}
  pitch_cast: Die Figuren{rest}
  hardship: "Harte Zeiten für {who}: {hardship}."
  absent: "{text} fehlt heute Abend."
  left: "{text} verlässt den Tisch."
  review: Danach{rest}
  answer: Worauf {who} achten sollte{rest}
  answer_honest: "{whom} gibt {who} eine ehrliche Antwort{rest}"
  secret: "{answer} {who}{rest}"
  want: "{answer} {who}{rest}"
  agenda: "{answer} {who}{rest}"
  stance: In Wahrheit {stance} {who} die Ziele des Autors.
  reveal: "{answer} {who}{rest}"
  reveal_stance: In Wahrheit {stance} {who} die Ziele des Autors.
  reveal_untold: "Jetzt ist es heraus: {answer} {who}."
  truth: Was wirklich mit {who} geschah{rest}
  backstory_of_someone: Über {who}{rest}

rolls:
  stakes: "{who} würfelt auf {rating}{rest}[ Zusatzwürfel gibt es durch {bonuses}.]"
  stakes_run_on: "{who} würfelt auf {rating} {said}[ Zusatzwürfel gibt es durch {bonuses}.]"
  joining_words: für gegen
  against: gegen
  bonus a fact: einen Fakt
  bonus a banked die: einen gesparten Würfel
  player: "{who} gewinnt {points}{critical}."
  gm: Die SL gewinnt {points}{critical}.
  tie: Alle Würfel sind gleichauf, also wird neu gewürfelt.
  critical: ", und der Wurf ist kritisch"
  points:
    one: "{count} Siegpunkt"
    other: "{count} Siegpunkte"

badges:
  rating: "[{who}: ]{rating} [{before} → ]{after}"
  rating_by: "[{who}: ]{rating} {step}"
  fact: "{text}"
  refact: "{text}"
  unfact: "{text}"
  problem: "{text}"
  eased: "{text}"
  solved: "{text}"
  need: "Braucht Geld[: {text}]"
  goal: "Neues Ziel: {text}"
  next: "Steht noch aus: {who}[ ({text})]"
  designate: "Als Nächstes: {whom} mit {who}"
  bank:
    one: Ein Würfel gespart
    other: "{count} Würfel gespart"

changes:
  up: "{rating} steigt[ bei {who}]."
  down: "{rating} sinkt[ bei {who}]."
  up_to: "{rating} steigt[ bei {who}] auf {value}{so}."
  down_to: "{rating} sinkt[ bei {who}] auf {value}{so}."
  set: "{rating} steht[ bei {who}] auf {value}{so}."
  same: "{rating} bleibt[ bei {who}] auf {value}."
  end: ", also steht ein Reset an"
  end_of_story: ", was die Sitzung beendet"

openings:
  wide-screen: Wir sehen {who} mit {cast}.
  wide-screen_alone: Wir sehen {who} mitten im Alltag.
  forgo: Wir sehen {who} mit {cast}[, und {sidekick} kommt mit].
  forgo_alone: Wir sehen {who} mitten im Alltag[, und {sidekick} kommt mit].
  family: "{who} hat Ärger zu Hause[, mit {cast}]."
  money: "{who} setzt sich zum Schreiben hin[, mit {cast}]."
  designated: "{who} wird[ von {cast}] unterbrochen."
  ensemble: "{who} versammelt die Autoren[, mit {cast}]."
  weird_reset: Das Seltsame regt sich hinter dem Rücken von {who}[, mit {cast}].
  nutty_reset: "{who} muss herausfinden, was geschehen ist[, mit {cast}]."
  reset: Für {who} spitzt sich die Lage zu[, mit {cast}].

briefing:
  heading: Für Sitzung {number}
  about: <b>{campaign}.</b> Story beginnt wieder bei 1. Es folgen die Autorenbögen, die Liste der nächsten Szenen, die NSC-Karten und die Weltkarte. Bring Würfel und Stifte mit.
  reset: "Ein Reset in {rating} steht an: Spiel ihn zuerst."
  no_reset: Kein Reset steht an.
  listed: "Auf der Liste: {subject}"
  unlocked: Eine Geldszene ist freigeschaltet.
  more_goal: "Weiteres Ziel: {text}[ ({steps})]"
  more_work: "Schrieb auch {title}[, Bonuswürfel übrig: {dice}]"
  notes: Notizen
  in_full: Zu lang für die Bögen
  footnote: " (Anm. {number})"

live:
  chart: Die Weltkarte
  no_chart: Die Karte beginnt mit der ersten <b>/author</b>-Zeile.
  no_authors: Die Autoren erscheinen hier mit der ersten <b>/author</b>-Zeile.
  over: Die Sitzung ist vorbei
  ready: Startklar
  last: Story steht auf 7, die Sitzung endet mit dieser Szene
  turn: "{name} ist dran"
  next: "Danach, in Runde {round}: {names}"
  or: " oder "
  round: Runde {number}
  who_first: Wer fängt an?
  unspent: Übrige Punkte
  gm: "[SL {name}]"
