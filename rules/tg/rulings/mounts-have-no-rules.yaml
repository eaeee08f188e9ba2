# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Mounts Have No Rules
keywords: [horse, Epona, mounted combat, riding]
summary: |
  How do riding and the Lance's charging bonus work? They are left to the GM.
about: [Natural Rider, Rider's Song, Lance, "action:Charge"]
status: open
problem: |
  A technique, a song and a weapon all assume a mount. No mount has stats, the checks to control one are not
  described, and the [[Lance]]'s bonus on a charge has no number.
reading: |
  The GM supplies them. The one hint is that riding a wild horse is [[Physical]] [[Courage]].
why: |
  The game's later reboot has mounted rules, but they use other stats and do not carry over.
