# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Awarding XP
aliases: [XP, Experience Points, EXP]
keywords: [how much xp do I get, earn experience, session rewards, boss xp, milestone, how much xp to give,
  hand out xp, xp per session, xp for killing monsters, gain xp, xp for a boss, xp for a dungeon,
  xp for roleplaying, xp rewards, when do I get xp, how fast do we earn xp]
summary: |
  Players earn XP for turning up, making progress, reaching milestones and playing well.
section: Awarding XP
awards:
  - {name: Attendance, xp: 1}
  - {name: Progress, xp: 1}
  - {name: Minor milestone, xp: 1}
  - {name: Major milestone, xp: 2}
  - {name: Good play, xp: 1}
uses: [Character Advancement]
text: |
  | For | XP |
  |---|---|
  | Coming to the session | {awards.attendance.xp} |
  | Steady progress during it | {awards.progress.xp} |
  | Each minor milestone: a miniboss, a dungeon's major puzzle, a small sidequest | {awards.minor_milestone.xp} |
  | Each major milestone: a dungeon's boss, a large sidequest | {awards.major_milestone.xp} |
  | Each moment of fine roleplay, inventive problem-solving or the like | {awards.good_play.xp} |

  Players spend it on [[Character Advancement|advancement]].
