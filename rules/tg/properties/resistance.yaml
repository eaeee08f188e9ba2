# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Resistance
aliases: [Fire Resistance, Cold Resistance, Electricity Resistance]
keywords: [elemental resistance, fireproof armor, resist fire]
summary: |
  The armor takes {game.resistance.hearts} hearts off one type of damage for each point of its value.
section: Additional Possible Armor/Shield Qualities
applies_to: armor
uses: [Damage Types, Damage Reduction]
text: |
  The armor guards against one [[Damage Types|type of damage]], such as fire, cold or electricity, with a
  value from {game.resistance.least} to {game.resistance.most}. Each point takes {game.resistance.hearts}
  hearts off damage of that type, but never leaves less than {game.least_damage} hearts.
examples:
  - title: Fireproof mail
    story: |
      A spell deals {hit} hearts of fire to a hero whose {armor} has Fire Resistance {resistance}. The mail
      itself is no help against a spell, but {stopped} hearts come off all the same, and she loses {damage}.
    run: damage
    illustration: yes
    given:
      hit: 3
      damage_type: fire
      spell: yes
      armor: Chain Mail
      resists: fire
      resistance: 2
    expect:
      stopped: 2
      damage: 1
  - title: Never quite immune
    story: |
      The same mail meets only {hit} hearts of fire. She still loses {damage} hearts.
    run: damage
    illustration: yes
    given:
      hit: 1
      damage_type: fire
      spell: yes
      armor: Chain Mail
      resists: fire
      resistance: 2
    expect:
      damage: 1/4
