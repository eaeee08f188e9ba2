# yaml-language-server: $schema=../../../schemas/tg/tags.json
name: AoE
keywords: [area of effect, radius tag]
summary: |
  It hits everything within X of where it starts.
taken_from: GM Resources
written: AoE X
text: |
  Everything within a radius of X is hit. The authors' examples are a Spin Attack at 1, a bomb at 2 and
  quicksand at 5.

  We saw this tag only in what is probably an older revision of the page.
