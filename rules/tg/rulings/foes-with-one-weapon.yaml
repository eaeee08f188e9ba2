# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Foes With One Weapon
summary: |
  Does Dual Wield help against a foe with no weapon? We say yes: it helps against anyone who is not dual
  wielding.
about: [Dual Wield]
status: open
problem: |
  Does [[Dual Wield]] help against a foe who holds no weapon at all, such as a beast or a spellcaster? It
  speaks only of those who hold one.
reading: |
  It helps against anyone who does not have a weapon in each hand.
why: |
  The bonus comes from having more blades than the foe.
