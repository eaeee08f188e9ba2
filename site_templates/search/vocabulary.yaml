# What search knows of English and of table talk. Words for one entry belong in its `keywords`.

# Words that hold a question together. They count for little, and are not indexed in prose.
small: |
  a able about actually again allowed already also although am an and any anybody anyone anything anyway are
  as at basically be because been being bit but by can could currently did do does doing during each else even
  ever exactly explain for from get gets getting go goes going gonna got gotta gotten had happen happened
  happening happens has have he her here hers herself hes hey him himself his how hows i id if im in into is
  it its itself ive just kind let lets like many may maybe me mean means mine much must my myself need needs
  now of ok okay on onto or our ours ourselves own perhaps please possible pretty quite rather really rule
  rules shall she shes should since so some somebody somehow someone something somewhere sort still such
  supposed tell than that thats the their theirs them themselves then there theres these they theyre theyve
  thing things this those though to too try trying um upon us use used uses using very via wanna want was way
  we went were weve what whats when where wheres whether which while who whom whos whose why will with
  wondering work works would yet you your youre yours yourself youve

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
  blow: blew
  break: broke broken
  bring: brought
  build: built
  burn: burnt
  buy: bought
  cannot: cant couldnt
  catch: caught
  character: char pc toon
  choose: chose chosen
  come: came
  crossbow: xbow
  damage: dmg dam
  deal: dealt
  defense: def
  dice: d6 d6s
  die: died dies dying
  draw: drew drawn
  drink: drank
  enemy: nme
  fall: fell fallen
  far: farther farthest further
  fight: fought
  find: found
  flee: fled
  fly: flew flown flies flight
  freeze: froze
  give: gave given
  gm: dm gamemaster dungeonmaster referee
  hear: heard
  hearts: hp hitpoints hitpoint health healthpoints lifepoints
  hide: hid
  hold: held
  how: hw
  initiative: init
  keep: kept
  know: knew known
  leap: leapt
  learn: learnt
  level: lvl lv
  light: lite lit
  make: made
  maximum: max
  meters: m
  minimum: min
  mp: mana magicpoints spellpoints
  natural: nat
  night: nite
  not: arent didnt doesnt dont hasnt havent isnt shouldnt wasnt werent wont wouldnt
  opportunity: opp
  pay: paid
  people: ppl
  please: pls plz
  requires: req reqs prereq prereqs prerequisite prerequisites requirement requirements
  ride: rode
  run: ran
  rupees: rp
  see: saw seen
  send: sent
  shoot: shot
  sing: sang sung
  sink: sank sunk
  sleep: slept
  someone: sum1 some1 smn
  spend: spent
  staff: staves
  stand: stood
  steal: stole stolen
  stick: stuck
  strike: struck
  swim: swam
  swing: swung
  take: took taken
  teach: taught
  technique: tech techs feat feats
  thief: thieves
  through: thru
  throw: threw thrown
  wake: woke
  weapon: wpn wep weap
  wear: wore worn
  what: wat wut wht
  when: wen
  win: won
  with: w
  without: wo
  xp: exp experience experiencepoints
  you: u
  your: ur

# Each line holds words that can stand in for one another, at a discount. A word after the colon is a looser or
# narrower one: it finds the words before the colon, but they do not find it. Write two words as one.
# The groups are: people and creatures, fighting, health, moving, senses and talk, elements and places, things,
# making and changing, and dice and numbers.
related: |
  enemy foe opponent monster target creature baddie: guy dude villain mob adversary hostile critter bandit thug brigand ogre troll orc dragon demon fiend lizalfos lynel wizzrobe boss victim attacker goon minion
  ally friend teammate companion party buddy partner: pal comrade mate team squad crew sidekick friendly
  character hero player: adventurer protagonist avatar
  race species people ancestry: heritage tribe folk
  class profession: job career archetype
  child kid: youngster youth boy girl
  animal beast dog cat: wolf bear fox deer boar rabbit squirrel pet wildlife hound critter werewolf lion rodent
  bird fly wings: avian feathered beak eagle hawk owl winged
  fish swim: merfolk mermaid amphibious gills
  plant tree wood wooden: flower bush shrub leaf leafy timber lumber log
  fairy: pixie sprite
  horse mount steed ride: pony mare stallion saddle horseback mounted rider cavalry reins gallop dismount warhorse donkey camel
  undead zombie redead skeleton: mummy ghoul corpse ghost poe
  slime jelly blob: ooze goo goop gelatinous
  snake serpent: viper cobra
  guard sentry: watchman watchmen lookout sentinel patrol soldier
  caster spellcasting cast casting: mage wizard sorcerer witch warlock magician spellcaster
  bow ranged: archer archery bowman marksman sniper sharpshooter
  stealth sneak: thief rogue ninja assassin spy burglar
  teach teacher train tutor: mentor instructor coach trainer sensei lesson apprentice
  gm: narrator storyteller

  attack hit strike swing: whack smack bonk clobber wallop thwack slash stab chop cut slice hack jab poke thrust assault batter smite clip swat pummel
  fight combat battle: encounter skirmish melee duel brawl scuffle
  damage hurt harm wound injure injury: pain maim dps
  kill slay: murder execute dispatch defeat assassinate finish
  die death dead dying killed: perish fatal lethal deadly permadeath
  unconscious downed ko faint: knockout knockedout passout passedout blackout collapse incapacitated dropped outcold
  defend defense guard protect protection: shelter safeguard ward cover brace fend turtle tank bodyguard hunker
  block deflect: repel fend
  dodge evade avoid sidestep: duck weave juke swerve somersault cartwheel
  counter retaliate: hitback strikeback payback revenge punish
  push shove knock: bump barge ram nudge repel tackle bowl boot
  knockback push: launch fling knockaway knockedback backward backwards
  pull drag yank: haul tug tow lug reel
  grab grapple wrestle hold: seize clutch clinch hug bearhug pin restrain choke strangle tackle latch snatch squeeze cling headlock
  escape free: loose wriggle squirm struggle release breakout getout
  throw toss hurl chuck thrown: lob fling pitch yeet heave
  shoot fire: snipe loose
  shot arrow: missile projectile
  aim: lineup steady
  spin: twirl whirl rotate pirouette
  slam: stomp pound piledriver
  inspire: cheer encourage rally motivate
  unarmed punch fist: kick barehanded bare knuckles boxing fisticuffs headbutt elbow slap weaponless karate kungfu judo
  prone topple trip knockdown: knockover knockedover knockeddown fallover floored flatten lying sprawled toppled
  stand: getup gettingup rise feet
  stun stagger: daze dizzy bonk concuss disorient reeling woozy
  paralyzed helpless: immobilize petrify bound tiedup restrained motionless
  surprise ambush: unaware unsuspecting offguard waylay unprepared
  flank behind: rear backside pincer
  opportunity provoke: freehit freeswing freeattack reaction disengage
  critical crit: nat20
  fumble botch: blunder mishap
  flee retreat escape: runaway getaway withdraw scram disengage bail hightail
  ignore bypass pierce penetrate: through negate puncture skewer impale circumvent
  reflect bounce mirror: rebound redirect ricochet
  bounce ricochet: bank carom rebound
  break destroy smash shatter: wreck ruin crack demolish bust shred
  area blast: zone radius splash everyone everybody crowd cluster
  weak weakness vulnerable vulnerability: susceptible
  weaken: debuff hinder impair sap enfeeble nerf handicap hamper curse hex jinx drain
  resist resistance resistant immune: withstand endure proof shrug
  immune invincible: invulnerable impervious indestructible untouchable immunity
  reduction reduce: soak absorb mitigate soften cushion

  heal healing cure restore recover regain regenerate replenish refill recharge: mend patch patchup bandage treat medic firstaid recuperate getback healer
  revive resurrect revival rez: bringback wakeup awaken rouse resuscitate
  rest sleep camp nap: overnight bed slumber doze snooze asleep downtime
  hearts: life vitality
  poison venom toxin: toxic poisonous venomous noxious
  potion: elixir tonic brew draught flask vial drink medicine concoction chug quaff bottle swig sip gulp
  drown suffocate breath: breathe oxygen asphyxiate lungs choke
  fatigued: tired exhausted exhaustion weary

  move movement walk: step stride stroll reposition
  run sprint dash: rush jog hurry bolt scurry
  jump leap hop vault: bound spring hurdle pounce
  speed fast quick movement: swift rapid pace faster quicker velocity
  slow: sluggish slower slowdown
  far distance range: farther further distant afar faraway
  fall drop plummet: tumble plunge
  climb scale: clamber ladder ascend scramble shimmy
  fly hover glide airborne: float soar levitate flap aerial midair aloft sky air
  swim water underwater: river lake sea ocean pond stream moat dive wade paddle submerged aquatic flood rapids waterfall
  sink float buoyancy: afloat
  teleport warp: portal blink waypoint fasttravel
  travel journey: trek hike march voyage overland
  lost: wander astray navigate disoriented
  carry lift encumbrance: haul lug burden inventory overloaded
  boat ship: raft canoe vessel sailboat ferry galleon dinghy
  wait delay: postpone defer stall later bide
  enter join
  steer direct control: guide command puppet
  slide: scoot budge shunt
  curve: bend arc swerve
  return: comeback

  hide hidden sneak stealth conceal: creep lurk skulk tiptoe camouflage smuggle stash undetected unnoticed quietly silently slink prowl
  see sight vision spot notice: peek peer glimpse observe watch perceive eyes view scan
  find search look: seek locate discover rummage scour investigate detect ransack reveal uncover
  loot treasure: plunder spoils booty salvage
  invisible invisibility unseen: vanish disappear transparent
  sound noise hear: listen loud shout yell scream eavesdrop clank
  talk speak: chat converse communicate conversation ask parley interview
  language understand: translate interpret tongue comprehend
  persuade convince: coax negotiate haggle barter bribe flatter seduce sweettalk
  deceive bluff: lie trick fool con fib
  intimidate threaten: bully menace coerce interrogate
  scare frighten fear: terrify spook afraid panic dread horrify terror
  memory recall knowledge: remember know expert trivia
  intellect logic: smart clever brainy intelligent riddle puzzle
  strength force: strong muscle brawn mighty
  agility nimble: dexterous agile graceful
  suspicious alert alarm: wary vigilant
  steal pickpocket: rob swipe pilfer nick

  fire flame burn: ablaze aflame blaze ignite alight scorch torch incinerate inferno fiery fireball singe roast campfire bonfire engulf
  extinguish: putout douse quench smother snuff
  ice cold frost freeze frozen: icy chill chilly snow blizzard icicle winter arctic frigid iced glacier
  lightning electric electricity shock thunder: zap electrocute jolt spark thunderbolt electrical
  explosion explode explosive blast: blowup blowsup detonate boom kaboom
  bomb: grenade dynamite
  hot heat: desert scorching sweltering volcano lava boiling
  beam ray: laser
  wind gust: breeze gale windy draft
  fog mist: haze smog foggy misty cloud smoke
  rain storm weather: downpour drizzle tempest pouring
  dark darkness night: pitchblack unlit gloom nighttime blackout black
  light: torch lantern lamp candle candlelight glow illuminate shine bright brighten
  day sun daylight: dawn morning sunrise sunlight noon sunshine
  shadow: shade
  quake tremor: earthquake shake shockwave
  ground floor: earth dirt terrain soil
  rubble debris: wreckage junk clutter gravel
  boulder rock stone: pebble
  cliff ledge edge: rooftop balcony tower precipice roof
  gap pit chasm: hole ravine canyon crevasse gorge trench crevice
  forest woods: jungle wilderness swamp
  town shop inn: village city tavern market hotel hostel
  wall: barrier
  air gas fumes: vapor smog

  item gear equipment kit: stuff belongings possessions supplies inventory loadout backpack bag pack luggage
  object: statue furniture chest lever
  pot jar barrel crate: vase urn box
  block: crate box cube
  wear equip: don wield puton
  draw: unsheathe sheath scabbard pullout quickdraw
  armor: mail plate plating breastplate armored helmet
  shield: buckler
  barrier: forcefield
  sword blade: katana saber sabre scimitar cutlass
  knife knives dagger: shiv stiletto
  hammer mace: club maul mallet cudgel bludgeon
  spear pike: polearm javelin trident
  edged blade: sharp slashing
  arrow bolt ammo ammunition: quiver bullet pellet
  load reload: nock
  rod focus: wand scepter trinket talisman amulet
  book tome: scroll manual grimoire
  spike: spine thorn barb
  chain: tether
  money rupees gold cash currency: coin wallet funds
  spell magic: magical sorcery incantation enchantment cantrip arcane wizardry
  song music melody tune: sing ballad lullaby hum whistle
  instrument: ocarina flute harp lute drum fiddle horn
  technique: maneuver trick talent perk stunt specialmove
  condition status: ailment affliction

  create make build craft: construct assemble produce
  craft: carve whittle forge smith sew stitch weave knit fletch tinker fashion manufacture handmade repair smelt cobble fix
  invent design custom homebrew: homemade makeup devise
  enchant imbue: infuse
  brew mix: concoct distill cook stir
  dilute: waterdown watereddown
  summon call conjure: spawn beckon reinforcements
  transform shapeshift morph: turninto polymorph become
  shrink: miniature shrunk minimize
  change swap switch: alter modify tweak adjust exchange replace
  split: divide
  raise increase improve upgrade boost: bump buff enhance strengthen amplify levelup advance empower widen enlarge extend
  lower reduce decrease lessen: diminish less fewer weaker worse
  start begin starting initial: beginner fresh newbie novice outset creation
  end stop cancel: halt prevent interrupt negate nullify dispel expire
  sustain: maintain keepup upkeep concentrate ongoing
  learn acquire gain earn: unlock obtain study
  buy purchase: afford
  sell shop store: vendor merchant shopkeeper
  cost price expensive pay: fee pricey
  cheap discount: cheaper bargain
  award reward: handout giveout prize
  choose pick: select
  lose lost: forfeit

  roll check test: attempt
  dice pool
  difficulty hard difficult dc: tough tricky challenging targetnumber
  opposed contest: contested compete competition rival
  tie draw equal: even match identical
  same tie equal
  win beat succeed pass
  fail miss: fizzle whiff flub
  bonus advantage: benefit perk buff
  penalty disadvantage minus: malus drawback downside
  stack combine: cumulative together addup
  odds chance probability: likely likelihood percent percentage
  calculate determine decide figure: workout workedout compute resolve math formula
  rank level tier
  stat attribute score
  turn round
  first initiative order: earliest
  long duration last
  permanent forever
  square space tile meters: hex cell
  weight mass weigh: heaviness fat bulky pounds kilos chunky
  big large huge giant: enormous massive gigantic oversized
  small tiny little: mini puny petite
  several multiple many lots group: bunch horde swarm crowd four five six
  all every everyone: everybody whole entire
  every each per
  maximum highest cap limit most: ceiling top
  minimum lowest least
  average normal: typical ordinary usual standard regular
  better stronger improve: superior finer tougher
  extra more additional: another spare leftover surplus
  number amount total
  adjacent next beside near: nearby close neighboring surrounding
  need require
  0 zero: none nothing
  1 one: single
  2 two dual double both twice second: pair couple
  3 three: triple
  half halve
  premade pregen: pregenerated readymade prebuilt sample
  list table index
