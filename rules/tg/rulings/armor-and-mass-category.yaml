# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Armor and Mass Category
keywords: [swim in armor, do I sink in armor]
summary: |
  Can armor make you sink? We say yes, even if you are a Zora.
about: [Mass, Forced Movement, Wearing Armor, Climbing and Swimming, Wearing Heavy Armor, Zora]
status: open
problem: |
  Armor adds Mass, and you sink at Mass {game.sinks_at}. But armor does not change your Mass category, so it may
  not count for sinking either. If it does count, a [[Zora]] in heavy armor cannot swim.
options:
  - name: armor sinks anyone
    text: |
      Armor's Mass counts toward sinking. A [[Human]] in heavy armor sinks, and so does a Zora.
  - name: swimmers stay up
    text: |
      Armor's Mass counts toward sinking, unless you have a swim speed of your own, as a Zora does.
    changes:
      - entry: Mass
        rewords:
          - was: It still counts toward sinking
            now: "It still counts toward sinking, unless you have a swim speed of your own"
      - entry: Climbing and Swimming
        rewords:
          - was: "or more, you sink."
            now: "or more, you sink. If you have a swim speed of your own, leave out your armor's Mass."
  - name: natural mass
    text: |
      Only your natural Mass can sink you, so anyone who floats can swim in any armor.
    changes:
      - {entry: Mass, rewords: [{was: It still counts toward sinking, now: It never makes you sink}]}
      - entry: Climbing and Swimming
        rewords:
          - {was: "or more, you sink.", now: "or more without your armor, you sink."}
why: |
  The rule on Mass names armor and sinking together, and its exception for armor speaks of the category alone.
  It makes no exception for the Zora, though the authors may not have thought of the case.
text: |
  Whichever you choose, armor leaves your category as it is. Heavy armor only makes you count as one category
  heavier for [[Forced Movement|forced movement]].
examples:
  - title: Down like a stone
    story: |
      A {race} in {armor} sinks.
    run: swim
    illustration: yes
    given: {race: Zora, armor: Darknut Full Plate}
    expect: {sinks: yes}
  - title: Born to the water
    story: |
      The same {race} swims {meters} meters with an action.
    run: swim
    illustration: yes
    readings: {Armor and Mass Category: swimmers stay up}
    given: {race: Zora, armor: Darknut Full Plate}
    expect: {sinks: no, meters: 8}
  - title: Paddling in plate
    story: |
      Even a {race} in {armor} swims {meters} meters.
    run: swim
    illustration: yes
    readings: {Armor and Mass Category: natural mass}
    given: {race: Hylian, armor: Darknut Full Plate}
    expect: {sinks: no, meters: 2}
