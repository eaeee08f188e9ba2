# yaml-language-server: $schema=../../../schemas/epic/rulings.json
name: Races Known Only by Name
summary: |
  Which races are there? Our source lacks the list, and seven are known from the rules on magic.
about: [Creating a Character, Hylian, Sheikah, Zora, Kokiri, Deku, Goron, Gerudo]
status: open
editorial: yes
problem: |
  The text announces a list of races with full descriptions, and nothing follows.
reading: |
  We list the seven that the rules on magic name, with only what is said there. There may have been more.
why: |
  Anything further would be invented, or borrowed from another game.
