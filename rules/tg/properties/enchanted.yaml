# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Enchanted
aliases: [Enchanted X]
keywords: [magic armor, magic shield, plus armor]
summary: |
  The armor or shield stops more damage, by its listed bonus, with no drawback.
section: Additional Possible Armor/Shield Qualities
applies_to: [armor, shield]
uses: [Damage Reduction]
text: |
  It always comes with a bonus, as in "Enchanted +1/2". The gear stops that much more damage, with no
  drawback. A hit still deals at least {game.least_damage} hearts.
examples:
  - title: Enchanted leather
    story: |
      A blow of {hit} hearts lands on {armor} that is Enchanted +{enchanted}. Together they stop {stopped}
      hearts, which leaves {damage}.
    run: damage
    illustration: yes
    given:
      hit: 2
      armor: Leather
      enchanted: 1/2
    expect:
      stopped: 3/4
      damage: 1 1/4
