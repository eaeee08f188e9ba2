# yaml-language-server: $schema=../../../schemas/tg/tags.json
name: Blow
keywords: [wind, gust jar, fan]
summary: |
  It moves things that count as weightless.
taken_from: GM Resources
written: Blow
text: |
  It pushes anything whose effective [[Mass]] is 0, as a Gust Jar or a fan does. The authors hint at further
  effects, and do not list them.
