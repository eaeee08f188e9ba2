# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Sphere of Darkness
keywords: [magical darkness, block out light]
summary: |
  A {area} of utter darkness clings to an object or place for {duration}.
flavor: |
  A scoop of midnight, with the stars picked out.
section: The post on spells
area: 10-foot sphere
duration: 1 hour
rests_on: {area: The Sphere's Size}
uses: [Casting Spells]
text: |
  Choose an object or a place. A {area} of magical darkness, which no light can enter, stays fixed to it and
  fades after {duration}. That size is its diameter. [[rests on The Sphere's Size]]
