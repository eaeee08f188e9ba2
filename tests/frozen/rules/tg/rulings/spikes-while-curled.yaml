# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Spikes While Curled
summary: |
  A curled Goron may grow spikes, and their damage replaces the roll's.
about: [Goron Spikes, Goron]
status: settled
problem: |
  A curled [[Goron]] can only roll or uncurl, yet the spikes are grown while curled. Their damage might
  replace the roll's or add to it.
reading: |
  Growing spikes is an exception. With them, the roll's shove deals {Goron Spikes.damage} heart a success in
  all.
why: |
  The technique would be useless otherwise, and it calls that amount an increment, not a bonus.
