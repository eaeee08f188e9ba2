# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Riposte
keywords: [damage after a parry, strike back, counter after a parry]
summary: |
  Each die that you win in a Parry deals your weapon's damage.
section: Melee Techniques
group: Melee
type: passive
xp: 3
requires: [Melee 4, Parry]
modifiers:
  - {to: ignored, add: Counter Attack, if: {guard: parry}, ruling: Riposte With Counter Attack}
effects:
  - {increments: 1, per: die won, after: defending, if: {guard: parry}, ruling: Riposte With Counter Attack}
uses: [Parry, Opposed Checks]
text: |
  Every die that succeeds in your [[Parry]], ties aside, deals the attacker one increment of your weapon's
  damage. With a weapon in each hand, only one of them counts.
