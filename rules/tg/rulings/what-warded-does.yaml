# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: What Warded Does
summary: |
  What does Warded do, and what has it? We say that it makes gear work against spells, and that the GM hands it
  out.
about: [Warded, Hylian Warded Mail, Spells Against Armor and Shields]
status: open
problem: |
  Spells are said to be reduced by [[Warded]] gear, but the quality is never defined and no listed item has
  it.
options:
  - name: nothing listed
    text: |
      Nothing is Warded unless the GM says so, not even [[Hylian Warded Mail]].
  - name: the mail is Warded
    text: |
      Hylian Warded Mail lives up to its name.
    changes:
      - entry: Hylian Warded Mail
        qualities: [Warded]
        rewords:
          - was: "Despite its name, it is not listed as [[Warded]], so it is no help against spells."
            now: "It is [[Warded]], so it also reduces damage from spells."
      - entry: Warded
        rewords:
          - {was: though no listed gear has it, now: as Hylian Warded Mail does}
          - was: "Even [[Hylian Warded Mail]] lists no qualities."
            now: "This table gives it to [[Hylian Warded Mail]]."
why: |
  The magic rules imply no more than this, and the mail's entry lists no quality.
text: |
  Either way, Warded armor takes its usual reduction off a spell's damage. A Warded shield can defend against a
  spell, and then does the same.

  A shield that is only [[Reflective]] can defend against a spell, but takes nothing off its damage.
examples:
  - title: Warded in name only
    story: |
      A spell of {hit} hearts passes through {armor}, and deals {damage} hearts.
    run: damage
    illustration: yes
    given: {hit: 2, spell: yes, armor: Hylian Warded Mail}
    expect: {damage: 2}
  - title: True to its name
    story: |
      The same spell deals {damage} hearts.
    run: damage
    illustration: yes
    readings: {What Warded Does: the mail is Warded}
    given: {hit: 2, spell: yes, armor: Hylian Warded Mail}
    expect: {damage: 1}
