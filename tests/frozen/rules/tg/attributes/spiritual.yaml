# yaml-language-server: $schema=../../../schemas/tg/attributes.json
name: Spiritual
keywords: [attribute, spirit, charisma, presence, social, awareness, cha, personality, soul]
summary: |
  Your presence and awareness, rolled for dealing with people, music and perception, but not for magic.
section: Attributes
uses: [Dice Pools, Pairing Attributes and Virtues]
text: |
  Spiritual is your presence and your feel for what is around you. [[Dice Pools|Roll]] it to
  [[Sway|deal with people]], to [[Instrument|play music]] and to [[Perception|notice things]].

  Despite its name, it has no part in magic, which uses [[Mental]].
