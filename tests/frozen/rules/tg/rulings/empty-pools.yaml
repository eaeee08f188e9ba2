# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Empty Pools
keywords: [zero dice, negative dice, no dice left, "0k0"]
summary: |
  A pool that penalties cut to no kept dice scores nothing.
about: [Dice Pools, Normalizing a Pool, Mass, Hidden, Group Opposed Checks, Cripple, Dual Shot,
  Penetrating Shot, Wearing Armor, Wearing Heavy Armor]
status: open
problem: |
  Penalties can take a pool to no dice, or below. The original never says what happens then.
reading: |
  [[Normalizing a Pool|Normalize]] as usual, even from a rolled number below zero. A number that is still
  below zero is zero. With no kept dice, you score no successes.
why: |
  It is the plainest reading. Always leaving one die would be a fair house rule, but nothing in the text
  suggests it.
examples:
  - title: Sneaking in plate
    story: |
      A clumsy guard with Physical {attribute} and Wisdom {virtue} tries to sneak in heavy armor, and is left
      with {pool}.
    run: pool
    illustration: yes
    given:
      attribute: 1
      virtue: 1
      modifier: -2k2
    expect:
      pool: 0k0
