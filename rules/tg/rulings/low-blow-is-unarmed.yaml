# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Low Blow Is Unarmed
summary: |
  Can you make a Low Blow with a weapon? We say that it is an unarmed attack.
about: [Low Blow]
status: open
problem: |
  It is only called a strike, and names no roll and no weapon.
options:
  - name: unarmed
    text: |
      Roll an [[Brawl|unarmed]] attack.
  - name: any melee weapon
    text: |
      Strike with whatever melee weapon you hold, or with your fists.
    changes:
      - entry: Low Blow
        without: weapon
        if: {attack: melee}
        rewords:
          - {was: "[[Brawl|unarmed]].", now: "with a melee weapon or [[Brawl|unarmed]]."}
why: |
  Its one requirement is [[Brawler]]. That is only a hint: [[Goron Might]] requires Brawler too, and helps with
  any attack.
examples:
  - title: A knee under the mail
    story: |
      A brawler with an axe in hand must still strike unarmed, for {damage} hearts through {armor}.
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Brawler, Low Blow], equipment: [Axe]}
      using: Low Blow
      attack: "2k2: 6, 5"
      defense: [2, 1]
      armor: Chain Mail
    expect: {damage: 1}
  - title: An axe under the mail
    story: |
      The same roll with the axe deals {damage} hearts.
    run: attack
    illustration: yes
    readings: {Low Blow Is Unarmed: any melee weapon}
    given:
      attacker: {techniques: [Brawler, Low Blow], equipment: [Axe]}
      using: Low Blow
      attack: "2k2: 6, 5"
      defense: [2, 1]
      armor: Chain Mail
    expect: {damage: 1 1/2}
