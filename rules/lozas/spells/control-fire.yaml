# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Control Fire
keywords: [shape flames, pictures in the fire]
summary: |
  Shape a fire that is already burning.
flavor: |
  Sages tell the best campfire stories, because the campfire does the faces.
section: The post on spells
duration: not given
rests_on: {duration: Spells With No Duration}
uses: [Casting Spells]
text: |
  Your mind commands a fire that is already burning. You can shape it, show pictures in it, make it flare for a
  moment, or send tongues of it lashing out. It cannot grow without fuel.
