# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Rest Has No Amount
keywords: [how much does resting heal, long rest, natural healing, short rest]
summary: |
  The GM decides how many hearts a rest restores.
about: [Revival, Hearts and Magic Points]
status: open
problem: |
  Resting for {game.rest.hours} hours revives you with the usual hearts for a rest, an amount that appears
  nowhere.
reading: |
  The rest revives you, and the GM sets the hearts.
why: |
  Any figure here would be our invention.
