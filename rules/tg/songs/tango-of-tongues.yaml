# yaml-language-server: $schema=../../../schemas/tg/songs.json
name: Tango of Tongues
keywords: [translate, understand a language, speak with monsters, talk to animals, language song, languages]
summary: |
  Lets you understand another creature's language, and at higher rank speak it.
flavor: |
  It takes two, and by the last step you are both saying the same thing.
section: Songs
action: double
uses: [Playing Songs]
modes:
  - name: Catch a sentence
    rank: 1
    target: one creature
    gm_judges: |
      What is understood.
    text: |
      You grasp one sentence that the target says.
  - name: Listen
    rank: 3
    target: one creature
    gm_judges: |
      What is understood.
    text: |
      For an hour, you follow whatever the target says.
  - name: Converse
    rank: 4
    target: one creature
    gm_judges: |
      What is understood.
    text: |
      For a day, you understand the target and can speak its language.
examples:
  - title: A day's conversation
    story: |
      A player with Instrument {instrument} can use the highest effect, {uses} times a day.
    run: song
    illustration: yes
    given:
      mode: Converse
      instrument: 4
    expect:
      playable: yes
      uses: 2
