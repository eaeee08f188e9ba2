# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: Creating a Character
aliases: [Creating Characters]
keywords: [make an Epic of Hyrule character, new hero, list of races]
summary: |
  Give the DM your character's name, age, background and race.
section: Creating Characters
uses: [Magic, Basic Attack Number]
text: |
  Hand the DM a name, an age, a little background and a race. Your race sets your [[Basic Attack Number]] and your
  [[Magic]].

  | Race | Magic |
  |---|---|
  | [[Hylian]], [[Sheikah]] | [[Inventing Spells|Spells of your own]], in one element |
  | [[Zora]], [[Kokiri]], [[Deku]] | The race's [[Spell Lists|spell list]] |
  | [[Goron]], [[Gerudo]] | None |
