# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Staggering Blow
keywords: [staggering quality, break a guard, stun through a shield]
summary: |
  A Heavy attack that stuns a shield user, or knocks anyone else down.
section: Heavy Techniques
group: Heavy
type: active
action: double
xp: 4
requires: [Heavy 4, Brutal Strike]
if: {skill: Heavy}
effects:
  - {condition: Stunned, after: any roll, if: {guard: shield}}
  - {push: 1, condition: Prone, unless: {guard: shield}, as: knockback}
uses: [Stunned, Forced Movement, Prone, Using Heavy Techniques]
text: |
  Swing the flat of your weapon in a *Staggering* [[skill:Heavy]] attack. What that adds depends on the
  target's defense:

  - **[[Shield Defense|With a shield]]:** it is [[Stunned]], hit or miss, since even a good block absorbs the
    blow.
  - **Any other way:** a hit adds [[property:Knockback]] 1 and knocks it [[Prone]]. A miss adds nothing, since
    the force was dodged or turned aside.
