# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Natural Rider
keywords: [ride a horse, horseback, mounted, epona, control my horse]
summary: |
  Direct your mount with no checks.
section: Miscellaneous Techniques
group: Miscellaneous
type: passive
xp: 3
requires: [Spiritual 3, Courage 3]
gm_judges: |
  What a mount can do, since mounts have no rules. [[rests on Mounts Have No Rules]]
text: |
  Your mount does as you direct, with no check needed. The GM says what a mount can do.
  [[rests on Mounts Have No Rules]]
