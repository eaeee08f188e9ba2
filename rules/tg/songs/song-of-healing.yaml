# yaml-language-server: $schema=../../../schemas/tg/songs.json
name: Song of Healing
keywords: [heal the party, group heal, revive with a song, restore hearts, soothe a spirit, healing song,
  heal everyone]
summary: |
  Restores {modes.Mend the party.healing} hearts to you and every ally nearby, even a downed one.
flavor: |
  Three falling notes, like being told that you may put it down now.
section: Songs
action: double
uses: [Playing Songs, Revival]
modes:
  - name: Mend the party
    rank: 1
    range: 10
    target: you and all allies in range
    healing: 5
    rests_on: {rank: How Often Song of Healing Works}
    text: |
      You and all allies within {range} spaces get back {healing} hearts apiece. As a song, it can
      [[Revival|revive]] the [[Downed]]. The authors wondered about allowing it only once a dungeon, but never
      decided, so it has no limit. [[rests on How Often Song of Healing Works]]
  - name: Ease a spirit
    rank: 1
    standing: unwritten
    text: |
      A note suggests bringing relief to spirits, and gives no rule.
examples:
  - title: After the boss
    story: |
      A beginner with Instrument {instrument} plays, and each of the party regains {healing} hearts.
    run: song
    illustration: yes
    given:
      instrument: 1
    expect:
      playable: yes
      healing: 5
      uses: unlimited
