# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Every Human Gets the Virtue Point
summary: |
  Who gets the extra Virtue point? We give it to every Human, once: Sheikah and Gerudo as well as Hylians.
about: [Human, Hylian, Sheikah, Gerudo, Character Generation, Choosing a Race]
status: settled
problem: |
  The introduction and the steps of creation give an extra Virtue point to Hylians alone. The [[Human]] entry
  gives one to all three lineages.
options:
  - name: every Human
    text: |
      Every Human gets it, once.
  - name: Hylians only
    text: |
      Hylians get it. Sheikah and Gerudo do not.
    changes:
      - {entry: Human, virtue_points: 0, summary: "A Hylian, Sheikah or Gerudo."}
      - entry: Human
        part: Human Versatility
        text: |
          A [[Hylian]] adds {Hylian.virtue_points} to any one Virtue. The cap of {game.creation.stat_cap} for a new
          character still holds.
      - entry: Hylian
        virtue_points: 1
        rewords:
          - {was: and you learn, now: "with an extra Virtue point, and you learn"}
      - entry: Choosing a Race
        rewords:
          - {was: "gets an extra Virtue point, and picks", now: picks}
          - was: No other race adds to a Virtue.
            now: A Hylian gets an extra Virtue point, and nobody else does.
      - entry: Character Generation
        rewords:
          - {was: "A [[Human]] of any lineage has", now: "A [[Hylian]] has"}
why: |
  The race's own entry is the more specific rule, and the passage on what ranks mean also credits the point to
  being human.
examples:
  - title: A Gerudo's Virtues
    story: |
      The most even spread for a {race} is {most_even}.
    run: spreads
    given: {race: Gerudo}
    expect: {most_even: 3-3-2}
  - title: Without the extra point
    story: |
      The most even spread for a {race} is {most_even}.
    run: spreads
    readings: {Every Human Gets the Virtue Point: Hylians only}
    given: {race: Gerudo}
    expect: {most_even: 3-2-2}
