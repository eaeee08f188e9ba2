# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Follow-through
keywords: [second attack after a lunge, follow up]
summary: |
  After a Lunging Strike, step in, attack again and recover your guard.
section: Melee Techniques
group: Melee
type: active
action: single
xp: 3
requires: [Melee 3, Lunging Strike]
needs: |
  Your last action was a [[Lunging Strike]].
if: {skill: [Melee, Heavy]}
modifiers:
  - {to: attack pool, add: -1k0, as: penalty}
effects:
  - {move: 1, of: self, after: any roll, as: step}
  - {ends: Lunging Strike, of: self, after: any roll}
uses: [Lunging Strike, Attacks and Damage]
text: |
  Step 1 space toward the enemy that you lunged at, and attack it again at -1k0. This also cancels the lunge's
  penalty to your defense.
