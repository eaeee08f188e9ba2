# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: Calling Your Target
keywords: [aim for the head, headshot, instant kill, fatal blow, behead, decapitate, kill in one hit]
summary: |
  Say where you aim: a critical hit to the head or neck can kill outright.
section: Attacking
uses: [Attacking]
text: |
  It pays to say where you are aiming. If that is the head or neck and you roll a
  {game.bands.critical_hit.least}, the one blow may kill. As a rule, only weaker enemies die this way.
