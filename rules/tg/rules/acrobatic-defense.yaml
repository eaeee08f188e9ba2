# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Acrobatic Defense
aliases: [Dodge, Acrobatic Defence]
keywords: [how do I dodge, dodging, evade, roll away, sidestep, dodge distance, dodge an attack, dodge roll,
  backflip, side hop, jump out of the way, evasion, dodge an arrow, move after dodging, duck]
summary: |
  As an active defense, roll Acrobatics with Wisdom and then move, farther the more you win by.
section: Actions in Combat
guard: acrobatics
roll: {skill: Acrobatics, virtue: Wisdom}
effects:
  - {move: 1, of: self, after: defending, as: spaces}
  - {move: 1, per: lead, of: self, after: defending, as: spaces_per_success}
uses: [Active Defense, Attacks and Damage]
text: |
  Choose this when you take [[Active Defense]] or [[Total Defense]]. Roll [[Acrobatics]] with [[Wisdom]]
  against the attack. [[rests on Reading Active Defense]]

  Win or lose, you may at once move {spaces} spaces as a free action. If you scored more successes than the
  attacker, move {spaces_per_success} spaces more for each extra one. [[rests on Spare Defense Dice]] The move
  never provokes an [[Opportunity Attacks|opportunity attack]].

  You cannot step out of the attack that you rolled against, but you may get clear of the next.
examples:
  - title: Kiln dodges badly
    story: |
      With his shield burned away, Kiln tries to dodge a flaming keese. He has fewer successes than it does,
      but may still move {spaces} spaces.
    run: dodge
    illustration: yes
    given:
      attack: [6, 5, 3, 2]
      defense: [4, 3, 2, 2]
    expect:
      successes: 3
      lead: 0
      spaces: 1
  - title: What the keese does to him
    story: |
      Those same dice hurt. His {armor} takes off {armor.reduction} hearts, and he loses {damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: {name: The keese's bite, damage: 1/4}
      attack: [6, 5, 3, 2]
      defense: [4, 3, 2, 2]
      armor: Leather
      active: yes
    expect:
      damage: 1/2
  - title: Kiln dodges well
    story: |
      Next round he leads by {lead} successes. That spares him some of the damage, and he may move up to
      {spaces} spaces.
    run: dodge
    illustration: yes
    given:
      attack: [6, 4, 2, 1]
      defense: [5, 5, 3, 2]
    expect:
      successes: 1
      lead: 2
      spaces: 3
