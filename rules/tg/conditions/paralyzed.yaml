# yaml-language-server: $schema=../../../schemas/tg/conditions.json
name: Paralyzed
aliases: [Paralysis, Paralyze, Paralysed]
keywords: [cannot move, petrified, held still, redead scream, paralytic]
summary: |
  You are helpless, and cannot move, speak or cast.
icon: flash
section: Special Conditions
modifiers:
  - {to: actions, times: 0}
includes: Helpless
uses: [Helpless]
text: |
  You are [[Helpless]], and cannot take any action that needs your body to move at all. That rules out speech
  and magic too.
examples:
  - title: Unable to flinch
    story: |
      However well the victim rolls, a {weapon} scores {successes} successes.
    run: attack
    illustration: yes
    given: {weapon: Sword, conditions: [Paralyzed], attack: [3, 2], defense: [6, 6]}
    expect: {successes: 2}
  - title: Her turn comes round
    run: moment
    illustration: yes
    given:
      creature: {race: Hylian}
      when: [Paralyzed]
    expect: {actions: 0}
