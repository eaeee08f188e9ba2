# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Heal
keywords: [sage healing, lay on hands]
summary: |
  A sage's touch restores one heart container.
flavor: |
  A warm palm, a muttered word, and a lecture about being more careful.
section: The post on spells
range: touch
uses: [Casting Spells]
text: |
  Lay your palm on someone who is hurt, and they regain one heart container, up to their usual maximum. It does
  nothing for the dead.
