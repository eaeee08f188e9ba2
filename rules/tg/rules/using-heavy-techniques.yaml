# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Using Heavy Techniques
keywords: [recover after a technique, heavy weapon techniques]
summary: |
  An active technique made with a Heavy weapon still needs a Recover action afterward.
section: Heavy Techniques
uses: [Recover]
text: |
  A technique does not make the weapon any lighter. After any active technique with a [[skill:Heavy]] weapon,
  you must [[Recover]], as you would from a plain attack.
