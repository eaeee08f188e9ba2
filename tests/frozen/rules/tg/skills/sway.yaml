# yaml-language-server: $schema=../../../schemas/tg/skills.json
name: Sway
keywords: [persuade, persuasion, intimidate, bluff, lie, deceive, diplomacy, charm, convince, social skill,
  talk to an npc, haggle, negotiate, deception, intimidation, threaten, lying, flirt, charisma check,
  lie to a guard, talk my way past a guard, fast talk, bargain, bribe, seduce, befriend, make a speech]
summary: |
  Change what others feel or think, by any means from threats to charm.
section: Skill List
attribute: Spiritual
virtues: [Power, Wisdom, Courage]
uses: [Pairing Attributes and Virtues, Using Skills]
text: |
  Your influence over what others feel and think, in every kind of social dealing. Your approach decides the
  Virtue. For instance:

  | Approach | Virtue |
  |---|---|
  | Bully someone into giving in | [[Power]] |
  | Bluff a stronger foe into backing off | [[Courage]] |
  | Warm up someone aloof | Courage |
  | Argue soundly in a debate | [[Wisdom]] |
  | Lie convincingly | Wisdom |

  For any other approach, see [[Pairing Attributes and Virtues]].
