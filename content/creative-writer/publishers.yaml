# The twelve companies, and Self Publishing. All are invented. The board, the markers and the rulebook read this list.
#
#   score    a publishing roll must reach this
#   base     added to every royalty that the publisher pays
#   media    what it accepts (codes from terms.yaml)
#   icon     its colophon, with its colour and shape: oval, shield, diamond or block
#   count    markers to print

- {name: Pulp & Sons, score: 2, base: 0, media: [SS, N, CB, GN], icon: orange-slice, colour: --media, shape: oval, count: 4,
   motto: We buy by weight.}
- {name: Colossal Pictures, score: 4, base: 2, media: [TV, TM, M], icon: mountains, colour: --setting, shape: shield, count: 4,
   motto: Loved it. Change everything.}
- {name: Kapow! House, score: 3, base: 1, media: [CB, GN, BCG, CG], icon: boxing-glove, colour: --plot, shape: diamond, count: 4,
   motto: Indoor voices optional.}
- {name: Heron & Hush, score: 4, base: 2, media: [SS, N, GN], icon: bird, colour: --event, shape: oval, count: 4,
   motto: Quietly disappointed in you.}
- {name: Channel Umpteen, score: 3, base: 1, media: [TV, TM, M, CG], icon: cell-tower, colour: --character, shape: block, count: 4,
   motto: Somebody must be watching.}
- {name: Garden Shed Press, score: 2, base: 0, media: [SS, CB, BCG, CG], icon: shovel, colour: --genre, shape: shield, count: 4,
   motto: Mind the mower.}
- {name: Monolith Global, score: 5, base: 3, media: [TV, TM, M, CG], icon: globe, colour: --ink, shape: diamond, count: 4,
   motto: We may already own you.}
- {name: Dog-Ear Books, score: 3, base: 1, media: [SS, N, CB, GN], icon: dog, colour: --publishing, shape: block, count: 4,
   motto: Who’s a good author?}
- {name: Wizard’s Hat Ltd, score: 4, base: 2, media: [N, BCG, CG], icon: magic-wand, colour: --character, shape: shield, count: 4,
   motto: Rules not included.}
- {name: Bargain Bin Films, score: 2, base: 0, media: [TV, TM, M, BCG], icon: popcorn, colour: --plot, shape: block, count: 4,
   motto: One take is plenty.}
- {name: Laurel & Laurel, score: 5, base: 3, media: [SS, N, CB, GN], icon: crown, colour: --genre, shape: oval, count: 4,
   motto: We prefer you dead.}
- {name: Atomic Rabbit, score: 4, base: 2, media: [TV, M, BCG, CG], icon: rabbit, colour: --media, shape: diamond, count: 4,
   motto: Sequels guaranteed.}
- {name: Self Publishing, self: yes, score: 3, base: -2, media: [SS, N, CB, GN, TV, TM, M, BCG, CG],
   icon: printer, colour: --grey, shape: block, count: 12, motto: The editor adores you.}
