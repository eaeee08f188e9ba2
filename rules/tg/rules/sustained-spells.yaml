# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Sustained Spells
aliases: [Sustain]
keywords: [concentration, upkeep, how many spells can I keep up, maintain a spell, end a spell,
  keep a spell going, ongoing spell, spell duration, two spells at once, pay mp each turn, hold a spell,
  drop a spell, several active spells, pay mp every round, how long can I keep a spell up, lose concentration]
summary: |
  Pay again each turn to keep a spell going; you can hold as many as you have ranks in Magic.
section: Magic Rules
uses: [Casting Spells, Hearts and Magic Points]
text: |
  A sustained spell has no fixed end. Pay its MP again as each of your turns starts, which is a free action.
  The spell ends when you cannot pay. You can also drop it at any time, for free.

  You can sustain as many spells as you have ranks in [[skill:Magic]], and each copy of one spell counts. At
  that limit you can cast nothing at all until you let one go. With no ranks, you can still cast, but cannot
  keep a spell going. [[rests on Casting Untrained]]
examples:
  - title: Hands full
    story: |
      A caster with Magic {magic} is sustaining {spells}, for {upkeep} MP a turn. She is at her limit, and must
      end one before she casts again.
    run: sustain
    given:
      magic: 3
      spells: [Shield, Lift, Reflect]
    illustration: yes
    expect:
      limit: 3
      upkeep: 4
      can_cast: no
  - title: No training
    story: |
      With Magic {magic}, a character can cast a spell but cannot keep it going.
    run: sustain
    illustration: yes
    given:
      magic: 0
    expect:
      limit: 0
      can_cast: yes
      can_sustain: no
