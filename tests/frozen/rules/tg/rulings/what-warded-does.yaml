# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: What Warded Does
summary: |
  Warded gear keeps its usual reduction against spells; the GM decides which gear has it.
about: [Warded, Hylian Warded Mail, Spells Against Armor and Shields]
status: open
problem: |
  Spells are said to be reduced by [[Warded]] gear, but the quality is never defined and no listed item has
  it.
reading: |
  Warded armor takes its usual reduction off a spell's damage. A Warded shield can defend against a spell, and
  then does the same. Nothing is Warded unless the GM says so, not even [[Hylian Warded Mail]].

  A shield that is only [[Reflective]] can defend against a spell, but takes nothing off its damage.
why: |
  That is all that the magic rules imply, and the mail's entry lists no quality.
