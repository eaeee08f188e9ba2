# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Attacks and Damage
aliases: [Damage Increment, Damage]
keywords: [how much damage do I do, how do attacks work, calculate damage, to hit, hit an enemy,
  damage per success, how does damage work, damage formula, how does combat work, how hard do I hit,
  extra successes on an attack, did I hit, what happens when I hit, deal damage, missing an attack,
  resolve an attack, how many hearts does a hit take, damage roll, roll for damage, attack versus defense]
summary: |
  Roll Physical with the weapon's Virtue and skill. Each die that you win deals its damage increment; ties go
  to the defender, and armor comes off the total. [[rests on Armor Comes Off the Total]]
section: Combat
uses: [Opposed Checks, Defending, Damage Reduction]
text: |
  1. **Roll.** Your [[Dice Pools|pool]] is [[Physical]] to roll and the weapon's Virtue to keep, plus the dice
     from the weapon's skill. The target rolls a [[Defending|defense]]. If that is an active defense, a
     [[Piercing]] weapon gives you {Piercing.against_active}. The target's own weapon may change its roll, by
     being [[Balanced]] or [[Unbalanced]].
  2. **Compare** the kept dice, highest with highest, as in any [[Opposed Checks|opposed check]]. Each pair
     that you win is a success. A tied pair goes to the {game.ties}.
  3. **Count leftover dice.** Each of yours is another success. Each of the target's cancels one of your
     successes.
  4. **Add up the damage.** Each success deals the weapon's **damage increment**.
     [[rests on Damage per Die Won]] If you had leftover dice, an [[Edged]] weapon adds
     {Edged.unopposed_damage} hearts to the total, once. Then double or halve it for any
     [[Damage Types|weakness or resistance]] of the target's race. [[rests on Multiply Before Reducing]]
  5. **Take off the target's armor**, and its shield too if it blocked with one.
     [[rests on Armor Comes Off the Total]] A [[Blunt]] weapon ignores {Blunt.ignores_armor} hearts of the
     armor. No [[Damage Reduction|reduction]] brings a hit below {game.least_damage} hearts.
     [[rests on The Damage Floor]]

  The increment is the damage in the weapon's entry, which already counts properties such as Light and Heavy.
  A knife's might be {Dagger.damage} heart, a typical sword's {Sword.damage} heart, and that of an Iron
  Knuckle's enormous axe {1 1/2} hearts. Some weapons do more than damage: a [[Stunning]] one stuns with any
  success, and an [[Explosive]] one catches everyone nearby.
examples:
  - title: An edge for the sword
    story: |
      {attacker} rolls {attack_pool} and keeps more dice than the {defender} does. The {weapon} deals
      {weapon.damage} hearts for each of {successes} successes, and its edge brings that to {damage} hearts.
    run: attack
    illustration: yes
    given:
      attacker: Tavin
      defender: monster:Bokoblin
      weapon: Sword
      attack: [6, 5, 4, 3, 2, 1]
      defense: [6, 4, 4]
    expect: {attack_pool: 6k5, successes: 3, damage: 1 3/4}
  - title: A hammer against mail
    story: |
      {attacker} wins no pair, but has a die left over. The {weapon} is [[Blunt]], so {defender}'s chain shirt
      is no help, and all {damage} hearts get through.
    run: attack
    illustration: yes
    given:
      attacker: Durrum
      defender: Tavin
      weapon: Great Mace
      attack: [6, 5, 3, 2, 2, 1]
      defense: [6, 5, 4, 2]
    expect: {attack_pool: 6k5, defense_pool: 4k4, successes: 1, damage: 1 3/4}
  - title: A dagger against a shield
    story: |
      {defender} blocks at {defense_pool}, with the help of a [[Balanced]] sword. That makes {attacker}'s
      [[Piercing]] {weapon} roll {attack_pool}. After the armor and the shield, {successes} successes deal
      {damage} hearts.
    run: attack
    illustration: yes
    given:
      attacker: Ishen
      defender: Tavin
      weapon: Dagger
      guard: shield
      attack: [6, 6, 5, 4, 2, 1]
      defense: [5, 5, 4, 3, 3, 1]
    expect: {attack_pool: 6k5, defense_pool: 6k5, successes: 4, damage: 1/2}
  - title: A sword against leather
    story: |
      A {weapon} deals {weapon.damage} hearts for each success, and scores {successes}. Through {armor}, the
      target loses {damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: Sword
      attack: [6, 5, 4, 2]
      defense: [5, 4, 3, 2]
      armor: Leather
    expect:
      successes: 3
      damage: 1 1/4
