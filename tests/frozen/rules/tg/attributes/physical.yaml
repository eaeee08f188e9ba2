# yaml-language-server: $schema=../../../schemas/tg/attributes.json
name: Physical
keywords: [attribute, body, strength, agility, athletics, constitution, str, toughness]
summary: |
  Your body's ability and vigor; it also adds to your hearts.
section: Attributes
uses: [Dice Pools, Pairing Attributes and Virtues]
text: |
  Physical is your body's ability and vigor. [[Dice Pools|Roll]] it for any bodily feat, be it athletics,
  close combat or delicate work with your fingers.

  It also sets your [[Hearts and Magic Points|hearts]] and how far you [[Jumping|jump]].
