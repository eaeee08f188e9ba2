# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: GM Resources
keywords: [where do the monsters come from, missing monsters, bosses, more monsters, tektite, 2d4chan, wiki]
summary: |
  The authors' companion page of monsters, abilities and tags. We hold only a part of it.
text: |
  The /tg/ community kept its material for the GM on a wiki page of its own, *Legend of Zelda RPG/GM Resources*,
  on the 2d4chan wiki. Our monsters, their abilities, the tags and the table in [[Threat and Accuracy]] come from
  there. The names and numbers are the authors', and the sentences are ours. A comment there credits
  [[ability:Surprise]], [[ability:Shell]] and [[ability:Grapple]] to contributors other than Squangos.

  **We have seen only excerpts, and have filled in nothing.** The page itself marks its table of monsters as
  unfinished.

  These are cut off in our excerpts:

  - **Tektite**, an Insect of minimal threat, has {2} hearts and Mass {4}. The rest of its row is missing, and so
    is any monster after it. We saw no monster of a higher threat, and no boss.
  - **Severed Mobility**, an ability, lets something like a Baba Serpent come loose when an Edged weapon strikes
    it while it has under {1 1/4} hearts. What follows is missing, and so is any later ability.
  - **Invisible**, a tag, keeps a thing from being seen. Its exceptions are missing, and so is any later tag.

  These are named, and their rules were not in our excerpts:

  - the ability [[ability:Charge]];
  - the tags [[tag:Cling]], [[tag:Thieving]], Grip, Ignite, Pierce, Claw and Light;
  - the section on effects, which defines [[property:Knockback]];
  - what a monster's type does, and how it flies, climbs, swims and jumps.
