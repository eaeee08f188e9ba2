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
  Step {step} spaces toward the enemy that you lunged at, and attack it again at {penalty}. This also cancels
  the lunge's penalty to your defense.
examples:
  - title: Pressing the lunge
    story: |
      The fencer steps {moved} spaces and attacks with {attack_pool}. Hit or miss, the penalty from her
      {ended} is over.
    run: attack
    illustration: yes
    given:
      attacker:
        virtues: {courage: 3}
        attributes: {physical: 3}
        skills: {melee: 3}
        techniques: [Follow-through]
      weapon: Sword
      using: [Follow-through]
      attack: [6, 4, 2, 1]
      defense: [5, 4, 3, 1]
    expect: {attack_pool: 4k4, moved: 1, ended: [Lunging Strike]}
