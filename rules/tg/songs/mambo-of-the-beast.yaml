# yaml-language-server: $schema=../../../schemas/tg/songs.json
name: Mambo of The Beast
aliases: [Mambo]
keywords: [wolf form, turn into an animal, shapeshift, polymorph, track by scent, wolf link, transform,
  become a wolf, beast form]
summary: |
  Turns an ally into a fast beast that can fight and follow a scent.
flavor: |
  It starts with a tapping foot and ends with a wagging tail.
section: Songs
action: double
uses: [Playing Songs, Normalizing a Pool, Unopposed Checks]
modes:
  - name: Beast form
    rank: 1
    range: 5
    target: one ally
    effects:
      - duration: indefinite
        modifiers:
          - {to: movement, set: 9, as: beast_movement}
          - {to: movement, add: 1, per: Courage}
          - {to: attack pool, set: 2k1, as: beast_attack}
          - {to: attack pool, add: +0k1, per: Power, as: power_bonus}
          - {to: any pool, set: 2k1, when: tracking, as: beast_scent}
          - {to: any pool, add: +0k1, per: Wisdom, when: tracking, as: wisdom_bonus}
    gm_judges: |
      The bite's increment, and which skills and techniques remain. [[rests on The Beast's Bite]]
    text: |
      An ally within {range} spaces spends the whole of their next turn becoming an animal, and their
      equipment vanishes. They stay that way until they spend a double action to change back, which returns
      their gear. [[rests on The Beast's Bite]] Race decides the animal: a big dogfish for a [[Zora]], a
      buzzard or eagle for a [[Rito]], a boar for a [[Gerudo]], a dog or wolf for a [[Hylian]], and so on.

      - **Hearts.** The maximum is unchanged.
      - **Attributes and MP** no longer count. The beast uses them only for the skills that it keeps, and when
        it must oppose a roll.
      - **Skills.** It loses those to do with creating, fighting or dealing with people.
      - **Techniques.** It loses those for weapons, armor, shields and magic.
      - **Movement** is {beast_movement} + [[Courage]].
      - **Attack** is {beast_attack}, with {power_bonus} for each rank of [[Power]].
      - **Tracking** by scent is {beast_scent}, with {wisdom_bonus} for each rank of [[Wisdom]], at
        {game.scent_difficulty}. If it falls short, it finds no trail. If it scores no successes at all, it
        follows the wrong one.
examples:
  - title: A Hylian runs as a wolf
    story: |
      With Power {power}, the wolf attacks at {attack} once its pool is normalized. Courage {courage} gives it
      Movement {movement}. It casts about for a scent, and the trail that it finds is the {trail} one.
    run: beast
    illustration: yes
    given:
      power: 3
      wisdom: 2
      courage: 3
      dice: [5, 4, 1]
    expect:
      attack: 3k3
      movement: 12
      scent: 3k2
      trail: right
  - title: The beast defends as its owner did
    run: creature
    illustration: yes
    given:
      creature: {race: Hylian, virtues: {courage: 2}, attributes: {physical: 3}}
      when: [Beast form]
    expect: {defense_pool: 3k2, movement: 11}
