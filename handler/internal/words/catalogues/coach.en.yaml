hint:
  improve: "💡 <b>Lay {{.Cards}}.</b> {{.Why}}"
  smear: "💡 <b>Smear {{.Cards}}.</b> {{.Why}}"

choice:
  improve: "lay\_{{.Cards}}"
  smear: "smear\_{{.Cards}}"

why:
  forced: There is no other move.
  equal: "You could also {{.Other}}: the two are about equal."
  wins: That is the last stroke, and it wins the game.
  sells: "That is the last stroke: the painting sells, and the ${{.Price}} is yours."
  other_loses: If you {{.Other}}, that is the third smear, and it loses the game.
  other_ruins: If you {{.Other}}, the third smear hands your opponent ${{.Ruined}}, and this painting is still worth a fight.
  denies: The third smear gives your opponent only ${{.Ruined}}, but if you {{.Other}} they may finish it for ${{.Price}} (the risk is {{.Else}}%).
  safe: "That makes it harder for your opponent to finish at once: they hold the cards {{.So}}% of the time, against {{.Else}}% if you {{.Other}}."
  guards: "That way your opponent gets the last stroke less often: {{.So}}% of the time, against {{.Else}}% if you {{.Other}}."
  prepares: "That way the last stroke is more often yours: {{.So}}% of the time, against {{.Else}}% if you {{.Other}}."
  uses_up: "That leaves no room for {{.Cards}}, so the third smear is more often your opponent’s: {{.So}}% of the time, against {{.Else}}% if you {{.Other}}."
  corners: "That way your opponent more often makes the third smear, which pays you: {{.So}}% of the time, against {{.Else}}% if you {{.Other}}."
  keeps_out: "That keeps {{.Cards}} to lay in place of a third smear: you risk one {{.So}}% of the time, against {{.Else}}% if you {{.Other}}."
  saves: The next painting needs {{.Cards}}, so it is a waste to {{.Other}}.
  better: "That gives the better chance to win: {{.So}}%, against {{.Else}}% if you {{.Other}}."

review:
  button: Review
  begun: Going over the game…
  no_record: "This game cannot be reviewed: its moves were not recorded from the start. Your next one can."
  heading: 🔎 <b>Review</b>
  no_choices: "There is nothing to review: you never had a move to choose."
  accuracy: "<b>Accuracy {{.Accuracy}}%.</b> Sound choices: {{.Sound}} of {{.Choices}}."
  method: <i>I judge only by what you could see.</i>
  flawless: No costly mistakes.
  best: 👏 <b>Your best move</b>
  mistake: ✏️ <b>Mistake {{.Number}} of {{.Of}}</b>
  turn: "move\_{{.Turn}}, {{.Title}}"
  hand: "You held: {{.Cards}}"
  instead: "{{.Made}}, but it was better to {{.Better}}."
  gained: "Chance to win: {{.So}}% rather than {{.Else}}%."
  lost: "Chance to win: {{.So}}% → {{.Else}}%."
