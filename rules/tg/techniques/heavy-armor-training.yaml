# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Heavy Armor Training
keywords: [wear plate, armor proficiency, how to wear heavy armor, heavy armor proficiency]
summary: |
  You may wear heavy armor.
section: Miscellaneous Techniques
group: Miscellaneous
type: passive
xp: 3
requires: [Physical 2]
modifiers:
  - {to: armor training, add: heavy}
uses: [Wearing Heavy Armor, Wearing Armor]
text: |
  You have learned to move under the weight of [[Wearing Heavy Armor|heavy armor]], and may wear it. Nobody
  else can.
examples:
  - title: A knight in plate
    story: |
      A trained {creature.race} may wear {armor_training} armor. It still leaves her Mass {mass} and Movement
      {movement}.
    run: creature
    illustration: yes
    given:
      creature: {race: Hylian, techniques: [Heavy Armor Training], equipment: [Darknut Full Plate]}
    expect: {armor_training: [heavy], mass: 6, movement: 4}
