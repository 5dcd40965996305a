# The game's words, for every sheet that uses them.

credit: Left Coast is a game by Steve Hickey. This is an unofficial play aid.

ratings:
  - {key: family, name: Family, icon: house-line, about: the people who need you}
  - {key: nutty, name: Nutty, icon: spiral, about: what your mind gets up to}
  - {key: weird, name: Weird, icon: eye, about: "after set-up, GM only"}
  - {key: money, name: Money, icon: coins, about: "who pays, who is owed"}
