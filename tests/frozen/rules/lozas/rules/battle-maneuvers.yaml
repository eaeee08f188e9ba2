# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: Battle Maneuvers
aliases: [Maneuvers]
keywords: [trip a foe, break a weapon, throw dust, dirty trick, disarm, combat maneuver, stunt]
summary: |
  Both sides roll a d20 and add their battle maneuver scores.
section: The post on combat
uses: [Battle Maneuver Score, Actions]
text: |
  A battle maneuver is any of a wide range of tricks: tripping a foe, breaking their weapon, flinging dust in their
  eyes. You and your target each roll a d20 and add your own [[Battle Maneuver Score]]. The higher total wins.
examples:
  - title: Tripping a guard
    story: |
      A hero with a score of {attacker} rolls {attacker_roll}. The guard, with a score of {target}, rolls
      {target_roll}. The {winner} wins.
    run: maneuver
    illustration: yes
    given: {attacker: 3, target: -1, attacker_roll: 10, target_roll: 12}
    expect: {winner: attacker}
