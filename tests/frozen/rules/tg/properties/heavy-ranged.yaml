# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Heavy (ranged)
keywords: [slow reload]
summary: |
  Adds {damage} hearts to the increment, but takes an extra action to load.
section: Ranged
applies_to: ranged
damage: 1/2
modifiers:
  - {to: attacks, add: -1, when: unloaded}
effects:
  - {begins: unloaded, of: self, after: any roll}
uses: [Load]
text: |
  Its listed increment includes an extra {damage} hearts. Each time you [[Load]] it, spend one more action.
