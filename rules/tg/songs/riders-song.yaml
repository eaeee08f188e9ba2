# yaml-language-server: $schema=../../../schemas/tg/songs.json
name: Rider's Song
aliases: [Epona's Song]
keywords: [call my horse, summon a mount, epona, whistle for a steed, horse song, horse call]
summary: |
  Calls your mount to you in the overworld.
flavor: |
  A few notes on the wind, and then hoofbeats.
section: Songs
action: double
uses: [Playing Songs]
modes:
  - name: Call your mount
    rank: 1
    gm_judges: |
      Whether your mount can reach you.
    text: |
      In the overworld, your mount comes to you. You can tell when it has no way through.
