# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Blunt
keywords: [crushing, bludgeoning, ignore armor, armor penetration]
summary: |
  Ignores {ignores_armor} hearts of the target's armor.
section: Equipment
applies_to: melee
damage_type: blunt
modifiers:
  - {to: armor ignored, add: 1/4, as: ignores_armor}
text: |
  It hurts without having to cut through anything, so it ignores {ignores_armor} hearts of the target's armor.
examples:
  - title: A mace against mail
    story: |
      A {weapon} scores {successes} successes on a guard in {armor}. Only part of the armor counts, and he
      loses {damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: Mace
      attack: [6, 5, 2]
      defense: [4, 3, 3]
      armor: Chain Mail
    expect:
      successes: 2
      damage: 1 1/4
