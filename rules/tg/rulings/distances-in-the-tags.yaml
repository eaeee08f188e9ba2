# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Distances in the Tags
summary: |
  Which distance holds when the Range or AoE tag disagrees with an entry? Trust the entry.
about: ["tag:Range", "tag:AoE", "monster:Octorok", Bow, Clawshot/Hookshot, Bomb]
status: settled
editorial: yes
problem: |
  Which distances hold? The examples of the [[tag:Range]] tag give a [[Bow]] 20, a Hookshot 10 and an
  [[monster:Octorok]] 5, and those of [[tag:AoE]] give a [[Bomb]] a radius of 2. The main text and the table
  of monsters give each of them another figure.
reading: |
  Use the figure in each one's own entry.
why: |
  We saw those two tags only in what is probably an older revision of the [[GM Resources]]. The later one no
  longer has them in that place.
