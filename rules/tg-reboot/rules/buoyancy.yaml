# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Buoyancy
aliases: [Bouyancy]
keywords: [do I sink or float, swimming in armor, drift up or down, float, sinking, iron boots,
  sink in heavy armor, do I sink in plate, how fast do I sink]
summary: |
  Your armor, weapon and race set how far you rise or sink each round.
section: Underwater Combat
text: |
  Each round under water, you drift up by your buoyancy, or down if it is negative. Add up the rows for your
  armor, your weapon and your race. [[rests on Adding Up Buoyancy]]

  | Source | Buoyancy |
  |---|---|
  | Cloth armor, or less | {game.buoyancy.armor.cloth.modifier} |
  | Armor that does not encumber you | {game.buoyancy.armor.not_encumbering.modifier} |
  | Armor that encumbers you | {game.buoyancy.armor.encumbering.modifier} |
  | A heavy weapon | {game.buoyancy.heavy_weapon} |
  | Zora | Your choice, from {game.buoyancy.races.zora.least} to {game.buoyancy.races.zora.most} |
  | Goron | {game.buoyancy.races.goron.least} |
examples:
  - title: A knight goes overboard
    story: |
      In {armor} armor and carrying a heavy weapon, he has a buoyancy of {buoyancy}.
    run: buoyancy
    illustration: yes
    given: {armor: encumbering, heavy_weapon: yes}
    expect: {buoyancy: -2}
  - title: A Goron goes after him
    story: |
      Wearing only cloth adds {gear}, but a {race} still sinks, with a buoyancy of {buoyancy}.
    run: buoyancy
    illustration: yes
    given: {armor: cloth, race: Goron}
    expect: {gear: 1, buoyancy: -4}
