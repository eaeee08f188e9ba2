name: Helpless
keywords: [defenseless, cannot defend, coup de grace]
summary: |
  You have only passive defense, and each of your defense dice counts as a {defense_face}.
section: Special Conditions
defense_face: 1
uses: [Passive Defense, Attacks and Damage]
text: |
  You can do nothing to protect yourself. Every attack meets your [[Passive Defense]], and each of those dice
  counts as a {defense_face}.
