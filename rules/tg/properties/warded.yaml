# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Warded
keywords: [armor against magic, anti-magic armor, spell protection]
summary: |
  Lets armor or a shield work against spells, though no listed gear has it. [[rests on What Warded Does]]
section: Magic Rules
standing: undefined
applies_to: [armor, shield]
against_spells: reduces
uses: [Spells Against Armor and Shields]
text: |
  The magic rules rely on this quality, but the list of qualities leaves it out.

  **Known.** Warded gear reduces damage from spells, which ordinary armor does not. A Warded shield can be
  used for [[Shield Defense]] against a spell. [[rests on What Warded Does]]

  **Not known.** Which gear has it, and whether it has a value of its own. Even [[Hylian Warded Mail]] lists
  no qualities.
examples:
  - title: Mail that is truly warded
    story: |
      The GM rules that a suit of {armor} lives up to its name. A spell deals {hit} hearts, and its wearer
      loses {damage}.
    run: damage
    illustration: yes
    given:
      hit: 3
      spell: yes
      armor: Hylian Warded Mail
      warded: yes
    expect:
      damage: 2
