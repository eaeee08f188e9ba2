# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Reflecting With or Without a Roll
summary: |
  Does a Mirror Shield need a roll to reflect? In a fight it does, and in a puzzle it does not.
about: ["tag:Reflect", Reflective, Mirror Shield]
status: open
problem: |
  Does a [[Mirror Shield]] need a roll to reflect something? The main text's [[Reflective]] asks for a
  successful defense and then a check. The [[tag:Reflect]] tag names the same shield and asks for neither.
reading: |
  Use the tag for a steady beam or stream, as in a puzzle. Use Reflective against an attack.
why: |
  The tag answers only a [[tag:Source]], and its other examples are a mirror and a pipe.
