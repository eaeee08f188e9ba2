# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Magic Arrows and Armor
summary: |
  A magic arrow is one weapon attack: armor counts, and a weakness multiplies only the spell's share.
about: [Fire Arrow, Ice Arrow, Spells Against Armor and Shields]
status: open
problem: |
  These spells add fire or ice to a weapon's increment. Armor stops weapons but not spells, and nothing says
  which rule the mixture follows, or how much of it a weakness multiplies.
reading: |
  The shot is a weapon attack, so armor comes off its total. A weakness or a [[Resistance]] to the element
  touches only what the spell added.
why: |
  The spell deals no damage of its own; it improves a missile. Only the added part is given an element.
