# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Wearing Heavy Armor
aliases: [Heavy Armor, Heavy Armour]
keywords: [can I wear plate, heavy armor penalty, full plate, who can wear heavy armor,
  heavy armor requirements]
summary: |
  Heavy armor needs training, costs {game.armor_classes.heavy.mass} Movement and gives
  {game.armor_classes.heavy.penalty} to Stealth and Acrobatics. [[rests on Armor Penalties in Full]]
section: Armor
uses: [Heavy Armor Training, Wearing Armor, Forced Movement]
text: |
  Heavy armor is rare and stops the most damage. Only a character with [[Heavy Armor Training]] can wear it.
  While you do:

  - your [[Mass]] rises by {game.armor_classes.heavy.mass}, and your Movement falls by as much;
  - [[Stealth]] and [[Acrobatics]] rolls take {game.armor_classes.heavy.penalty};
    [[rests on Armor Penalties in Full]]
  - your Mass category stays the same, but counts as {game.armor_classes.heavy.forced_movement_shift} higher
    for [[Forced Movement]].
examples:
  - title: A knight in full plate
    story: |
      A {race} in {armor} has Mass {mass} and Movement {movement}. His category is still {category}, but he
      sinks in water.
    run: mass
    illustration: yes
    given:
      race: Hylian
      armor: Darknut Full Plate
    expect:
      mass: 6
      movement: 4
      category: Medium
      sinks: yes
  - title: Standing firm
    story: |
      Another {source} hits him with Knockback {rating}, and he moves {spaces} spaces.
    run: knockback
    illustration: yes
    given:
      rating: 1
      source: Hylian
      target: Hylian
      armor: Darknut Full Plate
    expect:
      spaces: 0
