# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Charge Attack Mastery
keywords: [better charge, charge bonus]
summary: |
  Gain {bonus} on the attack or shove that ends a charge.
section: Melee Techniques
group: Melee
type: passive
xp: 2
requires: [Physical 3, Melee 3 or Heavy 3]
modifiers:
  - {to: attack pool, add: +1k0, when: charging, as: bonus}
uses: ["action:Charge", Shove]
text: |
  Whichever offensive option ends your [[action:Charge]], its roll gains {bonus}.
