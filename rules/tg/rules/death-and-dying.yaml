# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Death and Dying
aliases: [Death, Dying]
keywords: [zero hearts, 0 hearts, what happens at 0 hp, can I die, killed, spare an enemy, nonlethal,
  knock out, game over, run out of hearts, no hearts left, how do characters die, death saves, bleeding out,
  dead, when does an enemy die, lose all my hearts, permanent death, reach zero hearts, drop to zero,
  finish off an enemy, take a prisoner, negative hearts, lose my last heart, health runs out,
  what kills a character, party wipe]
summary: |
  At no hearts a player character is downed, and dies only if a direct attack then does more damage.
section: Death and Dying
uses: [Downed, Revival]
text: |
  **A player character** with no hearts left is [[Downed]]: unconscious, or out of action in some other way if
  the GM finds that more fitting. The character falls [[Prone]], notices nothing and cannot act or even speak
  until [[Revival|revived]].

  Death comes only if a direct attack then does more damage. [[Din's Fire]], other area magic and all indirect
  attacks cannot kill a downed character.

  **Monsters** mostly die at no hearts, but the players may spare one and leave it knocked out. They need not
  choose until they hear that it is beaten. Heroes usually spare humanoid foes unless there is no other way.

  **Friendly and neutral NPCs** should as a rule be treated like player characters: downed at no hearts, not
  killed.
