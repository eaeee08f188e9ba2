# yaml-language-server: $schema=../../../schemas/tg/items.json
name: Healing Potion
aliases: [Potion, Red Potion]
keywords: [health potion, drink a potion, how much does a potion heal, healing item, life potion,
  heart potion, medicine, elixir, how many hearts does a potion restore, use a potion in combat]
summary: |
  Restores hearts, in an amount never given, and can revive a downed character.
section: Death and Dying
standing: undefined
action: double
modifiers:
  - to: healing given
    times: 1/2
    when: in combat
    if: {using: Healing Potion, foe: Downed}
    as: combat_share
gm_judges: |
  How many hearts a potion restores. [[rests on Potions Have No Amount]]
rests_on: {healing: Potions Have No Amount}
uses: [Revival]
text: |
  A potion restores hearts, and a party member can give one to a [[Downed]] character to [[Revival|revive]]
  them.

  - **In a fight** this takes a {action} action. Much is spilled in the rush, so it heals only
    {combat_share} of its usual amount.
  - **Out of a fight**, with time and nothing to distract you, it heals in full.

  The original never says what the usual amount is. [[rests on Potions Have No Amount]]
examples:
  - title: Half of it spilled
    story: |
      The GM's potion heals {amount} hearts. Poured into a downed friend in mid-fight, it restores {hearts}.
    run: revival
    illustration: yes
    given:
      maximum: 8
      amount: 5
      in_combat: yes
    expect:
      hearts: 2 1/2
  - title: With time to spare
    run: revival
    illustration: yes
    given: {maximum: 8, amount: 5}
    expect: {hearts: 5}
  - title: Other healing is not spilled
    run: use
    illustration: yes
    given:
      user: {equipment: [Healing Potion]}
      using: [Fairy]
      when: [in combat]
      target_when: [Downed]
    expect: {healing: 6}
