# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Shields Add No Dice
summary: |
  Does a shield add dice to your defense? No. It lets you roll the Shield skill, and reduces damage.
about: [Shield Defense, "skill:Shield"]
status: settled
editorial: yes
problem: |
  The introduction says that shields add dice to your defense. No shield lists any.
reading: |
  The extra dice are those from your ranks in [[skill:Shield|Shield]]. The item only reduces damage.
why: |
  The combat rules are later and more specific, and give a shield nothing else.
