# yaml-language-server: $schema=../../../schemas/tg/tags.json
name: Reflect
keywords: [mirror, redirect a beam, light puzzle, pipe]
summary: |
  When a matching Source hits it, it becomes such a Source itself.
taken_from: GM Resources
written: Reflect (X/Y)
text: |
  While the line from a matching [[tag:Source]] strikes it, it is a Source of the same thing. A mirror passes
  on Light, a Mirror Shield any Energy, and a pipe Water.
