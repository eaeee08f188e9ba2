# yaml-language-server: $schema=../../../schemas/tg/races.json
name: Zora
keywords: [fish people, breathe underwater, swim speed, slowed by ice, fish race, ruto, mipha, zora mask,
  water breathing]
summary: |
  A fast swimmer who breathes underwater and is slowed by ice.
flavor: |
  Proud, graceful and slightly damp, they count the rivers as roads.
section: Races
mass: 4
movement: 6
swim: 8
uses: [Climbing and Swimming, Damage Types]
traits:
  - name: Aquatic
    text: |
      You swim {swim} spaces with a [[Move]], and you can breathe and talk underwater.
  - name: Coldblooded
    effects:
      - after: being hurt
        if: {damage_type: ice}
        of: self
        duration: 1 round
        modifiers:
          - {to: movement, times: 1/2, as: movement_times, ruling: Slowing a Zora}
    text: |
      When ice hurts you, you have only {movement_times} of your Movement until the end of your next turn. Any
      slowing from the same hit comes off first. [[rests on Slowing a Zora]]
examples:
  - title: Chilled to the bone
    story: |
      An {spell} deals a {target} {damage} hearts. That leaves her Movement {movement} until her next turn
      ends.
    run: spell-attack
    illustration: yes
    given: {spell: Ice Rod, target: Zora, attack: [6], defense: [2]}
    expect: {damage: 3/4, movement: 3, reaction_rounds: 1}
  - title: Other wounds do not slow her
    run: attack
    illustration: yes
    given: {weapon: Sword, target: Zora, attack: [6], defense: [2]}
    expect: {movement: 6}
  - title: In the water
    run: swim
    illustration: yes
    expect: {meters: 8}
