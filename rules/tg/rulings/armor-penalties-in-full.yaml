# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Armor Penalties in Full
summary: |
  What do medium and heavy armor cost you? We take rolled and kept dice off both Stealth and Acrobatics.
about: [Wearing Armor, Wearing Heavy Armor, Stealth, Acrobatics]
status: settled
problem: |
  The combat rules have armor cost Movement, and both rolled and kept dice on two skills. The headings of the
  armor list mention only Mass and a bare number off Acrobatics.
options:
  - name: in full
    text: |
      Medium armor gives {game.armor_classes.medium.penalty} and heavy armor {game.armor_classes.heavy.penalty},
      to [[Stealth]] and [[Acrobatics]] alike.
  - name: acrobatics only
    text: |
      Go by the armor list, and read its numbers as rolled dice. Medium armor gives
      {constants.armor_classes.medium.penalty} and heavy armor {constants.armor_classes.heavy.penalty}, to
      Acrobatics alone.
    constants:
      armor_classes: {medium: {penalty: -1k0}, heavy: {penalty: -2k0}}
      armor_hinders: [Acrobatics]
    changes:
      - entry: Wearing Armor
        rewords:
          - {was: hinders Stealth and Acrobatics, now: hinders Acrobatics}
          - {was: "[[Stealth]] and [[Acrobatics]]", now: "[[Acrobatics]]"}
      - entry: Wearing Heavy Armor
        rewords:
          - {was: to Stealth and Acrobatics, now: to Acrobatics}
          - {was: "[[Stealth]] and [[Acrobatics]]", now: "[[Acrobatics]]"}
why: |
  The combat rules state the whole thing in pool notation, and the headings read as shorthand for it.
text: |
  Either way, each point of Mass that armor adds is a point of Movement lost.
examples:
  - title: Dodging in mail
    story: |
      An acrobat in {armor} dodges with {pool}.
    run: defense-pool
    illustration: yes
    given: {defense: acrobatic, attribute: 3, virtue: 2, skill: 2, armor: Chain Mail}
    expect: {pool: 3k2}
  - title: A lighter penalty
    story: |
      The same acrobat dodges with {pool}.
    run: defense-pool
    illustration: yes
    readings: {Armor Penalties in Full: acrobatics only}
    given: {defense: acrobatic, attribute: 3, virtue: 2, skill: 2, armor: Chain Mail}
    expect: {pool: 3k3}
