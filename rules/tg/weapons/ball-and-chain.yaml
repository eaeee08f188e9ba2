# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Ball and Chain
keywords: [flail, wrecking ball, morning star, chain and ball]
summary: |
  An iron ball with reach that deals {damage} hearts for each success and slows you down.
section: Heavy
class: melee
skill: Heavy
virtue: Power
damage: 1 1/2
properties: [Blunt, Reach, Heavy]
modifiers:
  - {to: movement, times: 1/2, as: movement_times}
uses: [Attacks and Damage, Blunt, Reach, Heavy (melee)]
text: |
  It cuts your Movement to {movement_times} of normal. After each swing you must [[Recover]].
examples:
  - title: A beginner's attack
    story: |
      With Physical {attacker.attributes.physical}, Power {attacker.virtues.power} and Heavy
      {attacker.skills.heavy}, you roll {attack_pool}. Scoring {successes} successes, you deal {damage}
      hearts.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {power: 3}, attributes: {physical: 3}, skills: {heavy: 1}}
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {attack_pool: 4k3, successes: 2, damage: 3, range: 2}
  - title: Dragging the ball
    run: creature
    illustration: yes
    given:
      creature: {race: Hylian, equipment: [Ball and Chain]}
    expect: {movement: 3}
