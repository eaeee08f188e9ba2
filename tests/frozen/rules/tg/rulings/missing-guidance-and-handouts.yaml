# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Missing Guidance and Handouts
summary: |
  The promised guide to difficulties, the character sheets, the GM resources and the odds spreadsheet are all
  absent.
about: [Difficulty, About This Game]
status: open
problem: |
  The original promises a fuller guide to setting difficulties, which never came. It leans on an outside
  spreadsheet for odds. Its character sheets and GM Resources are empty headings.
reading: |
  This compendium does not guess at what they held. It works out exact odds from the dice rules, and the GM
  sets difficulties with those.
why: |
  Odds follow from the rules. The rest would be invention.
