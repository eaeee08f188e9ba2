# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Ball and Chain
keywords: [flail, wrecking ball, morning star, chain and ball]
summary: |
  An iron ball with reach that deals {damage} hearts for each success and slows you down.
section: Heavy
class: melee
skill: Heavy
virtue: Power
damage: 1 1/2
properties: [Blunt, Reach, Heavy]
modifiers:
  - {to: movement, times: 1/2, as: movement_times}
uses: [Attacks and Damage, Blunt, Reach, Heavy (melee)]
text: |
  It cuts your Movement to {movement_times} of normal. After each swing you must [[Recover]].
