# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Flames Are Not an Attack
summary: |
  Does Burning hurt more if you are Frozen or Miniaturized? We say no.
about: [Burning, Frozen, Miniaturized]
status: open
problem: |
  Does the damage from [[Burning]] grow if you are [[Frozen]] or [[Miniaturized]]? One adds to fire attacks,
  and the other multiplies damage from creatures.
reading: |
  It does not. A race's weakness to fire still counts.
why: |
  The flames are neither an attack nor a creature, while a weakness covers all damage of its type.
examples:
  - title: Tiny, frozen and alight
    story: |
      The flames still deal only {damage} hearts a turn.
    run: moment
    illustration: yes
    given:
      creature: {race: Hylian}
      when: [Burning, Frozen, Miniaturized]
    expect: {damage: 1/4}
