# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Using Heavy Techniques
keywords: [recover after a technique, heavy weapon techniques]
summary: |
  An active technique made with a Heavy weapon still needs a Recover action afterward.
section: Heavy Techniques
uses: [Recover]
text: |
  Any active technique counts as a swing of your [[skill:Heavy]] weapon if you use that weapon for it. You
  must [[Recover]] afterward, as you would from an attack.
