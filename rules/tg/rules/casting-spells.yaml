# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Casting Spells
aliases: [Magic Rules, Spellcasting]
keywords: [how do I cast a spell, mp cost, what does N(4) mean, spell check, resist a spell, saving throw,
  how does magic work, what do I roll to cast, fail a spell, spend mp, use magic, spell roll,
  what stat do spells use, miscast, defend against a spell, cast in armor, steps to cast a spell,
  do I lose mp if I fail, spell attack]
summary: |
  Pay the spell's MP, then make the Magic check that it lists: opposed, unopposed or group.
section: Magic Rules
uses: [Readying Spells, Opposed Checks, Unopposed Checks, Group Opposed Checks]
text: |
  Take the spell's [[Hearts and Magic Points|MP]] off your magic meter. Then roll [[skill:Magic]], with
  [[Mental]] and the spell's Virtue, in the kind of check that the spell lists. Casting beside an enemy may
  draw an [[Opportunity Attacks|opportunity attack]].

  **[[Opposed Checks|Opposed]].** Offensive spells name what the target rolls against you. If that is
  "defense", see [[Spells Against Armor and Shields]]. Spells that weaken often name a skill instead, such as
  Magic. A target with no ranks in it still rolls the bare Attribute and Virtue.

  **[[Unopposed Checks|Unopposed]].** A difficulty of X(Y) asks for X dice that show Y or better. With fewer,
  nothing happens. A spell at N(Y) has no minimum: the more successes you score, the more it does, which most
  often means that it lasts longer. [[Spell Ranks]] lists the usual difficulties.

  **[[Group Opposed Checks|Group]].** Spells with many targets use this check, and name the defenders' roll as
  opposed spells do.
examples:
  - title: A spell fizzles
    story: |
      A novice with a pool of {pool} tries {spell}, which asks for {spell.difficulty}. The MP is spent and
      nothing happens.
    run: cast
    illustration: yes
    given:
      spell: Fairy Form
      pool: 4k3
      dice: [6, 4, 2, 1]
    expect:
      successes: 2
      passed: no
