# Italian. Model-translated; corrections are welcome.

reference:
  house_key: indica ciò che il kit aggiunge alle sue regole.
  house_key_on_card: indica un’aggiunta di questo kit.
  roll:
    player: Giocatore
    gm: GM
    player_wins:
      one: Al giocatore<br>{count} punto
      other: Al giocatore<br>{count} punti
    gm_wins:
      one: Al GM<br>{count} punto
      other: Al GM<br>{count} punti
    critical: Critico!
    tie: Ritira
  odds:
    rating: Valore
    bonus_dice:
      0: Nessun dado bonus
      1: Un dado bonus
      2: Due dadi bonus
      3: Tre dadi bonus
    dice: Dadi
    pools: "{dice} vs {against}"
    win: Vinci
    critical: Critico
    mean_points: Punti medi

quick_reference:
  title: Left Coast in breve

setting_chart:
  title: Mappa del mondo
  hint: Scrivi con la tua penna. 0 e 7 impongono un reset.
  author: Autore
  player: Giocatore
  gm: GM
  group_title: Mappa del gruppo
  group_hint: Traccia legami tra i mondi degli Autori.
  story: Storia
  story_hint: 7 chiude la sessione

map:
  lands: Ogni colore è il mondo di un Autore.

filled_chart:
  hint: "Cerchio a puntini: da un’altra pagina. Dopo la sessione {session}[, pagina {page}]."
  after: Dopo la sessione {session}.[ {part}.]
  whose: con {author}
  in_full: Per esteso

author_sheet:
  title: Autore
  title_continued: Autore, seguito
  note: Parti da 2, 2, 4 e 6, in qualsiasi ordine.
  name: Nome, con un’iniziale
  name_continued: Nome
  player: Giocatore
  gm: GM
  pen: Penna
  type: Tipo
  persona: Immagine pubblica
  domestic_element: Elemento domestico
  ratings:
    heading: Valori
    hint: "Più alto è meglio: tira tanti dadi contro 7 meno il valore. Con 0 o 7, reset al turno dopo, poi vai dove indicato."
    reset: a {rating}
  money_scene:
    heading: Scena di Denaro pronta
    hint: Spunta a matita dopo una scena o un conflitto di Famiglia. Cancella quando giochi quella di Denaro.
  banked_dice:
    heading: Dadi in riserva
    hint: Vinti da GM, tirati per questo Autore. Tieni qui i segnalini.
  goals:
    heading: Obiettivi
    hint: Segna quello che insegui. Ne ottieni un altro a ogni critico e a fine sessione.
    goal: Obiettivo
    active: Attivo
  problems:
    heading: Problemi
    hint: Cancella quelli che hai superato.
  works:
    heading: Bibliografia
    hint: Autore di…
    format: Formato
    genre: Genere
    points: Punti
    dice_left: Dadi bonus rimasti

npc_cards:
  note: Taglia le linee continue. Ripiega sul tratteggio.
  heading: PNG
  met: Visto
  author: Autore
  owner: Gestito da
  up: "Su: ossessione"
  down: "Giù: ansia"
  thing: Tratto
  obsession_or_worry: Ossessione o ansia
  backstory: Passato
  hidden:
    heading: Nascosto
    hint: Solo per chi lo gestisce. Tieni coperto.
    secret: Segreto
    stance: Sugli scopi dell’Autore
    supports: A favore
    opposes: Contro
    want: Ora vuole

weird_sheet:
  title: Lo Strano del GM
  note: Privato. Mai mostrarlo al giocatore dell’Autore.
  author: L’Autore preso di mira
  gm: GM
  agenda:
    heading: Piano
    hint: Qualcuno scrive la vita di questo Autore. Dove va la trama? Compila prima della prima scena.
    wants: Vuole
    works_through: Agisce tramite
    next_move: La prossima mossa
  advances:
    heading: Progressi
    hint: Un fatto semplice ogni volta che lo Strano guadagna terreno.
    session: Sessione
    fact: Cosa è vero ora
    point: Punto
    reset: Reset
    end: Fine
    charted: Segnato
  hints:
    heading: Indizi mostrati
    hint: "Uno per scena: un dettaglio fuori posto, non spiegato."
    session: Sessione
    shown: Cosa si è visto
    noticed_by: Chi l’ha notato

next_scenes:
  title: Prossime scene
  note: Conserva la lista da una sessione all’altra.
  how_to_add: <b>Aggiungi</b> in fondo. A ogni riepilogo chi è di turno può indicare una cosa da esplorare, e gli altri insieme un’altra.
  how_to_designate: Le scene <b>designate</b> nascono da un punto del GM o da un reset di Strano. Ripassa le parentesi e gioca prima la più vecchia dell’Autore.
  columns:
    subject: Chi o cosa
    author: Autore
    asked_for_by: Chiesta da
    designated: Designata
    played: Giocata

money_worksheet:
  title: Scena di Denaro
  note: Prima serve una scena o un conflitto di Famiglia.
  author: Autore
  needs_money_for: Ha bisogno di soldi per
  genre:
    heading: 1. Scegli un genere
    allegory: Allegoria/Satira
    comedy: Commedia
    hard_sf: Hard SF
    horror: Horror
    psycho_drama: Psicodramma
    thriller: Thriller
    tone: Tono
  world:
    heading: 2. Cambia il mondo
    hint: Prendi qualcosa di quotidiano e ribaltalo.
    aspect: Aspetto della società
    change: Svolta radicale
    opening: La storia inizia
  cover:
    heading: SF
    hint: Fai la copertina
    price: 75¢
  cast:
    heading: 3. Assegna le parti
    hint: Tu assegni i Desideri, gli altri recitano. Ogni nuovo Desiderio si scontra con uno precedente.
    character: Personaggio
    played_by: Interprete
    want: Desiderio
    in_the_way: Ostacolo
  roll:
    heading: 4. Tira Denaro
    hint: Scegli tu il momento. Se vinci, i punti vittoria dicono cosa hai scritto.
    points:
      one: punto
      other: punti
    title: Titolo
  formats:
    novel: Romanzo
    novella: Romanzo breve
    short_story: Racconto
    tv_script: Copione TV
    novelisation: Novellizzazione
    cult_short_story: Racconto di culto
  sold:
    heading: Venduta
    hint: Hai vinto il tiro.
    listed: Segna l’opera nella tua bibliografia.
    dice: Spunta lì un dado bonus per punto.
    spent: Spendi gli stessi punti come al solito.
    need_met: Se vuoi, alza Denaro con uno e copri il bisogno.
  rejected:
    heading: Rifiutata
    hint: Il GM ha vinto il tiro.
    intrusion: Il primo punto del GM rende reale un personaggio.
    who: Chi
    nutty: Follia sale di 1, senza costo per il GM.
    spent: Il GM spende i punti rimasti.

slips:
  note: Taglia lungo le linee continue.
  author: Autore
  goal:
    heading: Scopo
    active: Attivo
    aim: Intendo
  nutty_reset:
    heading: "Segreto: reset Follia"
    hint: Lo concordano gli altri.
    truth: Cosa è successo davvero
  family_reset:
    heading: "Segreto: reset Famiglia"
    hint: Decide chi ha i PNG.
    connection: Un legame cambia
    step: Un PNG trama la sua rovina
    turncoat: Un alleato ora si oppone
  questions:
    heading: Venti domande
    hint: Cosa ti è successo? Cerchia ogni risposta, poi gioca una scena di Famiglia.
    yes_or_no: sì    no

session_notes:
  title: Note di sessione
  note: "Annota ogni dado: i punti si calcolano dopo."
  campaign: Campagna
  session: Sessione
  date: Data
  page: Pagina
  session_title: Titolo
  story: Storia
  types:
    wide_screen: Panoramica
    family: Famiglia
    money: Denaro
    designated: Designata
    forgo: Ceduta
    ensemble: Corale
    reset: Reset
  scene:
    heading: Scena
    title: Titolo
    author: Autore
    with: Con
    place: Luogo
    weather: Meteo
    what_happened: Cosa è successo
    rating: Valore
    rolled: Tiro
    against: vs
    stake: In gioco
    bonus: Bonus da
    spending: Punti spesi per
  ending: Premio finale, o perché abbiamo smesso
  ended_early: Finita prima

write_up:
  by: di {author}
  campaign: Una campagna di Left Coast
  chart_after: La Mappa del mondo dopo la sessione {number}
  chart_document: "{campaign}: Mappa del mondo"
  cover_of: La copertina di {title}
  designated_row: <b>{subject}</b>, per {author} (scena designata){rest}
  designated_scene: "Scena designata: {subject}"
  end: Fine della sessione {number}
  game: Left Coast
  goal: "Obiettivo: {text}"
  in_quadrant: Nel quadrante {quadrant} di {author}
  leads: Gli Autori
  needs_money: Ha bisogno di soldi per {purpose}
  new_entry: "Novità[ in {quadrant}]: {text}"
  new_on_chart: Novità sulla mappa
  new_this_session: Novità della sessione
  next_document: "{campaign}: prossima sessione"
  next_row: <b>{subject}</b>, per {author}{rest}
  next_scene: "Prossima scena: {subject}"
  next_scenes: Prossime scene
  older_goals: e {count} di prima
  own_works: Opere
  played_by: "[Personaggio di {player}]"
  plots: Com’è andata la serata
  problem: "Problema: {text}"
  reset_due: Serve un reset di {rating}
  sold: Venduta!
  standing: A che punto siamo
  story: Storia
  story_is: Storia è a {value}.
  their_works: Le loro opere
  threads: Obiettivi e trame aperte
  works: Le opere degli Autori

details:
  persona: In pubblico
  domestic: A casa
  mind: Per la testa
  backstory: Passato
  stance: Posizione
  want: Vuole
  agenda: Lo Strano vuole

terms:
  family: Famiglia
  nutty: Follia
  weird: Strano
  money: Denaro
  story: Storia
  supports: sostiene
  opposes: ostacola
  Hard SF: Hard SF
  Psycho-drama: Psicodramma
  Allegory/Satire: Allegoria/Satira
  Comedy: Commedia
  Thriller: Thriller
  Horror: Horror
  Novel: Romanzo
  Novella: Romanzo breve
  Short story: Racconto
  TV script: Copione TV
  Film novelisation: Novellizzazione
  Cult short story: Racconto di culto
  Book: Libro
  Story: Storia

beats:
  roll: "{stakes} {verdict}"
  rating: "{change}[ {said}]"
  reset: Dopo il reset, {change}
  rejected: La storia non si vende, e {change}
  correction: "Una correzione: {change}[ ({remark})]"
  bank: Il GM mette in riserva un dado bonus[ per {who}].
  paid: Questo basta per {said}
  need: "{who} ha bisogno di soldi{rest}"
  sale: "{who} vende {quoted}."
  author: "{who_in_full} si unisce alla storia."
  npc_in_quadrant: "{who} entra nel quadrante {quadrant} di {whom}{rest}"
  npc_in_life: "{who} entra nella vita di {whom}{rest}"
  moved: "{who} si sposta[ nel quadrante {quadrant} di {whom}]."
  handed: "{text} prende in carico {who}."
  aspect: C’è altro da sapere su {who}{rest}
  fact: "{who} ha un nuovo fatto di {quadrant}{rest}"
  refact: "{before} diventa {quoted}, nel quadrante {quadrant} di {who}."
  refact_moved: "{quoted} si sposta nel quadrante {quadrant} di {who}."
  designate: A {whom} spetta una scena designata con {who}{rest}
  next: "{who} entra nelle Prossime scene di {whom}{rest}"
  goal: "{who} ha un nuovo obiettivo{rest}"
  focus: "{who} passa a un altro obiettivo{rest}"
  step: "{who} fa un passo verso {quoted}{step}"
  step_unnamed: "{who} fa un passo verso un obiettivo{step}"
  achieved: "{who} raggiunge un obiettivo{rest}"
  problem: "{who} ha un nuovo problema{rest}"
  eased: Un problema di {who} si attenua{rest}
  solved: "{who} si libera di un problema{rest}"
  pitch_questions:
    one: Serve {count} domanda per ricostruire l’accaduto.
    other: Servono {count} domande per ricostruire l’accaduto.
  pitch_tone: Il tono{rest}
  pitch_aspect: Il tema{rest}
  pitch_change: La svolta{rest}
  pitch_cast: I personaggi{rest}
  hardship: "Tempi duri per {who}: {hardship}."
  absent: "{text} stasera non c’è."
  left: "{text} lascia il tavolo."
  review: Dopo{rest}
  answer: A cosa deve badare {who}{rest}
  answer_honest: "{whom} dà a {who} una risposta sincera{rest}"
  secret: "{answer} {who}{rest}"
  want: "{answer} {who}{rest}"
  agenda: "{answer} {who}{rest}"
  stance: In realtà, {who} {stance} gli obiettivi dell’Autore.
  reveal: "{answer} {who}{rest}"
  reveal_stance: In realtà, {who} {stance} gli obiettivi dell’Autore.
  reveal_untold: "Viene a galla: {answer} {who}."
  truth: Cosa è successo davvero a {who}{rest}
  backstory_of_someone: Su {who}{rest}

rolls:
  stakes: "{who} tira {rating}{rest}[ Ottiene dadi in più per {bonuses}.]"
  stakes_run_on: "{who} tira {rating} {said}[ Ottiene dadi in più per {bonuses}.]"
  joining_words: per contro
  against: contro
  bonus a fact: un fatto
  bonus a banked die: un dado in riserva
  player: "{who} vince {points}{critical}."
  gm: Il GM vince {points}{critical}.
  tie: Tutti i dadi pareggiano, quindi si ritira.
  critical: ", ed è un critico"
  points:
    one: "{count} punto vittoria"
    other: "{count} punti vittoria"

badges:
  rating: "[{who}: ]{rating} [{before} → ]{after}"
  rating_by: "[{who}: ]{rating} {step}"
  fact: "{text}"
  refact: "{text}"
  unfact: "{text}"
  problem: "{text}"
  eased: "{text}"
  solved: "{text}"
  need: "Servono soldi[: {text}]"
  goal: "Nuovo obiettivo: {text}"
  next: "In arrivo: {who}[ ({text})]"
  designate: "Prossima: {whom} con {who}"
  bank:
    one: Un dado in riserva
    other: "{count} dadi in riserva"

changes:
  up: "{rating}[ di {who}] sale."
  down: "{rating}[ di {who}] scende."
  up_to: "{rating}[ di {who}] sale a {value}{so}."
  down_to: "{rating}[ di {who}] scende a {value}{so}."
  set: "{rating}[ di {who}] è a {value}{so}."
  same: "{rating}[ di {who}] resta a {value}."
  end: ", quindi serve un reset"
  end_of_story: ", e la sessione si chiude"

openings:
  wide-screen: Troviamo {who} con {cast}.
  wide-screen_alone: Troviamo {who} alle prese con la giornata.
  forgo: Troviamo {who} con {cast}[, e {sidekick} si aggrega].
  forgo_alone: Troviamo {who} alle prese con la giornata[, e {sidekick} si aggrega].
  family: "{who} ha guai in casa[, con {cast}]."
  money: "{who} si mette a scrivere[, con {cast}]."
  designated: "{who} subisce un’interruzione[ da parte di {cast}]."
  ensemble: "{who} riunisce gli Autori[, con {cast}]."
  weird_reset: Lo Strano si muove alle spalle di {who}[, con {cast}].
  nutty_reset: "{who} deve scoprire cosa è successo[, con {cast}]."
  reset: Per {who} i nodi vengono al pettine[, con {cast}].

briefing:
  heading: Per la sessione {number}
  about: <b>{campaign}.</b> Storia riparte da 1. Seguono le schede degli Autori, la lista delle Prossime scene, le carte dei PNG e la Mappa del mondo. Porta dadi e penne.
  reset: "Serve un reset di {rating}: giocalo per primo."
  no_reset: Nessun reset in sospeso.
  listed: "In lista: {subject}"
  unlocked: Una scena di Denaro è sbloccata.
  more_goal: "Altro obiettivo: {text}[ ({steps})]"
  more_work: "Ha scritto anche {title}[, dadi bonus rimasti: {dice}]"
  notes: Appunti
  in_full: Troppo lungo per le schede
  footnote: " (nota {number})"

live:
  chart: La Mappa del mondo
  no_chart: La mappa inizia con la prima riga <b>/author</b>.
  no_authors: Gli Autori compaiono qui con la prima riga <b>/author</b>.
  over: La sessione è finita
  ready: Tutto pronto
  last: "Storia è a 7: la sessione finisce con questa scena"
  turn: Tocca a {name}
  next: "Poi, nel round {round}: {names}"
  or: " o "
  round: Round {number}
  who_first: Chi comincia?
  unspent: Punti non spesi
  gm: "[GM {name}]"
