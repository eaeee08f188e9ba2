# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Pairing Attributes and Virtues
aliases: [Putting It All Together]
keywords: [what do I roll, which stat do I use, which virtue, physical power, physical wisdom,
  physical courage, mental power, mental wisdom, mental courage, spiritual power, spiritual wisdom,
  spiritual courage, resist fear, recall lore, which attribute and virtue do I roll, stat combinations,
  strength check, willpower check, knowledge check]
summary: |
  What each of the nine pairings of an Attribute and a Virtue is rolled for.
section: Putting It All Together
uses: [Dice Pools]
text: |
  Some pairings come more naturally than others, but every Virtue has a use with every Attribute.

  **[[Physical]]**

  - **with [[Power]]:** great strength. Swing a [[skill:Heavy|Heavy]] weapon, wrestle a Goron, shift a
    boulder.
  - **with [[Wisdom]]:** finesse, stealth and control, the Sheikah's arts. Shoot a bow, keep your balance,
    work the small parts of a mechanism.
  - **with [[Courage]]:** most [[Melee]] fighting, and daring in general. Fence, ride a wild horse, swim
    through rough water, scale a cliff.

  **[[Mental]]**

  - **with Power:** cracking hard problems, and magic that harms or weakens. Do difficult sums in your head;
    use the [[Fire Rod]], the [[Bombos Medallion]], [[Din's Fire]] or a thunder spell.
  - **with Wisdom:** knowledge and lore, and magic that protects or heals. Know something useful about a
    strange item or village, recall what you saw just once; cast [[Nayru's Love]] or
    [[spell:Reflect|Reflect]].
  - **with Courage:** grit and resolve, and magic for travel, utility or stronger attacks. Withstand a
    ReDead's scream, go long without rest, master your fear, find your way in the wild; cast
    [[Farore's Wind]].

  **[[Spiritual]]**

  - **with Power:** a daunting presence and forceful influence. Intimidate, shut a fool up, command through
    fear.
  - **with Wisdom:** a sense for subtle forces, such as the currents of a conversation. It brings good
    manners, sound argument and the knack of reading a mood and using it. See through motives, spot hidden
    things or people, haggle, negotiate.
  - **with Courage:** inspiring trust and affection. It weighs heavily in first impressions, and draws both
    people and skittish magical beings such as fairies. Lead, win over NPCs, perform on an [[Instrument]].
