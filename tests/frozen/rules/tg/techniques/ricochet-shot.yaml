# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Ricochet Shot
keywords: [bounce a shot, bank shot, shoot around a corner]
summary: |
  Bounce a shot off a surface to reach a target with no clear line.
section: Ranged Techniques
group: Ranged
type: active
action: double
xp: 3
requires: [Ranged 4]
if: {skill: Ranged}
gm_judges: |
  Whether some surface gives the angle.
modifiers:
  - {to: attack pool, add: -1k0, when: out of sight of the target, as: penalty}
uses: [Attacks and Damage]
text: |
  Bank your shot off a surface to hit someone whom you could not shoot directly. The angle can be no tighter
  than 45 degrees. Take -1k0 against one who is outside your line of sight.
