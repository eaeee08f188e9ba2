# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Flammable
keywords: [shield burns, armor catches fire, wooden shield]
summary: |
  Fire damage sets it alight, and it burns up in {burn_rounds} rounds.
section: Additional Possible Armor/Shield Qualities
applies_to: [armor, shield]
numbers: {burn_damage: 1/4, burn_rounds: 3}
text: |
  When you take fire damage, this gear catches light, and {burn_rounds} rounds later it is destroyed. While it
  burns you take {burn_damage} hearts of fire damage as each of your turns begins, unless you are already
  [[Burning]] yourself. To put it out, end a move in water deep enough to swim in.

  The [[Deku Scrub]] and [[Korok]] trait of the same name is a different rule.
