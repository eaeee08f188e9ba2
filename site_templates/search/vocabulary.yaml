# What search knows of English and of table talk. Words for one entry belong in its `keywords`.

# Words that hold a question together. They count for little, and are not indexed in prose.
small: |
  a about actually again allowed also am an and any anything are as at be been being but by can cant could did
  do does doesnt doing dont during each else exactly explain for from get gets getting go goes got had happen
  happens has have he her here his how i if im in into is isnt it its ive just kind let lets like many
  me mean means much my need needs of on onto or our own please possible rule rules she should so some somebody
  someone something sort still than that the their them then there these they thing things this those to too try
  trying use used uses using very want was way we were what whats when where which while who whos why will with
  work works would you your youre yourself

# Words that stand for every piece of notation that fits a pattern, so that 5k3 finds the alias XkY.
notations:
  xky: '\d+k\d+'
  x y: '\d+ ?\(\d\)'

# A word, and the short forms, text-speak and irregular forms that stand for it. Write two words as one.
spellings:
  acrobatics: acro
  against: vs versus
  are: r
  attack: atk att attk
  before: b4
  break: broke broken
  buy: bought
  catch: caught
  character: char pc toon
  crossbow: xbow
  damage: dmg dam
  defense: def
  dice: d6 d6s
  die: died dies dying
  enemy: nme
  fall: fell fallen
  fly: flew flown flies flight
  freeze: froze
  gm: dm gamemaster dungeonmaster referee
  hearts: hp hitpoints hitpoint health healthpoints lifepoints
  hide: hid
  hold: held
  how: hw
  initiative: init
  level: lvl lv
  light: lite
  maximum: max
  meters: m
  minimum: min
  mp: mana magicpoints spellpoints
  natural: nat
  night: nite
  opportunity: opp
  people: ppl
  please: pls plz
  requires: req reqs prereq prereqs prerequisite prerequisites requirement requirements
  ride: rode
  rupees: rp
  run: ran
  shoot: shot
  sink: sank sunk
  someone: sum1 some1 smn
  swim: swam
  technique: tech techs feat feats
  through: thru
  throw: threw
  weapon: wpn wep weap
  what: wat wut wht
  when: wen
  with: w
  without: wo
  xp: exp experience experiencepoints
  you: u
  your: ur

# Each line holds words that can stand in for one another, at a discount.
related: |
  enemy foe opponent monster target creature baddie
  ally friend teammate companion party buddy partner
  attack hit strike swing
  damage hurt harm wound injure injury
  kill slay
  die death dead dying killed
  unconscious downed ko faint
  heal healing cure restore recover regain regenerate replenish refill recharge
  revive resurrect revival rez
  rest sleep camp nap
  defend defense guard protect protection
  block deflect
  dodge evade avoid sidestep
  push shove knock
  pull drag yank
  grab grapple wrestle hold
  throw toss hurl chuck thrown
  shoot fire
  jump leap hop vault
  run sprint dash
  flee retreat escape
  move movement walk
  speed fast quick movement
  far distance range
  long duration last
  fall drop plummet
  climb scale
  fly hover glide airborne
  swim water underwater
  drown suffocate breath
  hide hidden sneak stealth conceal
  see sight vision spot notice
  dark darkness night
  invisible invisibility unseen
  fire flame burn
  ice cold frost freeze frozen
  lightning electric electricity shock thunder
  poison venom toxin
  explosion explode explosive blast
  cost price expensive pay
  buy purchase
  money rupees gold cash currency
  learn acquire gain earn
  raise increase improve upgrade boost
  lower reduce decrease lessen
  create make build craft
  start begin starting initial
  end stop cancel
  change swap switch
  roll check test
  dice pool
  difficulty hard difficult dc
  tie draw equal
  bonus advantage
  penalty disadvantage minus
  rank level tier
  stat attribute score
  turn round
  fight combat battle
  square space tile meters
  weight mass weigh
  big large huge giant
  small tiny little
  several multiple many lots group
  maximum highest cap limit most
  minimum lowest least
  0 zero
  1 one
  3 three
  2 two dual double both twice second
  race species people ancestry
  class profession
  item gear equipment kit
  wear equip
  spell magic
  cast casting caster spellcasting
  song music melody tune
  horse mount steed
  talk speak
  persuade convince
  weak weakness vulnerable vulnerability
  resist resistance resistant immune
  ignore bypass pierce penetrate
  lose lost
  every each per
  pot jar barrel crate
  boulder rock stone
  enter join
  steal pickpocket
  scare frighten fear
  animal beast dog cat
  teach teacher train tutor
  sell shop store
  wait delay
  permanent forever
  ground floor
  win beat succeed pass
  fail miss
  need require
  better stronger improve
  same tie equal
  extra more additional
  calculate determine decide figure
  knife knives dagger
  arrow bolt ammo ammunition
  sword blade
  undead zombie redead skeleton
  teleport warp
  summon call conjure
  transform shapeshift morph
  stun stagger
  cliff ledge edge
  gap pit chasm
  boat ship
  forest woods
  hot heat
  child kid
  break destroy smash shatter
  find search look
  reflect bounce mirror
  critical crit
  condition status
  number amount total
  adjacent next beside near
  fumble botch
  travel journey
  carry lift encumbrance
  list table index
  odds chance probability
