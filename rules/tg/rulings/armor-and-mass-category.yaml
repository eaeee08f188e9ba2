# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Armor and Mass Category
keywords: [swim in armor, do I sink in armor]
summary: |
  Armor can make you sink, but changes your Mass category only when heavy armor resists a push.
about: [Mass, Forced Movement, Wearing Armor, Climbing and Swimming, Wearing Heavy Armor]
status: settled
problem: |
  Armor adds Mass, and you sink at Mass {game.sinks_at}. But armor does not change your category, so it is
  unclear where that leaves a [[Human]] in heavy armor.
reading: |
  Count armor's Mass for sinking, and leave it out for your category. That Human sinks and stays Medium, but
  counts as Heavy for [[Forced Movement|forced movement]].
why: |
  The exception for armor speaks of the category alone, not of Mass itself.
