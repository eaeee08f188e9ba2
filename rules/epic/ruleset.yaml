# yaml-language-server: $schema=../../schemas/epic/ruleset.json
format: 2
title: "Epic of Hyrule: A New Legacy"
short_title: Epic of Hyrule
order: 3
summary: |
  A light game in the style of a console RPG, where one equation settles every attack.
credit: |
  By The Din Guild. They thank Who Cares, for close collaboration and long hours of work; Geek Llama, for help and
  references; Nintendo Phillip, for help and for first thinking of a Zelda RPG; and all who supported the game.
notice: |
  The battle system and spell list belong to The Din Guild, which asks to be contacted by e-mail before its system
  is used. The Guild expects to say yes, and welcomes the system's use in games other than Zelda. Our source
  gives no address. These pages only describe the mechanics, and grant no permission.
text: |
  Heroes of Hyrule's races explore, talk and shop, and fight battles by turns. The attacker rolls a d20, the
  defender rolls a d10, and [[The Attack Equation]] gives the damage. Some races invent their own spells. The GM
  is called the DM.

  New here? Read [[Creating a Character]], then [[Turn Order]], then [[Attacking]].
lacks: |
  Our source is the game's main rules text. It does not include the descriptions of the races, the spell lists or
  the tables of spells and stats by level, and it gives no figure for any race's attack, any armor, or anyone's HP.
  Nor do we have the DM's calculator program, so this compendium's attack calculator stands in for it.
chapters:
  - title: Making a character
    entries: [Creating a Character, Gaining Levels]
    folders: [races]
  - title: Magic
    entries: [Magic, Inventing Spells, Spell Lists]
    folders: [elements]
  - title: Battles
    entries: [Turn Order, Attacking, Defending, The Attack Equation, Calling Your Target, Magic in Battle,
      Items in Battle, Enemies, After the Battle]
  - title: Abbreviations
    entries: [Rolled Attack Degree, Basic Attack Number, Armor Defense Digit, Rolled Defense Digit,
      Final Attack Value]
  - title: Adventuring
    entries: [Adventuring, Shops and Inns, Dying]
  - title: At the table
    entries: [Code of Honor, Running the Game]
gm_screen: [Turn Order, Attacking, Defending, The Attack Equation, Magic in Battle, Items in Battle, Dying]
constants:
  starting_mp: 10
  spells_per_level: 10
  bands:
    - {name: critical miss, least: 1, hits: no, note: A hero may hurt themselves or damage their weapon.}
    - {name: miss, least: 2, hits: no}
    - {name: weak hit, least: 6, hits: yes}
    - {name: mid hit, least: 11, hits: yes}
    - {name: strong hit, least: 16, hits: yes}
    - name: critical hit
      least: 20
      hits: yes
      note: It is a severe blow. Aimed at the head or neck, it may kill a weak enemy outright.
