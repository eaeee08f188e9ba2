# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: A Sunder Lasts the Encounter
summary: |
  Is sundering permanent? The lost damage reduction stays lost until the encounter ends.
about: [Sundering]
status: settled
problem: |
  Sundering is called permanent, and yet can be recovered from between encounters. Its techniques are not
  listed, and only the example of a mace gives an amount.
reading: |
  It lasts the whole encounter, and can be mended afterwards. The calculator uses the mace's {game.sunder}
  hearts for every sunder.
why: |
  The sentence on recovery comes last, and qualifies the rest.
