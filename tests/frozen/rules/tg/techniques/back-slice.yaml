# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Back Slice
keywords: [roll behind an enemy, tumble attack, hidden skill, get behind an enemy]
summary: |
  Tumble around an enemy and attack with Acrobatics against a weakened defense.
section: Melee Techniques
group: Melee
type: active
action: single
xp: 2
requires: [Melee 1, Acrobatics 2]
roll: {skill: Acrobatics, virtue: Wisdom}
armed: yes
if: {attack: melee}
modifiers:
  - {to: defense pool, of: foe, add: -1k1, as: penalty}
  - {to: defense pool, of: foe, add: -1k1, when: interrupting, as: further_penalty}
uses: [Attacks and Damage, Delaying]
text: |
  You may tumble to a different space next to your enemy. Then [[action:Attack]] by rolling [[Acrobatics]]
  with [[Wisdom]]; the target defends at {penalty}.

  If you [[Delaying|held]] an action and use this to interrupt an attack on you, the target takes a further
  {further_penalty}.
