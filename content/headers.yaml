# The headers that people give their columns, and the names of their sheets.
# Each is a pattern for a whole name, in small letters with _ between its words.
name: (card_?)?(name|title)(_en)?|card|titel|titre|titolo|t[ií]tulo|nom|nome|nombre|naam|namn|nazwa|название|имя|karte|carte|carta
type: (card_?)?(type|kind|category|class|suit|faction)|typ|tipo|kategorie\d?|cat[ée]gor(ie|ía|ia)|тип|school|element|deck|group
subtype: sub_?(type|category|class|title)s?|rarity|tribe|race|roster|tier|traits?|tags?|colou?r|couleur|farbe
flavour: (card_?)?(flavou?r|fluff|lore|snark|quote|joke|story|ambiance|citation|zitat|information|trivia)(_?te?xt)?
art: (card_?|front_?)?(art|artwork|image|img|picture|pic|photo|illustration|bild|imagen|imagem)(_?(file|name|path|url|link|filename))?|file(name)?
icon: .*(icon|icone|icône|icono|symbol|emoji).*
colour: (card_?|border_?|bg_?|background_?|frame_?)?(colou?r|couleur|farbe)(_?(code|hex))?|hex
rank: rank|value|number|index
top_left: (mana_?|mp_?|energy_?|play_?|gold_?)?cost|price|mana|kosten|co[uû]t|cost[eo]|custo|prix|стоимость|цена
top_right: vps?|victory(_?points?)?|points?|pts|score|value|level|lvl|punkte|siegpunkte|pv
bottom_left: attack|atk|att|power|pow|strength|str|damage|dmg|angriff|attaque|ataque|атака
bottom_right: health|hp|hit_?points|life|toughness|defen[cs]e|def|armou?r|ac|leben|vie|vida|defensa|здоровье
footer: set|expansion|edition|source|artist|illustrator|credits?|copyright|players|page|book|character
back: (card_?)?back(_?(side|image|art|type))?|verso|dos|rückseite|dorso|reverso
detail: casting_?time|time|range|duration|components?|weight|area|target|requires|level
stats: stats?|statistics|attributes
main_text: (card_?)?(text|rules?|effect|description|desc)_(template|format|string|raw|[a-z]{2})
# A column of copies is known by the first of these. The others may be copies, or something else.
copies: >-
  ((number|no|num|nb|n|amount)_?(of_)?|of_)(copies|cards|tiles|tokens)(_in_deck)?
  |(card|print|deck|total)_?(count|quantity|qty|copies|amount)|(count|copies|qty|quantity|number)_(in|per)_deck
  |in_deck|to_print|how_many(_copies|_cards)?|duplicates|duplication|frequency|anzahl|menge|quantit[éàe]|exemplaires
  |cantidad|copias|quantidade|aantal|ilość|antal|количество|кол_во
amount: amount|#|number|num|no|nb|n|x
perhaps_copies: >-
  (in_)?stock|supply|inventory|available|total|freq|amt|qnty?|qt[ée]?|qtde?|cnt|counts|copy|cards|repeats?|occurr?ences?
  |(item|unit|piece|tile|token|set|box)_?count|multiplicity|nombre|stück|adet|darab|počet|kpl|枚数|数量|張數|张数|(.*_)?(no|num|number)_of_(cards|copies)(_.*)?|(.*_)?(copies|qty|quantity)(_.*)?
other_header: effects?|rules?|abilit(y|ies)|desc(ription)?|prompts?|questions?|answers?|front|meaning|definition|items?|action
ground_colour: (bg|background)_?(colou?r)?
template: (card_?)?(template|layout|frame)
# These are never printed.
helper: >-
  (.*_)?(notes?|comments?|commentaires?|kommentare?|notizen|notas|remarks?|todo|feedback|ideas?)
  |version|rev(ision)?|author|(date_)?(created|added|updated|modified)(_at|_on)?|changelog
  |(art|image|picture)_(prompt|description|desc|idea|brief|source)
  |(.*_)?(calc|checksums?\d*|balance|ratio|avg|average|chars|curve)|.*adj|percentages?
  |(word|char|character|letter|text|name)s?_(count|length|len)
# These are left out only if their values agree: ones that differ on every card, that are not sentences,
# that say how far the work has got, and that are formulas or fractions.
identifier: >-
  (card_?)?(key|code|ref|index|idx|nr|no|num|number|nummer|num[ée]ro|row|line|order|sort(_?order)?)|#
  |(.*_)?(id|uid|uuid|guid|slug)|id_.*|cardid|(set|collector|serial)_?(code|no|num|number)|serial
surely_identifier: (card_?)?(id|uid|uuid|guid|slug|idx|sort(_?order)?)
layout: >-
  (.*_)?(url|link|path|template|layout|font|font_?size|css|svg)|(template|layout|font|css)_.*
  |background|(text|icon|font|title)_?colou?r|(text|icon|title|art|image|x|y)_(pos|position|size|scale|offset)
progress: status|stage|done|ready|tested|printed|print|include|enabled
progress_value: >-
  [01]|ok|done|ready|new|old|final|draft|wip|todo|to_do|idea|concept|cut|alpha|beta|approved|complete(d)?|finished
  |(in|needs?)_.*|(un|play)?test(ed|ing)?|review(ed)?|printed|released
tally: (.*_)?(check|sum|total|length|len|count|pos|position)
cards_sheet: (.*_)?(cards?|karten|cartes|cartas|carte)
glossary: keywords?|terms?|words?|symbols?|icons?|abbreviations?|settings?|variables?
scratch_sheet: >-
  (.*_)?(notes?|stats?|statistics|summary|totals?|analysis|balanc(e|ing)|calc(ulations?)?s?|math|pivot.*|charts?|lookups?|lists?|listen
  |legend|glossary|keywords?|config|settings|constants|variables|todo|ideas?|brainstorm|scratch|changelog|readme|instructions
  |old|backup|archived?|unused|cut|removed|deprecated|templates?|play_?test(s|ing)?|logs?|results?|icons?|info)(_v?\d+)*
  |copy_of_.*|(old|unused|ancien(ne)?s?|alte?)_.*
# Small words by which a list's language is told.
in_en: the|and|you|your|of|to|with|each|this|card
in_de: der|die|das|und|nicht|mit|ein|eine|für|von|du|wird|im
in_fr: le|la|les|des|et|une|vous|pour|est|du|dans|de
in_es: el|los|las|y|una|para|con|del|por|que|tu
in_it: il|di|che|una|per|della|gli|con|puoi|un
in_pt: os|uma|para|com|não|você|do|da|em|que
in_nl: het|een|van|je|niet|met|voor|op|de
