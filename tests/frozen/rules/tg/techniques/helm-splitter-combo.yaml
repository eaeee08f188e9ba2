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
