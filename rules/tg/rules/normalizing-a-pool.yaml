name: Normalizing a Pool
aliases: [Normalization, Normalising a Pool]
keywords: [keep more than I roll, more kept than rolled, virtue higher than attribute, not enough dice]
summary: |
  If you would keep more dice than you roll, turn kept dice into rolled dice until you no longer do.
section: The Basic System So Far
uses: [Dice Pools]
text: |
  You cannot keep dice that you did not roll. While a [[Dice Pools|pool]]'s kept number is the larger, lower
  it by one and raise the rolled number by one. Stop as soon as the rolled number equals or passes it.
