# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: Dying
aliases: [Resurrection, Shaman]
keywords: [permanent death, total party kill, body destroyed, quit the game]
summary: |
  An ally can revive you, and a shaman can restore a destroyed body at the cost of some stats.
section: Dying
uses: [Items in Battle]
text: |
  Death is seldom final. If you fall in battle and an ally revives you, no harm is done. If your body is
  destroyed, a shaman can resurrect you, but you lose some stats and must earn them back.

  You die for good when:

  - the whole party dies in a session, leaving nobody to find you (this is rare);
  - your body is destroyed and a shaman cannot help, usually because of several earlier resurrections;
  - you quit the game.

  To play on after that, [[Creating a Character|make a new character]], with starting stats.
