# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Extra Damage Raises the Increment
summary: |
  Does a technique's extra damage count once, or for each success? We count it for each success.
about: [Goron Might, Assassin's Training, Backstab, Stonefist Suplex]
status: open
problem: |
  [[Goron Might]], [[Assassin's Training]] and [[Backstab]] add "damage", which could go on the increment or
  once on the total.
options:
  - name: increment
    text: |
      Add it to the increment, so that it counts for each success. Goron Might's goes on every attack but a
      spell or a song, so it also raises the listed increment of [[Stonefist Suplex]].
  - name: total
    text: |
      Add it once to the total of any attack that hits, before doubling and before armor.
    changes:
      - {entry: Backstab, rewords: [{was: to the increment of, now: once to the damage of}]}
      - {entry: Goron Might, rewords: [{was: to the increment of, now: once to the damage of}]}
      - {entry: Assassin's Training, rewords: [{was: to the increment of, now: once to the damage of}]}
why: |
  When [[Brawler]] says "damage", it plainly means the increment, while [[Edged]] takes care to say that it
  adds to the total.
examples:
  - title: A backstab on every success
    story: |
      A flanking rogue with [[Backstab]] scores {successes} successes with a {weapon}, for {damage} hearts.
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Backstab]}
      weapon: Dagger
      when: flanking
      attack: "3k3: 6, 5, 4"
      defense: [3, 2, 1]
    expect: {increment: 1/2, damage: 1 1/2}
  - title: A backstab just once
    story: |
      The same {successes} successes deal {damage} hearts.
    run: attack
    illustration: yes
    readings: {Extra Damage Raises the Increment: total}
    given:
      attacker: {techniques: [Backstab]}
      weapon: Dagger
      when: flanking
      attack: "3k3: 6, 5, 4"
      defense: [3, 2, 1]
    expect: {increment: 1/4, damage: 1}
