# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: The Staff Takes Both Hands
summary: |
  What does Two-Handed do for the Staff? It needs both hands, and that is all.
about: [Staff, Two-Handed]
status: settled
editorial: yes
problem: |
  The [[Staff]] is marked [[Two-Handed]], which is not in the list of properties.
reading: |
  It needs both hands, and gains or loses nothing else.
why: |
  Its damage is what its other properties give.
