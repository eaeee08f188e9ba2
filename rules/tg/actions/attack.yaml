# yaml-language-server: $schema=../../../schemas/tg/actions.json
name: Attack
keywords: [how do I attack, hit, strike, swing my sword, attack roll, melee attack, ranged attack,
  what do I roll to attack, basic attack]
summary: |
  Roll your weapon's skill against a defense, and deal one damage increment for each success.
section: Actions in Combat
action: single
uses: [Attacks and Damage, Defending, Damage Reduction]
text: |
  Roll [[Physical]] with your weapon's Virtue and skill, against the target's [[Defending|defense]]. Every
  success deals the weapon's damage increment once. [[rests on Damage per Die Won]] Tied dice go to the
  {game.ties}, and any of your dice that have no rival are successes too. [[Attacks and Damage]] has every
  step.
examples:
  - title: A plain swing
    story: |
      A fighter rolls {attack_pool} with an {weapon}, against a defense of {defense_pool}. She scores
      {successes} successes, which deal {damage} hearts through leather.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {power: 3}, attributes: {physical: 3}, skills: {melee: 1}}
      defender: {virtues: {courage: 3}, attributes: {physical: 3}, equipment: [Leather]}
      weapon: Axe
      using: [Attack]
      attack: [6, 4, 4, 1]
      defense: [5, 4, 2]
    expect: {attack_pool: 4k3, defense_pool: 3k3, successes: 2, damage: 1 1/4}
