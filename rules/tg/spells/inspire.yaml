# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Inspire
keywords: [buff, attack bonus, bless, help an ally hit]
summary: |
  Adds dice to one creature's attacks for {duration}, more for each success.
flavor: |
  For one moment, your friend can hear the music that plays for heroes.
section: Basic Magic
tier: basic
virtue: Courage
action: single
mp: 2
duration: 1 round
range: 10
target: one creature
check: unopposed
difficulty: N(4)
effects:
  - modifiers:
      - {to: attack pool, add: +1k0, per: success, every: odd, most: Magic, as: odd_bonus}
      - {to: attack pool, add: +0k1, per: success, every: 2, most: Magic, as: even_bonus}
uses: [Casting Spells, Unopposed Checks, Dice Pools]
text: |
  Roll [[skill:Magic]] at {difficulty}. For {duration}, each success improves the target's attacks: the first,
  third and fifth add {odd_bonus} apiece, and the second, fourth and sixth add {even_bonus}. Successes beyond
  your rank in Magic add nothing.
examples:
  - title: More luck than skill
    story: |
      The caster scores {successes} successes but has only Magic {magic}, so the bonus stops at {bonus}.
    run: cast
    illustration: yes
    given:
      pool: 5k4
      dice: [6, 6, 5, 4, 2]
      magic: 3
    expect:
      successes: 4
      bonus: +2k1
      rounds: 1
  - title: With skill to match
    run: cast
    illustration: yes
    given: {pool: 5k4, dice: [6, 6, 5, 4, 2], magic: 4}
    expect: {bonus: +2k2}
  - title: A novice's limit
    run: cast
    illustration: yes
    given: {pool: 5k4, dice: [6, 6, 5, 4, 2], magic: 1}
    expect: {bonus: +1k0}
