# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: The Damage Floor
keywords: [minimum damage, reduce damage to zero]
summary: |
  Can anything stop a hit altogether? We say no: a hit that did any damage still does {game.least_damage} heart.
about: [Damage Reduction, Shield Defense, "spell:Shield", Goron, "property:Enchanted", Frozen,
  "property:Resistance", Attacks and Damage]
status: open
problem: |
  Armor, [[property:Resistance|Resistance]] and [[property:Enchanted|Enchanted]] gear cannot cut damage below
  {game.least_damage} heart. The very best armor can, but no armor is marked as such. No floor is stated for the
  [[spell:Shield|Shield]] spell, for a curled [[Goron]] or for being [[Frozen]]. In the GM Resources, each
  Armour tag has a floor of its own.
options:
  - name: every reduction
    text: |
      One floor applies after all reductions, whatever they come from.
  - name: armor only
    text: |
      Armor, shields and their qualities stop at the floor. Any other reduction comes off after that, and can
      take a hit to nothing.
    changes:
      - entry: Attacks and Damage
        rewords:
          - was: "No [[Damage Reduction|reduction]] brings"
            now: "No [[Damage Reduction|armor or shield]] brings"
      - entry: Damage Reduction
        rewords:
          - was: so one floor holds for every kind of reduction
            now: "so the floor holds for all armor and shields. Any other reduction comes off afterward, and can stop a hit altogether"
why: |
  Every reduction that mentions a floor has the same one, and a single floor is the simplest to play. But the
  text states it only for gear.
text: |
  Either way, no listed armor is the exception. The floor never raises damage: a hit that was already below it
  stays as it was, and one that deals nothing still deals nothing.
examples:
  - title: A scratch gets through
    story: |
      A blow of {hit} hearts meets a Shield spell that stops as much, and still deals {damage} hearts.
    run: damage
    illustration: yes
    given: {hit: 1/2, reduction: 1/2}
    expect: {damage: 1/4}
  - title: The spell stops it all
    story: |
      The same blow deals {damage} hearts.
    run: damage
    illustration: yes
    readings: {The Damage Floor: armor only}
    given: {hit: 1/2, reduction: 1/2}
    expect: {damage: 0}
