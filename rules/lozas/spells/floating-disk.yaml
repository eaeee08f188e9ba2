# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Floating Disk
aliases: [Floating Disc]
keywords: [carry a heavy load, hovering platform]
summary: |
  A hovering disk, steered by thought, carries loads within {range} of you.
flavor: |
  A servant with no hands, no feet and no complaints about the stairs.
section: The post on spells
range: 60 feet
duration: not given
rests_on: {duration: Spells With No Duration}
uses: [Casting Spells]
text: |
  You conjure a silvery disk about 4 feet across, which hovers from 1 inch to 6 feet above the ground. You
  steer it by thought anywhere within {range} of you, even out of sight. It can carry several grown Hylians,
  but shatters under a greater load.
