# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Heavy Blow
keywords: [more knockback, push farther]
summary: |
  Your Heavy attacks that knock back push one space farther.
section: Heavy Techniques
group: Heavy
type: passive
xp: 2
requires: [Heavy 2]
modifiers:
  - {to: knockback, add: 1, if: {skill: Heavy, knockback: yes}, as: bonus, ruling: What Heavy Blow Improves}
uses: [Forced Movement]
text: |
  When a [[skill:Heavy]] attack of yours has [[property:Knockback]], add 1 to its rating.
