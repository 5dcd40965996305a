# The words that kitgen knows in any table or workbook. Those that say what a column is for are in headers.yaml.

# A row with one of these is likely to be the row of headers.
usual_headers: name title text type count qty quantity copies

# A pattern for the whole label of a row of totals, in small letters.
totals_label: "\
  ((grand |sub-? ?)?totals?|sum|summe|gesamt|totale|totaal|somme|suma|summa|razem|toplam|итого|всего)\
  ( (number of )?(cards|copies|count))?\
  |(cards?|deck) total"

# To a template, a cell is false if it is one of these, or is 0.
false_cells: ["", "no", "n", "false", "off", "none", "-", "–", "—"]

# For a date whose format names a language. The separator is "/" in any that is not listed.
date_separators: {de: ".", nl: "-"}
months:
  en: January February March April May June July August September October November December
  de: Januar Februar März April Mai Juni Juli August September Oktober November Dezember
  es: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
  fr: janvier février mars avril mai juin juillet août septembre octobre novembre décembre
  it: gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
  nl: januari februari maart april mei juni juli augustus september oktober november december
  pt: janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
