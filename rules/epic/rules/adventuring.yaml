# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: Adventuring
aliases: [Out of Battle, OOB, Talking]
keywords: [exploring, townsfolk, gather information]
summary: |
  Outside battle you move freely, search your surroundings and talk.
section: OOB (Out of Battle) or Adventuring
text: |
  About 70% of play is out of battle (OOB), roaming wherever you like and poking at whatever you find.

  - **Look at everything.** Searching often turns up items.
  - **Talk.** Speak to townsfolk, to allies and even to enemies. Learn all that you can.
  - **Plan with your allies.** Parties that rush in tend not to survive.
