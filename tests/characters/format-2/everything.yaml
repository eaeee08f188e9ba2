format: 2
ruleset: tg
name: 'Émi "Quick" O''Hara'
race: Sheikah
mass_trade: -1
virtues: {power: 2, wisdom: 4, courage: 2}
attributes: {physical: 3, mental: 3, spiritual: 1}
skills: {melee: 2, heavy: 3, stealth: 3, magic: 2, instrument: 1}
started:
  virtues: {power: 2, wisdom: 4, courage: 2}
  attributes: {physical: 3, mental: 3, spiritual: 1}
  skills: {melee: 1, heavy: 2, stealth: 2, instrument: 1}
techniques:
  - Flash Bomb Vanish
  - Assassin's Training
  - Parry
  - Battle-Hardened
  - Lore (History)
  - Lore (History)
  - Rubble Spray
goals:
  - Helm Splitter Combo
  - Channel Spell
agreed_xp: {rubble_spray: 3}
equipment:
  - Dagger
  - Leather
  - 'spell:Shield'
found:
  - Chain Mail
  - Bow (Fairy Bow)
  - Rope (custom)
spells:
  - Din's Fire
  - Heal
songs:
  - Sun's Song
stowed:
  - Chain Mail
xp_earned: 30
extra_hearts: '5/4'
extra_mp: 6
hearts_lost: '3/4'
mp_spent: 4
notes: |
  Owes Malo 200 rupees: pay by #7.

  Never trust a <b>cucco</b>.
