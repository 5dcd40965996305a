# The looks that steer a portrait, such as "grey hair, glasses, beard".
# A feature's options are colours, or the names of parts in DiceBear's Open Peeps. "-" leaves the feature out.
# A portrait's seed picks from the options by their order, so to change a list is to change people's faces.

# With no look, a portrait gets only what suits anyone, since a name does not say who is behind it.
by_chance:
  head: afro dreads1 dreads2 medium1 short3 short4 short5 twists hatBeanie hatHip mediumBangs3 bangs
  expression: calm smile cute driven contempt serious
  facialHair: ""
  accessories: "- - - glasses glasses3"
  skin: "#ffdbb4 #f3c9a1 #edb98a #d99b6c #b9794a"
  hair: "#d6b370 #b58143 #a55728 #8a5a3c"

# The heads whose hair can be given a colour, and the beard and moustache that can.
dyeable_heads: &dyeable grayShort short4 bangs mediumBangs2 grayBun grayMedium noHair3 mohawk cornrows
dyeable_facial_hair:
  full: full4
  moustache: moustache9

# The heads to pick from when a look gives the hair's colour, but not its cut.
heads_for_a_colour:
  with_facial_hair: grayShort short4
  without: short4 grayMedium bangs

looks:
  short hair: {head: short1 short2 short3 short4 short5 pomp shaved2 twists flatTop grayShort}
  long hair: {head: long longBangs longCurly medium2 medium3 mediumBangs mediumBangs2 mediumBangs3 mediumStraight bangs bangs2}
  curly hair: {head: longCurly dreads1 dreads2 short3 mediumBangs2}
  grey hair: {head: *dyeable, hair: "#d9d5d2"}
  white hair: {head: *dyeable, hair: "#f7f5f0"}
  blond hair: {head: *dyeable, hair: "#e9c879"}
  red hair: {head: *dyeable, hair: "#c9552b"}
  brown hair: {head: *dyeable, hair: "#8a5a3c"}
  dark hair: {hair: "#4a3a38"}
  bald: {head: noHair1 noHair2 noHair3}
  bun: {head: bun grayBun}
  fringe: {head: bangs bangs2 mediumBangs mediumBangs3}
  afro: {head: afro}
  braids: {head: cornrows cornrows2}
  dreadlocks: {head: dreads1 dreads2}
  mohawk: {head: mohawk mohawk2}
  hat: {head: hatHip}
  beanie: {head: hatBeanie}
  hijab: {head: hijab}
  turban: {head: turban}
  man: {head: short1 short2 short3 short4 short5 pomp shaved2 twists flatTop grayShort afro noHair1 noHair2 noHair3}
  woman: {head: long longBangs longCurly medium2 medium3 mediumBangs mediumBangs2 mediumBangs3 mediumStraight bangs bangs2 bun grayBun grayMedium medium1 afro}
  beard: {facialHair: full full2 full3}
  goatee: {facialHair: goatee1 goatee2}
  moustache: {facialHair: moustache2 moustache5 moustache6 moustache7}
  glasses: {accessories: glasses glasses2 glasses3 glasses5}
  no glasses: {accessories: "-"}
  sunglasses: {accessories: sunglasses sunglasses2}
  eyepatch: {accessories: eyepatch}
  old: {expression: old, head: *dyeable, hair: "#d9d5d2"}
  smiling: {expression: smile calm cute}
  serious: {expression: serious driven}
  worried: {expression: concerned concernedFear}
  angry: {expression: veryAngry}
  tired: {expression: tired}
  suspicious: {expression: suspicious}
  startled: {expression: awe}
  light skin: {skin: "#ffdbb4"}
  brown skin: {skin: "#d08b5b"}
  dark skin: {skin: "#9a6240"}

# Other words for a look. They are replaced in this order.
spellings:
  gray: grey
  blonde: blond
  mustache: moustache
  bangs: fringe
  black hair: dark hair
  blond: blond hair
  redhead: red hair
  curls: curly hair
