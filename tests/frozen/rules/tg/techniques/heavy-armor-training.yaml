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
  You may [[Wearing Heavy Armor|wear heavy armor]], which nobody without this technique can.
