# Swedish. Model-translated; corrections are welcome.

reference:
  house_key: visar vad satsen lägger till i hans regler.
  house_key_on_card: visar satsens tillägg till spelet.
  roll:
    player: Spelare
    gm: SL
    player_wins:
      one: Spelaren får<br>{count} poäng
      other: Spelaren får<br>{count} poäng
    gm_wins:
      one: SL får<br>{count} poäng
      other: SL får<br>{count} poäng
    critical: Kritiskt!
    tie: Slå om
  odds:
    rating: Värde
    bonus_dice:
      0: Ingen bonustärning
      1: En bonustärning
      2: Två bonustärningar
      3: Tre bonustärningar
    dice: Tärn.
    pools: "{dice} mot {against}"
    win: Vinst
    critical: Kritiskt
    mean_points: Poäng i snitt

quick_reference:
  title: Left Coast i korthet

setting_chart:
  title: Världskarta
  hint: Skriv med din egen penna. 0 och 7 ger omstart.
  author: Författare
  player: Spelare
  gm: SL
  group_title: Gruppkarta
  group_hint: Dra kopplingar mellan Författarnas världar.
  story: Story
  story_hint: 7 avslutar spelmötet

map:
  lands: Varje färg är en Författares värld.

filled_chart:
  hint: "Prickad ring: från en annan sida. Efter spelmöte {session}[, sida {page}]."
  after: Efter spelmöte {session}.[ {part}.]
  whose: hos {author}
  in_full: I sin helhet

author_sheet:
  title: Författare
  title_continued: Författare, forts.
  note: Börja på 2, 2, 4 och 6, i valfri ordning.
  name: Namn, med en initial
  name_continued: Namn
  player: Spelare
  gm: SL
  pen: Penna
  type: Typ
  persona: Offentlig persona
  domestic_element: Inslag i hemlivet
  ratings:
    heading: Värden
    hint: "Högre är bättre: slå så många tärningar mot 7 minus värdet. 0 eller 7 ger omstart nästa tur, flytta sedan som angivet."
    reset: till {rating}
  money_scene:
    heading: Pengascen upplåst
    hint: Kryssa med blyerts efter en familjescen eller familjekonflikt. Sudda när du spelar pengascenen.
  banked_dice:
    heading: Sparade tärningar
    hint: Vunna som SL, slås för denna Författare. Lägg markörerna här.
  goals:
    heading: Mål
    hint: Markera det du jagar. Du får ett nytt vid varje kritiskt slag och när ett spelmöte slutar.
    goal: Mål
    active: Aktivt
  problems:
    heading: Problem
    hint: Stryk dem du har lagt bakom dig.
  works:
    heading: Bibliografi
    hint: Författare till…
    format: Format
    genre: Genre
    points: Poäng
    dice_left: Tärningar kvar

npc_cards:
  note: Klipp heldragna linjer. Vik bakåt vid de streckade.
  heading: SLP
  met: Mött
  author: Författare
  owner: Ägare
  up: "Upp: besatt"
  down: "Ner: orolig"
  thing: Grej
  obsession_or_worry: Besatthet eller oro
  backstory: Bakgrund
  hidden:
    heading: Dolt
    hint: Bara för ägaren. Håll sidan nedåt.
    secret: Hemlighet
    stance: Om Författarens mål
    supports: Stöder
    opposes: Motarbetar
    want: Vill nu

weird_sheet:
  title: "SL:s Mysko"
  note: Privat. Visa aldrig för Författarens spelare.
  author: Författaren det är ute efter
  gm: SL
  agenda:
    heading: Agenda
    hint: Någon skriver Författarens liv. Vart är handlingen på väg? Fyll i före första scenen.
    wants: Det vill
    works_through: Det verkar genom
    next_move: Dess nästa drag
  advances:
    heading: Framsteg
    hint: Ett enkelt faktum varje gång det Mysko vinner mark.
    session: Möte
    fact: Vad som nu är sant
    point: Poäng
    reset: Omstart
    end: Slut
    charted: Infört
  hints:
    heading: Visade tecken
    hint: "Ett i varje scen: en liten detalj som är fel, utan förklaring."
    session: Möte
    shown: Vad som syntes
    noticed_by: Vem som märkte

next_scenes:
  title: Kommande scener
  note: Spara listan mellan spelmötena.
  how_to_add: <b>Lägg till</b> sist. Vid varje återblick får den som har turen nämna en sak att utforska, och de andra tillsammans en till.
  how_to_designate: <b>Bestämda</b> scener kommer av en SL-poäng eller en omstart i Mysko. Fyll i parenteserna och spela Författarens äldsta först.
  columns:
    subject: Vem eller vad
    author: Författare
    asked_for_by: Önskad av
    designated: Bestämd
    played: Spelad

money_worksheet:
  title: Pengascen
  note: En familjescen eller familjekonflikt krävs först.
  author: Författare
  needs_money_for: Behöver pengar till
  genre:
    heading: 1. Välj en genre
    allegory: Allegori/Satir
    comedy: Komedi
    hard_sf: Hård SF
    horror: Skräck
    psycho_drama: Psykodrama
    thriller: Thriller
    tone: Ton
  world:
    heading: 2. Förändra världen
    hint: Ta något alla lever med och vänd på det.
    aspect: Del av samhället
    change: Radikal förändring
    opening: Så börjar det
  cover:
    heading: SF
    hint: Rita omslaget
    price: 75¢
  cast:
    heading: 3. Sätt rollerna
    hint: Du delar ut Önskningarna och andra spelar rollerna. Varje ny Önskan krockar med en tidigare.
    character: Rollfigur
    played_by: Spelas av
    want: Önskan
    in_the_way: Hinder
  roll:
    heading: 4. Slå för Pengar
    hint: Du väljer när. Vinner du avgör dina segerpoäng vad du skrev.
    points:
      one: poäng
      other: poäng
    title: Titel
  formats:
    novel: Roman
    novella: Kortroman
    short_story: Novell
    tv_script: Tv-manus
    novelisation: Filmroman
    cult_short_story: Kultnovell
  sold:
    heading: Såld
    hint: Du vann slaget.
    listed: För in verket i din bibliografi.
    dice: Kryssa där en bonustärning per poäng.
    spent: Använd samma poäng som vanligt.
    need_met: "Valfritt: höj Pengar med en och täck ditt behov."
  rejected:
    heading: Refuserad
    hint: SL vann slaget.
    intrusion: "SL:s första poäng gör en rollfigur verklig."
    who: Vem
    nutty: Knas ökar med 1, utan kostnad för SL.
    spent: SL använder de poäng som är kvar.

slips:
  note: Klipp längs de heldragna linjerna.
  author: Författare
  goal:
    heading: Mål
    active: Aktivt
    aim: Jag tänker
  nutty_reset:
    heading: "Hemligt: Knas-omstart"
    hint: De andra enas om det.
    truth: Vad som egentligen hände
  family_reset:
    heading: "Hemligt: Familj-omstart"
    hint: SLP-ägarna avgör.
    connection: En koppling ändras
    step: En SLP vill hens fall
    turncoat: En allierad byter sida
  questions:
    heading: Tjugo frågor
    hint: Vad har hänt dig? Ringa in varje svar och spela sedan en familjescen.
    yes_or_no: ja    nej

session_notes:
  title: Spelanteckningar
  note: Notera varje tärning, så kan poängen räknas senare.
  campaign: Kampanj
  session: Möte
  date: Datum
  page: Sida
  session_title: Titel
  story: Story
  types:
    wide_screen: Vidvinkel
    family: Familj
    money: Pengar
    designated: Bestämd
    forgo: Avstå
    ensemble: Ensemble
    reset: Omstart
  scene:
    heading: Scen
    title: Titel
    author: Författare
    with: Med
    place: Plats
    weather: Väder
    what_happened: Vad som hände
    rating: Värde
    rolled: Slag
    against: mot
    stake: På spel
    bonus: Bonus från
    spending: Poäng lagda på
  ending: Slutbelöning, eller varför vi slutade
  ended_early: Slutade tidigt

write_up:
  by: av {author}
  campaign: En kampanj i Left Coast
  chart_after: Världskartan efter spelmöte {number}
  chart_document: "{campaign}: Världskarta"
  cover_of: Omslaget till {title}
  designated_row: <b>{subject}</b>, för {author} (bestämd scen){rest}
  designated_scene: "Bestämd scen: {subject}"
  end: Slut på spelmöte {number}
  game: Left Coast
  goal: "Mål: {text}"
  in_quadrant: I kvadranten {quadrant} hos {author}
  leads: Författarna
  needs_money: Behöver pengar till {purpose}
  new_entry: "Nytt[ i {quadrant}]: {text}"
  new_on_chart: Nytt på kartan
  new_this_session: Nytt den här gången
  next_document: "{campaign}: nästa spelmöte"
  next_row: <b>{subject}</b>, för {author}{rest}
  next_scene: "Kommande scen: {subject}"
  next_scenes: Kommande scener
  older_goals: och {count} äldre
  own_works: Verk
  played_by: "[Spelas av {player}]"
  plots: Så gick kvällen
  problem: "Problem: {text}"
  reset_due: Dags för omstart i {rating}
  sold: Såld!
  standing: Läget just nu
  story: Story
  story_is: Story står på {value}.
  their_works: Deras verk
  threads: Mål och lösa trådar
  works: Författarnas verk

details:
  persona: Offentligt
  domestic: Hemma
  mind: I tankarna
  backstory: Bakgrund
  stance: Hållning
  want: Vill
  agenda: Det Mysko vill

terms:
  family: Familj
  nutty: Knas
  weird: Mysko
  money: Pengar
  story: Story
  supports: stöder
  opposes: motarbetar
  Hard SF: Hård SF
  Psycho-drama: Psykodrama
  Allegory/Satire: Allegori/Satir
  Comedy: Komedi
  Thriller: Thriller
  Horror: Skräck
  Novel: Roman
  Novella: Kortroman
  Short story: Novell
  TV script: Tv-manus
  Film novelisation: Filmroman
  Cult short story: Kultnovell
  Book: Bok
  Story: Berättelse

beats:
  roll: "{stakes} {verdict}"
  rating: "{change}[ {said}]"
  reset: "Efter omstarten: {change}"
  rejected: Berättelsen blir inte såld, och {change}
  correction: "En rättelse: {change}[ ({remark})]"
  bank: SL sparar en bonustärning[ åt {who}].
  paid: Det räcker till {said}
  need: "{who} behöver pengar{rest}"
  sale: "{who} säljer {quoted}."
  author: "{who_in_full} kliver in i berättelsen."
  npc_in_quadrant: "{who} hamnar i kvadranten {quadrant} hos {whom}{rest}"
  npc_in_life: "{whom} får in {who} i sitt liv{rest}"
  moved: "{who} flyttar[ till kvadranten {quadrant} hos {whom}]."
  handed: "{text} tar över {who}."
  aspect: Det finns mer att veta om {who}{rest}
  fact: "{who} har ett nytt faktum i {quadrant}{rest}"
  refact: "{before} blir {quoted}, i kvadranten {quadrant} hos {who}."
  refact_moved: "{quoted} flyttas i kvadranten {quadrant} hos {who}."
  designate: "{whom} har en bestämd scen med {who} att vänta{rest}"
  next: "{who} förs upp bland Kommande scener för {whom}{rest}"
  goal: "{who} har ett nytt mål{rest}"
  focus: "{who} siktar på ett annat mål{rest}"
  step: "{who} är ett steg närmare {quoted}{step}"
  step_unnamed: "{who} är ett steg närmare ett mål{step}"
  achieved: "{who} når ett mål{rest}"
  problem: "{who} har ett nytt problem{rest}"
  eased: Ett problem lättar för {who}{rest}
  solved: "{who} blir av med ett problem{rest}"
  pitch_questions:
    one: Det krävs {count} fråga för att pussla ihop vad som hände.
    other: Det krävs {count} frågor för att pussla ihop vad som hände.
  pitch_tone: Tonen{rest}
  pitch_aspect: Ämnet{rest}
  pitch_change: Vändningen{rest}
  pitch_cast: Rollerna{rest}
  hardship: "Hårda tider för {who}: {hardship}."
  absent: "{text} är borta i kväll."
  left: "{text} lämnar bordet."
  review: Efteråt{rest}
  answer: Vad {who} bör se upp för{rest}
  answer_honest: "{whom} ger {who} ett ärligt svar{rest}"
  secret: "{answer} {who}{rest}"
  want: "{answer} {who}{rest}"
  agenda: "{answer} {who}{rest}"
  stance: I själva verket {stance} {who} Författarens mål.
  reveal: "{answer} {who}{rest}"
  reveal_stance: I själva verket {stance} {who} Författarens mål.
  reveal_untold: "Nu är det ute: {answer} {who}."
  truth: Vad som egentligen hände {who}{rest}
  backstory_of_someone: Om {who}{rest}

rolls:
  stakes: "{who} slår för {rating}{rest}[ Extra tärningar kommer från {bonuses}.]"
  stakes_run_on: "{who} slår för {rating} {said}[ Extra tärningar kommer från {bonuses}.]"
  joining_words: för mot
  against: mot
  bonus a fact: ett faktum
  bonus a banked die: en sparad tärning
  player: "{who} vinner {points}{critical}."
  gm: SL vinner {points}{critical}.
  tie: Alla tärningar är lika, så de slår om.
  critical: ", och slaget är kritiskt"
  points:
    one: "{count} segerpoäng"
    other: "{count} segerpoäng"

badges:
  rating: "[{who}: ]{rating} [{before} → ]{after}"
  rating_by: "[{who}: ]{rating} {step}"
  fact: "{text}"
  refact: "{text}"
  unfact: "{text}"
  problem: "{text}"
  eased: "{text}"
  solved: "{text}"
  need: "Behöver pengar[: {text}]"
  goal: "Nytt mål: {text}"
  next: "Kommer: {who}[ ({text})]"
  designate: "Står på tur: {whom} med {who}"
  bank:
    one: En tärning sparad
    other: "{count} tärningar sparade"

changes:
  up: "{rating} stiger[ för {who}]."
  down: "{rating} sjunker[ för {who}]."
  up_to: "{rating} stiger till {value}[ för {who}]{so}."
  down_to: "{rating} sjunker till {value}[ för {who}]{so}."
  set: "{rating} står på {value}[ för {who}]{so}."
  same: "{rating} står kvar på {value}[ för {who}]."
  end: ", så det är dags för omstart"
  end_of_story: ", vilket avslutar spelmötet"

openings:
  wide-screen: Vi möter {who} med {cast}.
  wide-screen_alone: Vi möter {who} mitt i vardagen.
  forgo: Vi möter {who} med {cast}[, och {sidekick} hänger med].
  forgo_alone: Vi möter {who} mitt i vardagen[, och {sidekick} hänger med].
  family: "{who} får trassel hemma[, med {cast}]."
  money: "{who} sätter sig för att skriva[, med {cast}]."
  designated: "{who} blir avbruten[ av {cast}]."
  ensemble: "{who} samlar Författarna[, med {cast}]."
  weird_reset: Det Mysko rör sig bakom ryggen på {who}[, med {cast}].
  nutty_reset: "{who} måste ta reda på vad som hände[, med {cast}]."
  reset: Allt ställs på sin spets för {who}[, med {cast}].

briefing:
  heading: Inför spelmöte {number}
  about: <b>{campaign}.</b> Story börjar om på 1. Efter den här sidan följer Författarbladen, listan Kommande scener, SLP-korten och Världskartan. Ta med tärningar och pennor.
  reset: "Dags för omstart i {rating}: spela den först."
  no_reset: Ingen omstart väntar.
  listed: "På listan: {subject}"
  unlocked: En pengascen är upplåst.
  more_goal: "Ytterligare mål: {text}[ ({steps})]"
  more_work: "Skrev också {title}[, bonustärningar kvar: {dice}]"
  notes: Anteckningar
  in_full: För långt för bladen
  footnote: " (not {number})"

live:
  chart: Världskartan
  no_chart: Kartan börjar med den första <b>/author</b>-raden.
  no_authors: Författarna visas här efter den första <b>/author</b>-raden.
  over: Spelmötet är slut
  ready: Redo att börja
  last: Story står på 7, så spelmötet slutar med den här scenen
  turn: "{name} har turen"
  next: "Sedan, i runda {round}: {names}"
  or: " eller "
  round: Runda {number}
  who_first: Vem börjar?
  unspent: Oanvända poäng
  gm: "[SL {name}]"
