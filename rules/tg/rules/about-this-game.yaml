# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: About This Game
keywords: [introduction, credits, who made this, authors,
  external links, suggest a change, what is this game, 4chan]
summary: |
  An unfinished homebrew by the /tg/ community that brings the Zelda video games to the table.
section: Legend of Zelda RPG
text: |
  The /tg/ community built this game together. They wanted the feel of the Zelda video games at a table, with
  pen and paper, and hoped to do better than an earlier d20 Zelda ruleset.

  It was never finished. Its authors warned that the rules would change often and that important parts might
  be missing. They asked that any change be put to /tg/ before it went on their wiki, so that others could
  judge whether it was balanced, needed and in keeping with the rest. By then the project had long been quiet,
  but they hoped that a new thread would draw a regular or two and wake it up.

  The original points to things that it does not contain:

  - **Character sheets.** Our source has only their three captions: a landscape sheet styled after the
    video games' menus and HUD, a more ornate version of it, and a traditional portrait sheet.
  - **[[GM Resources]].** These moved to a page of their own on the game's wiki, which is public. It has
    monsters, their abilities, and tags for objects and effects. We have seen only parts of it.
  - **Outside links.** These point to a spreadsheet of dice odds, the design threads (numbered 1 to 25, with a
    20.5 because the twentieth vanished early), a summary of the first ten threads, and the Zelda Wiki as a
    source of lore.
