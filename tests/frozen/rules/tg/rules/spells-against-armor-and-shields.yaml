# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Spells Against Armor and Shields
keywords: [does armor stop spells, can I block a spell with my shield, dodge a spell, magic damage,
  magic defense, does armor work against magic, do spells ignore armor, does a shield stop magic,
  block a fireball]
summary: |
  Ordinary armor and shields do nothing against spells; Warded gear and magical protection do.
section: Magic Rules
uses: [Damage Reduction, Defending, Warded, Reflective]
text: |
  Unless a spell says otherwise:

  - **Ordinary armor** takes nothing off its damage. [[Warded]] equipment does, and so does
    [[Damage Reduction|reduction]] from a magical effect such as the [[spell:Shield]] spell.
  - **"Defense"** means [[Passive Defense|passive]] or [[Acrobatic Defense|acrobatic]] defense, as usual.
  - **[[Shield Defense|Shield defense]]** works only with a [[Reflective]] or Warded shield. If you readied any
    other shield, roll your passive defense.
examples:
  - title: Plate is no help
    story: |
      A knight in {armor} is hit by {spell} with {successes} successes, and takes all {damage} hearts.
    run: spell-attack
    illustration: yes
    given:
      spell: Fire Rod
      attack: [6, 5, 2]
      defense: [4, 4, 3]
      armor: Darknut Full Plate
    expect:
      damage: 1 1/2
  - title: Magic against magic
    story: |
      Under a Shield spell, the same knight takes {damage} hearts.
    run: spell-attack
    illustration: yes
    given:
      spell: Fire Rod
      attack: [6, 5, 2]
      defense: [4, 4, 3]
      armor: Darknut Full Plate
      reduction: 1/2
    expect:
      damage: 1
