# yaml-language-server: $schema=../../../schemas/tg/items.json
name: Magic Jar
keywords: [restore mp, refill magic, regain mana, magic pot, magic refill, green potion, mana potion,
  magic potion]
summary: |
  A pickup that the original names but gives no effect.
section: Equipment
standing: undefined
gm_judges: |
  How much MP it restores. [[rests on Regaining MP]]
uses: [Hearts and Magic Points]
text: |
  The original mentions magic jars once: a [[Returning]] weapon can fetch them, as it can hearts and rupees.
  In the video games they refill the [[Hearts and Magic Points|magic meter]], but no rule here says so or
  gives an amount. [[rests on Regaining MP]]
