# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Missing Guidance and Handouts
summary: |
  Where are the guide to difficulties, the character sheets and the odds spreadsheet? They were not among our
  sources, and neither was most of the GM Resources.
about: [Difficulty, About This Game]
status: open
editorial: yes
problem: |
  The original promises a fuller guide to setting difficulties, and does not contain one. It leans on an outside
  spreadsheet for odds. It only links to its character sheets and its GM Resources, which are a public page of
  their own.
reading: |
  This compendium does not guess at what they hold. It works out exact odds from the dice rules, and the GM
  sets difficulties with those.
why: |
  Odds follow from the rules. The rest would be invention.
