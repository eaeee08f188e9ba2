# yaml-language-server: $schema=../../../schemas/epic/rulings.json
name: Limits of Invented Spells
summary: |
  How strong may an invented spell be? The DM judges what suits its level.
about: [Inventing Spells]
status: open
problem: |
  A spell must suit its level, but the only guide is that a first-level spell cannot strike every enemy.
reading: |
  The DM judges each spell.
why: |
  Players must bring their spells to the DM, and the text sets no other limit.
