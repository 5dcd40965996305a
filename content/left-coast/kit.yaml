# An unofficial play aid for Left Coast, a story game by Steve Hickey.
title: Left Coast
styles: left-coast/left-coast.css
data:
  terms: terms.yaml
components:
  setting-chart:
    kind: sheet
    title: Setting Chart
    template: left-coast/setting-chart.html.j2
    styles: left-coast/chart.css
    pages: 1
