# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Helm Splitter Combo
keywords: [shield bash into helm splitter, combo attack]
summary: |
  Follow a stunning Shield Bash with a Helm Splitter that takes a single action.
section: Melee Techniques
group: Melee
type: active
action: single
xp: 2
requires: [Helm Splitter, Shield Bash]
needs: |
  Your previous action, this turn, was a [[Shield Bash]] that [[Stunned|stunned]] a foe.
includes: Helm Splitter
if: {foe: Stunned}
modifiers:
  - {to: guard, of: foe, set: passive}
uses: [Helm Splitter, Shield Bash, Passive Defense]
text: |
  Perform a [[Helm Splitter]] in a single action. The foe can oppose it only with [[Passive Defense]].
examples:
  - title: Bash, then split
    story: |
      A stunned knight has his shield up, but must defend passively with {defense_pool}. Neither the shield
      nor his mail helps, and he loses {damage} hearts.
    run: attack
    illustration: yes
    given:
      defender:
        virtues: {courage: 3}
        attributes: {physical: 3}
        skills: {shield: 2}
        equipment: [Sword, Iron Shield, Chain Mail]
      defender_when: [Stunned]
      guard: shield
      weapon: Sword
      using: [Helm Splitter Combo]
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {defense_pool: 3k3, damage: 1}
