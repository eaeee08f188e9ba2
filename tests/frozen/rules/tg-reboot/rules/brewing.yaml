# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Brewing
keywords: [alchemy, make a potion, poison, ingredients, recipe, dilution, denature, decant, brew a potion,
  craft a potion, make a poison, mix potions, cooking, water down a potion, potion ingredients,
  how long does brewing take]
summary: |
  Anyone with the recipe and ingredients can brew a potion or poison, in a bottle of up to {game.bottle_parts}
  parts.
section: Brewing
text: |
  Any character who has a recipe and its ingredients can make that potion or poison. With an unknown ingredient,
  you must experiment. A bottle has room for {game.bottle_parts} parts, and an ingredient fills one.

  The brew has the effects of all its ingredients if you get these right for each active one:

  - **Extraction.** Each has its own method, such as raw, boiled or in acid.
  - **Denaturing.** Many are spoiled by certain conditions. To learn what spoiled one, roll Smarts + Lore. The
    successes needed vary with the case.
  - **Dilution.** Many stand only so much thinning.

  To strengthen a brew, decant the part that went in last, or boil off water. Boiling an acid or a base also
  removes a part, but leaves the pH as it was.

  The Sage should invent ingredients for each party, so that their limits start out secret. Once the players have
  worked a brew out, repeating it takes only ingredients and time.
examples:
  - title: Saving a watery potion
    story: |
      The Sage has decided that a herb works in no more than {limit} parts. A brewer has drowned it in water, and
      boils some off. That leaves {parts} parts, with the herb making up {strength} of the brew.
    run: dilution
    illustration: yes
    given: {contents: [active, water, water], boil: water, limit: 2}
    expect: {parts: 2, strength: 1/2, too_dilute: no}
