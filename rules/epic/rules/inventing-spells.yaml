# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: Inventing Spells
keywords: [six elements, choose an element, make up my own spell, create my own spell, custom spells]
summary: |
  A Hylian or Sheikah chooses one element, and makes up spells that suit it and their level.
section: Magic in General
uses: [Magic, Magic in Battle]
text: |
  As a [[Hylian]] or [[Sheikah]], choose one element: [[Fire]], [[Water/Ice]], [[Lightning]], [[Wind]], [[Shadow]]
  or [[Earth]]. Elements have no spell lists. Make up your own spells, and tell the DM what they are.

  Each spell must keep to your element and be reasonable for its level, which the DM judges.
  [[rests on Limits of Invented Spells]] No first-level spell may ever strike every enemy.
examples:
  - title: A new Hylian mage
    story: |
      A {race} has {elements} elements to choose from, and starts with {mp} MP.
    run: magic
    given: {race: Hylian}
    expect: {elements: 6, mp: 10}
