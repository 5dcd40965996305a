# The scribe's crib: the everyday part of docs/logs.md, as panels (see docs/sheets.md).
# Besides the usual blocks there is `lines`: pairs of a line of the log, printed as typed, and what it does.

pages:
  - title: Writing the log
    panels:
      - title: One event, one line
        icon: pencil-simple
        colour: --dusk
        blocks:
          - text: >
              Write down the dice and the choices; kitgen works out the rest. Unmarked text is prose. A line that
              starts with a bar continues the event above. Name someone by
              any word of their name that fits nobody else. Run **kitgen check** on the folder afterwards.
      - title: People and the chart
        icon: users-three
        colour: --dusk
        column: left
        blocks:
          - lines:
              - ["/author Hal B. Minnow | player: Tess | gm: Omar\n| family: 2 | nutty: 4 | weird: 6 | money: 2", ""]
              - ["/npc June | author: Hal | quadrant: family\n| look: woman, fringe, suspicious", ""]
              - ["/fact Hal money: A penny a word", ""]
              - ["/link Hal -> June: father", ""]
              - ["/goal Hal: Recall 1956 | steps: ask; dig; dance", ""]
              - ["/problem Hal: Owes Sy a novel", ""]
              - ["/rename Stet: Mister Stet", ""]
              - ["/set Hal | nutty: 5", Corrects a slip]
      - title: A scene
        icon: sun-horizon
        colour: --dusk
        column: left
        blocks:
          - lines:
              - ["## The other cup", Its title]
              - ["/scene family Hal | with: June\n| place: A kitchen | weather: fog", ""]
          - text: Or **wide**, **money**, **designated**, **ensemble**, or
          - lines:
              - ["/scene forgo Amos | for: Hal", ""]
              - ["/scene nutty reset Amos", Any rating]
              - ['June: "Who is that for?"', Dialogue]
              - ["/beat hint: The fog is warm.", A moment]
              - ["/need: the rent", Needs money]
              - ["/review: June knows more.", What you learned]
              - ["/next Sy: the advance", Next Scenes]
      - title: Secrets
        icon: eye
        colour: --dusk
        column: left
        blocks:
          - lines:
              - ["/secret Sy: He has no office. | stance: opposes", ""]
              - ["/agenda Hal: To be read.", What the Weird wants]
              - ["/fact Hal weird: He is watched | hidden", ""]
              - ["/reveal Sy", Public from here on]
      - title: Conflicts
        icon: dice-five
        colour: --dusk
        column: right
        blocks:
          - text: The player’s dice first, then a colon and the stakes, then any bonus.
          - lines:
              - ["/roll family 6 5 vs 4 4 3 2 1: to be trusted", ""]
              - ["/roll money 652 v 43321 | bonus: penny", ""]
              - ["/roll story won 2", Without the dice]
              - ["/sell Overdue on Mars | genre: comedy", ""]
          - text: A bonus is a fact, a link, a work’s title or **banked**.
      - title: Spending, a point to a line
        icon: coins
        colour: --dusk
        column: right
        blocks:
          - lines:
              - ["/spend story", Story +1]
              - ["/spend family +1", This Author]
              - ["/spend Amos nutty -1", Another Author]
              - ["/spend fact family: A new lodger", ""]
              - ["/spend link June -> Amos: pen friends", ""]
              - ["/spend npc Stet | quadrant: nutty", ""]
          - heading: Only the GM
            lines:
              - ["/spend weird: Someone is typing", ""]
              - ["/spend designate June", Designated scene]
              - ["/spend bank", A bonus die for later]
      - title: At Story 7
        icon: flag-checkered
        colour: --dusk
        column: right
        blocks:
          - heading: One reward
            lines:
              - ["/reward step", A sub-goal is done]
              - ["/reward problem: novel", It is removed]
              - ["/reward secret Sy", It is revealed]
              - ["/reward group: Watch the fog.", Their answer]
              - ["/reward npc June: She is afraid.", The answer]
          - heading: Then, with a new goal each
            lines:
              - ["/advance Amos: A card arrives", The Weird]
              - ["/end", ""]
              - ["/end early: It was midnight.", Short of 7]
