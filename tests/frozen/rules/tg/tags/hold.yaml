# yaml-language-server: $schema=../../../schemas/tg/tags.json
name: Hold
keywords: [hookshot target, anchor, grip, post, grating]
summary: |
  Something with Grip can anchor itself to it.
taken_from: GM Resources
written: Hold (X)
text: |
  Anything with the Grip tag can catch hold of it. Where X is given, that thing must have the tag X as well. A
  wooden post asks for Pierce, and a grating for Claw.

  The rules for Grip, Pierce and Claw were not in our excerpts.
