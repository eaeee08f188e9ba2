# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Shields Add No Dice
summary: |
  A shield lets you roll the Shield skill and reduces damage, but adds no dice itself.
about: [Shield Defense, "skill:Shield"]
status: settled
problem: |
  The introduction says that shields add dice to your defense. No shield lists any.
reading: |
  The extra dice are those from your ranks in [[skill:Shield|Shield]]. The item only reduces damage.
why: |
  The combat rules are later and more specific, and give a shield nothing else.
