# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: High-Quality Weapons
keywords: [master sword, razor sword, gilded sword, weapon upgrade, magic weapon, better sword,
  legendary weapon, upgrade my sword, masterwork, tempered sword, blade of evil's bane, improve a weapon,
  stronger weapon, +1 sword]
summary: |
  A finer version of a weapon usually adds {damage} hearts to its increment.
section: Equipment
numbers: {damage: 1/4}
text: |
  Later in a campaign you may find a finer version of a weapon, like the Razor Sword or Gilded Sword of
  *Majora's Mask*. Its increment is higher, usually by {damage} hearts. The GM can give more to a true legend
  such as the Master Sword.
examples:
  - title: The Razor Sword
    story: |
      A {weapon} with {bonus} hearts added to its increment scores {successes} successes, for {damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: Sword
      bonus: 1/4
      attack: [6, 5, 2]
      defense: [4, 4, 3]
    expect:
      successes: 2
      damage: 1 1/2
