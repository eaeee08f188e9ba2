# yaml-language-server: $schema=../../../schemas/tg/virtues.json
name: Power
keywords: [virtue, strength, force, Ganon, triforce of power, din's virtue, red virtue]
summary: |
  The Virtue of sheer force: direct, aggressive and imposing.
section: Virtues
uses: [Dice Pools, Pairing Attributes and Virtues]
text: |
  Power is sheer force. It attacks, it looms, and it goes straight at a problem with no patience for subtlety
  or finesse. Ganon embodies it.

  When you act this way, your Power says how many dice you [[Dice Pools|keep]].
  [[Pairing Attributes and Virtues|Pair it]] with [[Physical]] for feats of strength, with [[Mental]] for
  attack magic, and with [[Spiritual]] to intimidate.
