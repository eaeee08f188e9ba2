name: Acrobatic Defense
aliases: [Dodge, Acrobatic Defence]
keywords: [how do I dodge, dodging, evade, roll away, sidestep, dodge distance]
summary: |
  As an active defense, roll Acrobatics with Wisdom and then move, farther the more you win by.
section: Actions in Combat
spaces: 1
spaces_per_success: 1
uses: [Active Defense, Attacks and Damage]
text: |
  Choose this when you take [[Active Defense]] or [[Total Defense]]. Roll [[Acrobatics]] with [[Wisdom]]
  against the attack.

  Win or lose, you may at once move {spaces} spaces as a free action. Add {spaces_per_success} spaces for each
  success by which your total beats the attacker's. This never provokes an
  [[Opportunity Attacks|opportunity attack]].

  Moving does not stop or interrupt the attack that you rolled against, but it may take you out of reach of
  the next.
