# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Clawshot/Hookshot
aliases: [Hookshot, Clawshot]
keywords: [longshot, grappling hook, pull an enemy, grapple gun, double clawshots]
summary: |
  A hook on a chain that stuns a foe up to {range} spaces away, and then pulls, or deals {damage} hearts for
  each success.
section: Ranged
class: ranged
skill: Ranged
virtue: Courage
damage: 1/4
range: 20
properties: [Special, Returning, Stunning]
gm_judges: |
  The one thing more that a hit does.
uses: [Attacks and Damage, Returning, Stunning, Thrown]
text: |
  It follows the [[Thrown]] rules, but with extra range. A hit stuns the target and does one thing more, which
  the GM picks to suit the target and its [[Mass]]:

  - drags the target toward you;
  - hauls you over to it;
  - tears a piece off it;
  - damages it.
examples:
  - title: A beginner's attack
    story: |
      With Physical {attacker.attributes.physical}, Courage {attacker.virtues.courage} and Ranged
      {attacker.skills.ranged}, you roll {attack_pool}. Scoring {successes} successes, you deal {damage}
      hearts.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {courage: 3}, attributes: {physical: 3}, skills: {ranged: 1}}
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {attack_pool: 4k3, successes: 2, damage: 1/2, range: 20}
