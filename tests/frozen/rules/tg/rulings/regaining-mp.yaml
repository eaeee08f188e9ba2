# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Regaining MP
keywords: [recover magic, refill the magic meter, how do I get mp back, regain mana, restore mp,
  does mp regenerate, out of mp, ran out of magic, when does mp come back, recharge mp]
summary: |
  No rule restores MP, so the GM decides how it comes back.
about: [Hearts and Magic Points, Magic Jar, Casting Spells]
status: open
problem: |
  Spells and techniques spend MP, and nothing gives it back. [[Magic Jar|Magic jars]] are named but have no
  value.
reading: |
  The GM decides what a rest or a jar restores. Agree on it before anyone plays a caster.
why: |
  The original offers nothing to work from.
