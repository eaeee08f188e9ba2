# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Scale for Helm Splitter
summary: |
  Which foes are too big for Helm Splitter? No creature has a scale rating, so we compare Mass categories.
about: [Helm Splitter, Helm Splitter Combo]
status: open
problem: |
  The target is limited by its "scale rating", which no creature has.
options:
  - name: mass category
    text: |
      Compare [[Mass]] categories: the target may be one heavier than you, and no more.
  - name: the GM decides
    text: |
      Mass does not matter. The GM says when a foe is too tall to vault.
    changes:
      - entry: Helm Splitter
        without: unless
        rewords:
          - {was: "which means one [[Mass]] category", now: as the GM judges it}
why: |
  Mass category is the game's nearest measure of size.
examples:
  - title: Over a Goron's head
    story: |
      A Hylian may vault a Goron, and deals {damage} hearts.
    run: attack
    illustration: yes
    given:
      attacker: {race: Hylian, techniques: [Helm Splitter], equipment: [Sword]}
      using: Helm Splitter
      target: Goron
      attack: "2k2: 6, 5"
      defense: [2, 1]
    expect: {damage: 1}
  - title: A Deku tries it too
    story: |
      By Mass, a Deku Scrub could not vault a Goron. With the GM's leave it does, for {damage} hearts.
    run: attack
    illustration: yes
    readings: {Scale for Helm Splitter: the GM decides}
    given:
      attacker: {race: Deku Scrub, techniques: [Helm Splitter], equipment: [Sword]}
      using: Helm Splitter
      target: Goron
      attack: "2k2: 6, 5"
      defense: [2, 1]
    expect: {damage: 1}
