# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Ghost Sound
keywords: [throw my voice, fake a noise, distraction, ventriloquism, illusion]
summary: |
  Make any sound come from anywhere within {range}.
flavor: |
  Many a guard has left his post to look for a dropped rupee that never was.
section: The post on spells
range: earshot
duration: not given
rests_on: {duration: Spells With No Duration}
uses: [Casting Spells]
text: |
  Any sound that you can imagine seems to come from a place of your choice within {range}. To place it, you must
  shut your eyes, listen hard and gesture.
