# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Dedicated Defender
keywords: [more opportunity attacks, combat reflexes, hold the line]
summary: |
  Make an opportunity attack on every enemy who provokes one, once each a round.
section: Miscellaneous Techniques
group: Miscellaneous
type: passive
xp: 5
requires: [Physical 3, Courage 3]
gm_judges: |
  Who provokes an opportunity attack, and so which further ones are free.
uses: [Opportunity Attacks, Recover]
text: |
  Once your immediate action has gone on an [[Opportunity Attacks|opportunity attack]], further ones that
  round are free actions. You get only one against each enemy in a round.

  With a [[skill:Heavy]] weapon, you must still [[Recover]] before you attack again.
