# yaml-language-server: $schema=../../../schemas/tg/virtues.json
name: Courage
keywords: [virtue, bravery, heroism, Link, triforce of courage, farore's virtue, green virtue]
summary: |
  The Virtue of heroism and balance, midway between Power and Wisdom.
section: Virtues
uses: [Dice Pools, Pairing Attributes and Virtues]
text: |
  Courage is heroic, balanced and persistent. It is less brutal than [[Power]], and far more direct and ready
  to act than [[Wisdom]]. Link embodies it.

  When you act this way, your Courage says how many dice you [[Dice Pools|keep]].
  [[Pairing Attributes and Virtues|Pair it]] with [[Physical]] for swordplay and daring, with [[Mental]] for
  resolve, and with [[Spiritual]] to inspire. It also breaks ties for [[Initiative]].
