# The game's words, for every sheet that uses them.

credit: Left Coast is a game by Steve Hickey. This is an unofficial play aid.

ratings:
  - {key: family, name: Family, icon: house-line, about: the people who need you}
  - {key: nutty, name: Nutty, icon: spiral, about: what your mind gets up to}
  - {key: weird, name: Weird, icon: eye, about: "after set-up, GM only"}
  - {key: money, name: Money, icon: coins, about: "who pays, who is owed"}

# One pen for each player. The shape tells them apart in grey.
pens:
  - {name: Blue, colour: "#1f4fb0", icon: circle}
  - {name: Red, colour: "#b8231f", icon: square}
  - {name: Green, colour: "#1c7a3a", icon: triangle}
  - {name: Black, colour: "#222222", icon: diamond}
  - {name: Brown, colour: "#8a4b12", icon: star}
  - {name: Violet, colour: "#5b35a8", icon: hexagon}
