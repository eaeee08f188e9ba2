# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Running Monsters
aliases: [Monsters, Bestiary]
keywords: [enemies, foes, stat block, read a monster, how do monsters work, monster attack, monster defense,
  what does an enemy roll, npc stats, run a fight]
summary: |
  A monster has no stats or skills. It rolls the pools that it lists, and otherwise fights as a hero does.
  [[rests on What a Monster Rolls]]
taken_from: GM Resources
uses: [Attacks and Damage, Initiative, Death and Dying]
text: |
  The authors give each monster one row of a table, and our excerpts hold no guide to it. This is how we read a
  row.

  - **Hearts** are its life. When they run out, it [[Death and Dying|usually dies]].
  - **Movement**, which the authors call Speed, is how far one [[action:Move|Move]] takes it. Some monsters
    have another speed for flying, climbing, swimming or jumping. [[rests on A Monster's Speeds]]
  - **An attack** lists the pool to roll, the damage for each success, and the range in spaces.
    [[rests on A Monster's Damage and Armor]]
  - **Defense** is the pool that it rolls when attacked. It also rolls that for [[Initiative]], and wherever a
    rule asks for a stat. [[rests on What a Monster Rolls]]
  - **Armor**, if it has any, comes off the damage as a hero's does. [[rests on A Monster's Damage and Armor]]
  - **Abilities** are what else it can do.

  To make a monster of your own, take its pools from [[Threat and Accuracy]].

  To help you judge a fight, the compendium's website gives the average number of attacks that each monster
  and each of our ready-made heroes need to down the other. That figure is ours, and follows from the dice.
examples:
  - title: A bat against a slime
    story: |
      A {attacker} needs {attacks} attacks, on average, to down a {defender}.
    run: attacks-to-down
    illustration: yes
    given: {attacker: Keese, defender: Zol}
    expect: {attack: Bite, attacks: "5.50"}
  - title: Any hit is enough
    story: |
      A {defender} falls to the first hit, so the average follows from the chance to hit alone.
    run: attacks-to-down
    illustration: yes
    given: {attacker: Keese, defender: Gel}
    expect: {exact: 1296/715}
  - title: An attack with no damage
    run: attacks-to-down
    illustration: yes
    given: {attacker: Gel, defender: Keese}
    expect: {attacks: never}
