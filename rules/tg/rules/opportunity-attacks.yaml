# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Opportunity Attacks
aliases: [Opportunity Attack, Attack of Opportunity, Attacks of Opportunity]
keywords: [aoo, provoke, free attack, move away from an enemy, disengage, shoot in melee, cast in melee,
  reaction attack, walk past an enemy, leave melee, attacked when I move, threatened squares, parting shot,
  shoot next to an enemy, does casting provoke, does shooting provoke, enemy runs past me, free hit,
  back away from an enemy, step away safely, hit a fleeing enemy]
summary: |
  When an adjacent foe steps away, shoots or aims a spell elsewhere, you may spend your immediate action to
  strike it first.
section: Opportunity Attacks
uses: [Turns and Actions, Attacks and Damage]
text: |
  When a foe next to you leaves an opening, you may spend your [[Turns and Actions|immediate action]] for the
  round on a plain attack with a [[Melee]] or [[skill:Heavy|Heavy]] weapon. You strike just before the foe
  acts, though that may not stop it.

  The foe must be adjacent even if your weapon has [[Reach]]. A long thrust unbalances you, so between turns
  you hold the weapon close, to defend and react.

  A creature gives the enemies next to it this opening when it tries to:

  - **Leave its space** by its own action. [[Forced Movement|Forced movement]] never provokes, and neither does
    moving under an [[Active Defense]], or the first step when you [[Flee]].
  - **Attack with a ranged weapon.** This provokes even from the target, unless the weapon is [[Thrown]].
    [[rests on Throwing Does Not Provoke the Target]]
  - **Cast a spell** at another creature, or at an area that is not centered on the caster. The opening comes
    from looking away to aim, not from the casting, so a spell never provokes from its own targets.
