name: Bow
keywords: [arrows, archery, hero's bow, fairy bow, how far can a bow shoot]
summary: |
  Shoots arrows for {damage} hearts for each success, out to {range} spaces.
section: Ranged
class: ranged
skill: Ranged
virtue: Wisdom
damage: 1/2
range: 40
properties: [Projectile]
uses: [Attacks and Damage, Projectile]
text: |
  To [[Load]] it is a free action.
