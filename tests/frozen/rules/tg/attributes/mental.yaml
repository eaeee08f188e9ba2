# yaml-language-server: $schema=../../../schemas/tg/attributes.json
name: Mental
keywords: [attribute, mind, intelligence, willpower, memory, casting stat, int, smarts, iq]
summary: |
  Your will and intellect, rolled for memory, logic and magic; it also sets your MP.
section: Attributes
uses: [Dice Pools, Pairing Attributes and Virtues]
text: |
  Mental is your will and intellect. [[Dice Pools|Roll]] it to remember, to reason and to work
  [[skill:Magic|magic]].

  It also sets your [[Hearts and Magic Points|magic points]].
