# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Potions Have No Amount
summary: |
  How many hearts does a potion restore? The GM decides, or you can take our suggestion.
about: [Healing Potion, Revival]
status: open
problem: |
  A potion given in a fight heals {Healing Potion.combat_share} of its usual amount, but no potion has an
  amount.
options:
  - name: the GM decides
    text: |
      The GM gives each potion its own amount.
  - name: a common potion
    suggestion: yes
    text: |
      A potion restores {changes.1.healing} hearts, unless the GM says that it is a special one.
    changes:
      - entry: Healing Potion
        healing: 4
        rewords:
          - {was: "Restores hearts, in an amount never given,", now: "Restores {healing} hearts,"}
          - {was: How many hearts a potion restores., now: Whether a potion is a special one.}
          - was: The original never says what the usual amount is.
            now: "The usual amount is {healing} hearts."
why: |
  The text speaks of the particular potion used, as if they differ, and lists none. The suggestion keeps a
  potion below a [[Fairy]], and halves evenly.
examples:
  - title: The GM's own brew
    story: |
      A potion that the GM rates at {amount} hearts revives a hero mid-fight with {hearts}.
    run: revival
    illustration: yes
    given: {way: Healing Potion, amount: 3, in_combat: yes}
    expect: {hearts: 1 1/2}
  - title: An ordinary red potion
    story: |
      Half of it is spilled in the fight, and the hero gets up with {hearts} hearts.
    run: revival
    readings: {Potions Have No Amount: a common potion}
    given: {way: Healing Potion, in_combat: yes}
    expect: {hearts: 2}
