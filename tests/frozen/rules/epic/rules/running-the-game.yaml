# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: Running the Game
aliases: [Dungeon Master, DM]
keywords: [DM advice, fudging dice, be fair, how to be a DM, game master tips]
summary: |
  The DM prepares a hard but winnable adventure, rolls honestly, and above all is fair.
section: To the DM's
text: |
  The DM (Dungeon Master, or Game Master) oversees the game: draws the maps, sets the challenges, and tries to
  foresee what the players will do.

  - **Be fair, before all else.** Neither slaughter the party with unbeatable foes nor shower it with gifts. Some
    heroes may die, but the goal must be within reach.
  - **Improvise when unsure.** A game that goes off course can make the best adventure.
  - **Report the dice truthfully.** Lying about them is unfair, and makes the game too easy or too hard.
  - **Keep your secrets.** Once they are out, the mystery and the fun are gone.
