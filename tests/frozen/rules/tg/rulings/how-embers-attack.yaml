# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: How Embers Attack
summary: |
  Song of Embers attacks with a group check, and armor counts against it.
about: [Song of Embers, Spells Against Armor and Shields]
status: open
problem: |
  The song attacks several enemies "per success", without naming the kind of check. Nor is it said whether a
  song passes through armor as a spell does.
reading: |
  It is a [[Group Opposed Checks|group check]], with its damage dealt per degree of failure. Armor reduces it.
why: |
  [[Sun's Song]] is worded the same way, and its example is a group check. Only spells are said to ignore armor.
