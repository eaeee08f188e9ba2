# yaml-language-server: $schema=../../../schemas/tg/virtues.json
name: Wisdom
keywords: [virtue, finesse, dexterity, Princess Zelda, triforce of wisdom, nayru's virtue, blue virtue]
summary: |
  The Virtue of thought and manipulation: precise, discerning and defensive.
section: Virtues
uses: [Dice Pools, Pairing Attributes and Virtues]
text: |
  Wisdom thinks first, and then pulls the right string. It is refined, exact, discerning and defensive, and
  would sooner study a problem than batter through it. Princess Zelda embodies it.

  When you act this way, your Wisdom says how many dice you [[Dice Pools|keep]].
  [[Pairing Attributes and Virtues|Pair it]] with [[Physical]] for finesse, with [[Mental]] for lore and
  protective magic, and with [[Spiritual]] to read people and places.
