# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Empty Pools
keywords: [zero dice, negative dice, no dice left, "0k0"]
summary: |
  What if penalties leave you no dice to keep? We say that you score nothing.
about: [Dice Pools, Normalizing a Pool, Mass, Hidden, Group Opposed Checks, Cripple, Dual Shot,
  Penetrating Shot, Wearing Armor, Wearing Heavy Armor]
status: open
problem: |
  Penalties can take a pool to no dice, or below. The original never says what happens then.
options:
  - name: no dice
    text: |
      [[Normalizing a Pool|Normalize]] as usual, even from a rolled number below zero. A number that is still
      below zero is zero. With no kept dice, you score no successes.
  - name: one die
    text: |
      However bad the penalties are, you roll and keep at least one die.
    changes:
      - entry: Dice Pools
        rewords:
          - {was: Read the kept dice, now: You always roll and keep at least one die. Read the kept dice}
why: |
  It is the plainest reading. Always leaving one die is kinder, but nothing in the text suggests it.
examples:
  - title: Sneaking in plate
    story: |
      A clumsy guard with Physical {attribute} and Wisdom {virtue} tries to sneak in heavy armor, and is left
      with {pool}.
    run: pool
    illustration: yes
    given: {attribute: 1, virtue: 1, modifier: -2k2}
    expect: {pool: 0k0}
  - title: Always a chance
    story: |
      The same guard still rolls {pool}.
    run: pool
    illustration: yes
    readings: {Empty Pools: one die}
    given: {attribute: 1, virtue: 1, modifier: -2k2}
    expect: {pool: 1k1}
