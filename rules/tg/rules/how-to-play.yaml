# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: How to Play
aliases: [Quick Start, Tutorial]
keywords: [learn the game, first fight, new player, beginner, example of play, where do i start]
summary: |
  Learn the game by following a ready-made hero through one check and a whole first fight.
ours: yes
walkthrough: yes
text: |
  You need a handful of six-sided dice and a hero. One player is the GM, who describes the world and plays the
  monsters.

  Borrow [[Tavin]], a Hylian guard with a sword, a shield and a chain shirt. Nearly every roll starts from two
  of Tavin's numbers. An **Attribute**, such as [[Physical]] {Tavin.character.attributes.physical}, says how
  many dice to roll. A **Virtue**, such as [[Courage]] {Tavin.character.virtues.courage}, says how many of the
  highest to keep.

  The game was never finished. Where we had to choose a reading, a small mark leads to our ruling.
examples:
  - title: Make a check
    story: |
      A rusty gate bars the way into a cave. Forcing it takes Physical and [[Power]], so Tavin's
      [[Dice Pools|pool]] is {pool}: roll {Tavin.character.attributes.physical} dice, and keep the best
      {Tavin.character.virtues.power}.

      The GM sets a [[Unopposed Checks|difficulty]] of {difficulty}. The number in brackets is what a kept die
      must show to be a **success**, and the number before it is how many successes you need. Tavin gets
      {successes}, and the gate screeches open. In goes Tavin, with all {hearts} hearts.
    run: scene
    illustration: yes
    given:
      enter: Tavin
      who: Tavin
      check: [Physical, Power]
      difficulty: 2(4)
      dice: [5, 4, 3, 1]
    expect: {pool: 4k2, successes: 2, passed: yes, hearts: 6}
  - title: Roll for initiative
    story: |
      The noise wakes a [[monster:Keese]] and a [[monster:Bokoblin]]. Everyone rolls for [[Initiative]], and
      whoever has the most dice at {game.initiative_threshold} or better goes first. Tavin rolls Physical and
      Courage. A monster rolls its defense pool. [[rests on What a Monster Rolls]]

      The order for the whole fight is {order}. On a turn, each of them has {game.actions}
      [[Turns and Actions|actions]].
    run: scene
    illustration: yes
    given:
      enter: [Keese, "monster:Bokoblin"]
      initiative: [[5, 3, 2, 1], [6, 5, 4, 2], [6, 4, 3]]
    expect: {order: [Keese, Bokoblin, Tavin]}
  - title: The Keese swoops
    story: |
      The Keese spends its turn on a [[Flyby Attack]], bites at {attack_pool} and lands beside Tavin. You
      always get a [[Passive Defense]], and Tavin's is {defense_pool}: Physical and Courage again.

      Line up both sides' kept dice, highest with highest. The bat wins both pairs, but Tavin kept more dice,
      and each spare one cancels a success. The bite misses.
    run: scene
    illustration: yes
    given: {who: Keese, using: [Bite, Flyby Attack], target: Tavin, attack: [6, 5], defense: [5, 4, 3, 1]}
    expect: {round: 1, successes: 0, hearts: 6}
  - title: The Bokoblin hits
    story: |
      The Bokoblin runs up and swings its stick at {attack_pool}. This time {successes} successes get past
      Tavin's spare die, and each deals {increment} hearts. [[rests on A Monster's Damage and Armor]] The
      chain shirt takes {Chain Shirt.reduction} hearts off the total. [[rests on Armor Comes Off the Total]]
      Tavin loses {damage} hearts, and has {hearts} left.
    run: scene
    illustration: yes
    given: {who: Bokoblin, using: Stick, target: Tavin, attack: [6, 5, 5], defense: [5, 4, 3, 2]}
    expect: {successes: 2, damage: 3/4, hearts: 5 1/4}
  - title: Tavin strikes back
    story: |
      Now it is your turn. A [[Sword]] uses Physical and Courage, and Tavin's [[Melee]] skill adds more dice,
      which makes {attack_pool}.

      Tavin slashes at the Keese and wins no pair, since a tie goes to the defender. But an attacker's spare
      dice are successes, so that is still {successes}. Having spare dice also lets an [[Edged]] blade add
      {Edged.unopposed_damage} hearts. The blow deals {damage} hearts, and that is the end of the Keese.
    run: scene
    illustration: yes
    given: {who: Tavin, using: Sword, target: Keese, attack: [5, 4, 3, 3, 2, 1], defense: [6, 4, 3, 2]}
    expect: {attack_pool: 6k5, successes: 2, damage: 1 1/4, hearts: 0, actions: 1}
  - title: Raise the shield
    story: |
      Tavin has an action left, and spends it on an [[Active Defense]] against the Bokoblin. It takes no roll
      yet, and lasts until Tavin's next turn. [[rests on Reading Active Defense]]
    run: scene
    illustration: yes
    given: {who: Tavin, using: Active Defense, target: Bokoblin, guard: shield}
    expect: {actions: 0}
  - title: Block the blow
    story: |
      Round {round} begins. The Bokoblin shrieks for help that never comes, and swings again, hard. Now Tavin
      defends with the [[skill:Shield]] skill and a [[Balanced]] sword, at {defense_pool}.

      The Bokoblin wins every pair, but is left with just {successes} success. The shirt and the shield would
      stop all of it, except that a hit always deals at least {damage} hearts. [[rests on The Damage Floor]]
      Tavin is down to {hearts}.
    run: scene
    illustration: yes
    given: {who: Bokoblin, using: Stick, target: Tavin, attack: [6, 6, 5], defense: [5, 5, 4, 3, 2, 1]}
    expect: {round: 2, defense_pool: 6k5, successes: 1, damage: 1/4, hearts: 5}
  - title: Finish the fight
    story: |
      Tavin swings once more and scores {successes} successes, for {damage} hearts.
      [[rests on Damage per Die Won]] The Bokoblin had only {monster:Bokoblin.hearts}, so down it goes. A
      beaten monster dies, unless you choose to [[Death and Dying|spare it]]. The cave is yours.
    run: scene
    illustration: yes
    given: {who: Tavin, using: Sword, target: Bokoblin, attack: [6, 6, 5, 4, 2, 1], defense: [6, 4, 3]}
    expect: {successes: 4, damage: 2 1/4, hearts: 0}
afterword: |
  That is the heart of the game: roll, keep and compare. A hero who runs out of hearts is [[Downed]] until a
  friend can help.

  Next, keep [[Attacks and Damage]] at hand, try [[Casting Spells|a spell]] with [[Veyl]], or
  [[Character Generation|make a hero of your own]].
