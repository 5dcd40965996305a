# Records of play that are not notes. They hold whispers and players' real names with no mark that kitgen could go by,
# so it refuses them by name.

# By a file's ending.
endings:
  .html: a web page, such as a saved chat log
  .htm: a web page, such as a saved chat log
  .db: a database, such as Foundry's chat
  .ldb: a database, such as Foundry's chat
  .sqlite: a database
  .jsonl: a chat's export
  .csv: a table, such as a chat's export
  .vtt: a transcript of speech
  .srt: a transcript of speech
  .log: a program's log
  .docx: a Word document
  .odt: a word processor's document
  .pdf: a PDF

# By a pattern that one of its lines starts with.
lines:
  a chat log from Roll20: '[ \t>*_-]*\((?:From|To) (?:[A-Z0-9]|gm\b|dm\b)[^\n:]{0,60}\)[*_]*:|rolling \d*d\d+[^\n]*\n+\('
  a chat log from Foundry: '\[\d{1,4}[./-]\d\d?[./-]\d{1,4},? \d\d?[:.]\d\d[:.]\d\d[^\]\n]{0,4}\] [^\n]+\n(?:[^\n]+\n){0,20}-{27}$'
  a chat log from Fantasy Grounds: '<font color="#\w{6}">[^\n]*</font>[^\n]*<br ?/>\n<font|<a name="[^\n]*(?:Chat log|Session) started at'
  an export of a Discord channel: '={30,}\nGuild: |[ \t]*"guild": ?\{'
  a chat's database: '[^\n]*"whisper": ?\['
  a transcript of speech: 'WEBVTT\b|(?:\d\d:)?\d\d:\d\d[.,]\d{3} --> \d'
  a web page, such as a saved chat log: '(?i:<!doctype html|<html[ >]|<div class="message )'
