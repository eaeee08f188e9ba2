# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Playing Songs
aliases: [Songs]
keywords: [how do I play a song, ocarina, music, song level, how many times a day, song check,
  how do songs work, play the ocarina, do songs cost mp, songs per day, daily song limit, perform a song,
  play a song in combat, do I need an instrument, how often can I play, fail a song, song ranks]
summary: |
  Each playing gives one effect, which needs its rank in Instrument; the highest ranks have daily limits.
section: Songs
uses: [Magic and Songs, Instrument, Unopposed Checks]
text: |
  Spend the song's listed action to play it. As you finish, one of its effects happens.

  - **Rank.** You need as many ranks in [[Instrument]] as the effect has. An effect with no printed rank needs
    one, so nobody untrained can work a song.
  - **The roll.** In combat most songs call for a check, with a difficulty set by the GM. A few call for one at
    other times too. If you fail, the action is wasted.
  - **Daily limits.** Below rank {game.song_limits.1.rank}, play as often as you like. An effect of that rank
    works {game.song_limits.1.per_day} times a day, and one of rank {game.song_limits.2.rank} or higher works
    {game.song_limits.2.per_day} times a day.

  Songs of the very highest rank tend to be hard to find, bound up with the story or kept in the GM's hands.
examples:
  - title: Not yet good enough
    story: |
      With Instrument {instrument}, a player cannot stir a bonfire with the {song}.
    run: song
    illustration: yes
    given:
      song: Song of Embers
      mode: Bonfire
      instrument: 2
    expect:
      playable: no
