# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Speak with Plants and Animals
aliases: [Speak with Plants & Animals]
keywords: [talk to animals, talk to trees]
summary: |
  Hold {duration} with plants and animals.
flavor: |
  The oak saw everything, but will insist on starting from the acorn.
section: The post on spells
duration: one conversation
uses: [Casting Spells]
text: |
  You can talk with plants and animals in their own tongue for {duration}, however long it runs. They may not care
  to help you.
