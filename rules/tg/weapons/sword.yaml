# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Sword
aliases: [Hero's Sword, Short Sword, Scimitar]
keywords: [blade, kokiri sword, sword damage, longsword, broadsword, ordon sword, one-handed sword]
summary: |
  A one-handed blade that deals {damage} hearts for each success and helps your active defense.
section: Melee
class: melee
skill: Melee
virtue: Courage
damage: 1/2
properties: [Edged, Balanced]
uses: [Attacks and Damage, Edged, Balanced]
text: |
  Any ordinary blade, from a short sword or scimitar to the Hero's Sword. Finer ones are
  [[High-Quality Weapons]].
examples:
  - title: A swordsman's pool
    story: |
      With Physical {attacker.attributes.physical}, Courage {attacker.virtues.courage} and Melee
      {attacker.skills.melee}, you roll {attack_pool}. Each success deals {increment} hearts, so {successes}
      of them deal {damage}.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {courage: 3}, attributes: {physical: 4}, skills: {melee: 4}}
      attack: [6, 5, 4, 2, 1]
      defense: [5, 4, 3, 3, 2]
    expect: {attack_pool: 6k5, increment: 1/2, successes: 3, damage: 1 1/2}
  - title: The plain increment
    story: |
      Neither property touches the base, so a typical sword deals {damage} hearts for each success.
    run: weapon
    expect:
      damage: 1/2
