# Plain text: the paintings' titles, and the words drawn in pictures.
title:
  black-square: “Black Square”
  pearl-earring: “Girl with a Pearl Earring”
  ermine: “Lady with an Ermine”
  unknown-woman: “Unknown Woman”
  pushkin: “Portrait of Pushkin”
  great-wave: “The Great Wave”
  scream: “The Scream”
  rooks: “The Rooks Have Returned”
  knight: “Knight at the Crossroads”
  adam: “The Creation of Adam”
  red-horse: “Bathing of a Red Horse”
  peaches: “Girl with Peaches”
  alyonushka: “Alyonushka”
  gothic: “American Gothic”
  ninth-wave: “The Ninth Wave”
  sunflowers: “Sunflowers”
  napoleon: “Napoleon in the Alps”
  mona: “Mona Lisa”
  starry-night: “The Starry Night”
  vertumnus: “Vertumnus”
  pine-forest: “Morning in a Pine Forest”
  venus: “The Birth of Venus”
  barge-haulers: “Barge Haulers on the Volga”
  bogatyrs: “Bogatyrs”
  merchants-wife: “Merchant’s Wife at Tea”
picture:
  needs: Strokes needed
  ruined-price: if ruined {{.Price}}
  smeared-count: "Smears: {{.Smears}} of {{.Limit}}"
  next: Next
  goal: goal
  player: Player {{.Number}}
  sold: Sold!
  ruined: Ruined!
  and: "&"
  no-paintings: No masterpieces, and no evidence!
  champion: Champion of the evening
  champions: Champions of the evening
  final: The final
  group: “{{.Title}}”
  date-layout: 2 January 2006 # as Go writes layouts
  game-title: Final Touch
  gallery: My gallery
  gallery-count: "{{.Finished}} of {{.Total}}"
  you: You
  rival: Opponent
  rule-improve: Improve the painting with any strokes that it needs.
  rule-finish: Whoever lays the last stroke takes the whole price.
  rule-smear: Or smear it with one that it does not need. No passing.
  rule-ruin: A third smear ruins it, and opponents get half price.
  rule-moves: Beside each name are their moves on this painting.
  rule-goal: The first to reach the goal wins.
