# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Improvised
aliases: [Improvised Weapon, Deku Stick]
keywords: [hit with a rod, hit with a book, makeshift weapon, fight with a chair, use anything as a weapon,
  torch as a weapon]
summary: |
  A rod, tome or Deku stick swung as a weapon deals {damage} hearts for each success.
section: Melee
class: melee
skill: Melee
virtue: Wisdom
damage: 1/4
properties: [Special]
improvised: yes
uses: [Attacks and Damage]
text: |
  Something never made for hitting, such as a rod, a tome or a Deku stick. Its damage already includes the
  penalty of {game.improvised_penalty} hearts for being improvised.
examples:
  - title: A beginner's attack
    story: |
      With Physical {attacker.attributes.physical}, Wisdom {attacker.virtues.wisdom} and Melee
      {attacker.skills.melee}, you roll {attack_pool}. Scoring {successes} successes, you deal {damage}
      hearts.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {wisdom: 3}, attributes: {physical: 3}, skills: {melee: 1}}
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {attack_pool: 4k3, successes: 2, damage: 1/2}
