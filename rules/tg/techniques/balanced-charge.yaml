# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Balanced Charge
keywords: [charge without penalty, safe charge]
summary: |
  Charging no longer weakens your defense.
section: Melee Techniques
group: Melee
type: passive
xp: 3
requires: [Courage 2, Wisdom 2, Melee 2 or Heavy 2]
modifiers:
  - {to: ignored, add: Charge}
uses: ["action:Charge"]
text: |
  You keep your guard up at a run, so a [[action:Charge]] no longer weakens your defense.
examples:
  - title: Still on guard
    story: |
      After a charge, this fighter defends with her full {defense_pool}.
    run: creature
    illustration: yes
    given:
      creature: {virtues: {courage: 2}, attributes: {physical: 3}, techniques: [Balanced Charge]}
      when: [charging]
    expect: {defense_pool: 3k2}
  - title: The run is as long as ever
    run: attack
    illustration: yes
    given:
      attacker: {race: Hylian, techniques: [Balanced Charge]}
      using: [Charge]
      attack: [6]
      defense: [2]
    expect: {moved: 12, gained: none}
