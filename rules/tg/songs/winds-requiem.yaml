# yaml-language-server: $schema=../../../schemas/tg/songs.json
name: Wind's Requiem
keywords: [change the wind, wind direction, sailing, gliding, wind waker, wind song, control the wind]
summary: |
  Sets the wind blowing the way that you choose.
flavor: |
  The weathervanes all turn to see who is playing.
section: Songs
action: double
uses: [Playing Songs]
modes:
  - name: Turn the wind
    rank: 1
    gm_judges: |
      What the wind then does.
    text: |
      Pick any of the eight points of the compass, and the wind blows that way.

      The authors float an option for gliders and sails: twice the Movement with the wind, half against it.
      [[rests on Sailing with the Wind]]
