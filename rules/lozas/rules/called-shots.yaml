# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: Called Shots
keywords: [aim at a body part, shoot the eye, weak spot, target a limb, hit a weak point]
summary: |
  Name a body part, hear from the GM how hard it is to hit, and then decide whether to try.
section: The post on combat
uses: [Attacks, Critical Hits]
text: |
  Go for the eye, or the arm that holds the club. Aiming at one part of a creature is at the heart of the
  game.

  1. Name the part.
  2. The GM rates the shot on the spot: Easy, Moderate, Difficult or Nearly Impossible.
  3. Knowing that, you choose whether to [[Attacks|attack]].

  [[Critical Hits]] work as usual. Some creatures have parts that are especially tough or tender.
