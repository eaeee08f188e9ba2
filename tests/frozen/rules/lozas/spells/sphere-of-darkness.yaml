# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Sphere of Darkness
keywords: [magical darkness, block out light]
summary: |
  A {area} of utter darkness clings to an object or place for {duration}.
section: The post on spells
area: 10-foot sphere
duration: 1 hour
uses: [Casting Spells]
text: |
  Choose an object or a place. A {area} of magical darkness, which no light can enter, stays fixed to it and fades
  after {duration}.
