# yaml-language-server: $schema=../../../schemas/tg/songs.json
name: Sun's Song
aliases: [Sun Song]
keywords: [song of passing, redead, gibdo, freeze undead, stop zombies, skip to morning,
  change the time of day, turn night into day, day and night, paralyze undead, make it daytime, make it night]
summary: |
  Swaps day and night, or paralyzes the undead around you.
flavor: |
  Somewhere, a very confused rooster clears its throat.
section: Songs
action: double
uses: [Playing Songs, Group Opposed Checks, Paralyzed]
modes:
  - name: Turn the day
    rank: 1
    gm_judges: |
      What the change of day brings.
    text: |
      Night falls, or morning comes. Time stands still for your party while everyone else goes about their
      business, so only your party notices the jump.
  - name: Halt the undead
    rank: 1
    virtue: Courage
    range: 10
    target: all undead in range
    check: group
    duration: 2 rounds
    effects:
      - {condition: Paralyzed, resisted_by: 3, as: resisting_successes, ruling: Resisting Sun's Song}
    text: |
      Roll [[Instrument]] ([[Courage]]) as a [[Group Opposed Checks|group check]] against all undead within
      {range} spaces. [[rests on Resisting Sun's Song]] Any that score fewer than {resisting_successes}
      successes are [[Paralyzed]] for {duration}. [[rests on Resisting Sun's Song]]
examples:
  - title: Saria stops the ReDeads
    story: |
      The Kokiri plays with a pool of {pool}, and each ReDead must roll {threshold} or better. This one falls
      short and stands rigid for {rounds} rounds.
    run: group-check
    illustration: yes
    given:
      pool: 6k6
      dice: [6, 6, 5, 4, 4, 2]
      defense: [6, 5, 3]
    expect:
      threshold: 5
      condition: Paralyzed
      rounds: 2
  - title: A Gibdo shakes it off
    story: |
      The same playing reaches a tougher foe, which scores enough to ignore the song altogether.
    run: group-check
    illustration: yes
    given:
      pool: 6k6
      dice: [6, 6, 5, 4, 4, 2]
      defense: [6, 5, 5]
    expect:
      threshold: 5
      rounds: 0
