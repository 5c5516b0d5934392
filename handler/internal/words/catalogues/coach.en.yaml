hint:
  improve: "💡 <b>Lay {{.Cards}}.</b> {{.Why}}"
  smear: "💡 <b>Smear with {{.Cards}}.</b> {{.Why}}"
  ruin: "💡 <b>Ruin the painting with\_{{.Cards}}</b> and give up\_${{.Ruined}}. {{.Why}}"

choice:
  improve: "lay\_{{.Cards}}"
  smear: "smear with\_{{.Cards}}"
  ruin: "ruin the painting with\_{{.Cards}}"

why:
  forced: There is no other move.
  lost: "The game is past saving: you hold nothing it needs, and every move loses."
  equal: "Little depends on this choice: you could also {{.Other}}."
  wins: That is the last stroke, and it wins the game.
  sells: "That is the last stroke: the painting sells, and the ${{.Price}} is yours."
  other_loses: "Do not smear: it would be the third, and your opponent would win the game."
  other_ruins: A smear would be the third and hand your opponent ${{.Ruined}}. It is too soon to give up.
  must_ruin: >-
    You hold nothing it needs{{if .Cards}}, and the next painting can use {{.Cards}}{{else}}, so there is no way out{{end}}.
  denies: >-
    If you {{.Other}}, it lacks {{.OtherLeft}}, and your opponent {{if .Likely}}will probably{{else}}may{{end}} take
    ${{.Price}}{{if .Decisive}} and the game{{end}}.
  ruins_anyway: >-
    If you {{.Other}}, the ruin looks like yours anyway,
    {{if .Cards}}and the next painting can use {{.Cards}}{{else}}and your opponent is nearer a sale{{end}}.
  safe: >-
    If you {{.Other}}, it lacks {{if .Fewer}}only {{.OtherLeft}}, and your
    opponent {{if .Likely}}will probably{{else}}may{{end}} finish it{{else}}{{.OtherLeft}},
    which your opponent is likelier to hold than {{.Left}}{{end}}.
  guards: "Do not help your opponent: if you {{.Other}}, they are nearer the last stroke."
  blocks: "Your opponent seems to have no {{.Cards}}. Leave that colour alone: they cannot finish without it."
  prepares: >-
    That leaves {{.Left}}{{if .HoldsAll}}, and you hold it all: you can sell on your next turn{{else}}{{if .Held}},
    and you already hold {{.Held}}{{end}}: the last stroke may be yours{{end}}.
  uses_up: Then it needs no more {{.Cards}}, so it is harder for your opponent to dodge the third smear.
  second_smear: "It is the second: your opponent must spend useful cards or ruin the painting."
  corners: Your opponent will run out of useful cards sooner, and may have to make the third smear.
  keeps_out: "Keep {{if .Part}}the rest{{else}}{{.Cards}}{{end}} back: you will have something to lay in place of the third smear."
  lays_scarce: It needs little of that colour, and your opponent may get there first. {{.Cards}} can wait.
  smears_later: "Do not smear yet: that brings the third one nearer, and it may fall to you."
  saves: >-
    {{if .OtherSmears}}A smear would cost you {{.Cards}}, which the next painting needs{{else if .Part}}Keep the rest back:
    the next painting needs {{.Cards}}{{else}}Keep {{.Cards}} back for the next painting{{end}}.
  spares: "You hold more than one, so you can spare it, and keep more colours in hand."
  clears: "The next painting has no use for {{.Cards}}: shed it now, and draw something better."
  better: There is no simple reason, but by my sums it is better than to {{.Other}}.

merit:
  wins: That is the last stroke, and it wins the game.
  sells: That is the last stroke, and it earns ${{.Price}}.
  other_loses: The third smear hands your opponent the game.
  other_ruins: The third smear hands your opponent ${{.Ruined}}, and it was too soon to give up.
  must_ruin: >-
    You had to ruin it either way{{if .Cards}}, but that keeps {{.Cards}} for the next painting{{end}}.
  denies: >-
    The third smear costs ${{.Ruined}}, but if you {{.Other}}, your opponent {{if .Likely}}probably takes{{else}}may take{{end}}
    all ${{.Price}}.
  ruins_anyway: >-
    If you {{.Other}}, the ruin looks like yours anyway,
    {{if .Cards}}and the next painting can use {{.Cards}}{{else}}and your opponent is nearer a sale{{end}}.
  safe: >-
    If you {{.Other}}, it lacks {{if .Fewer}}only {{.OtherLeft}}, and your
    opponent {{if .Likely}}probably finishes{{else}}may finish{{end}} it{{else}}{{.OtherLeft}},
    which your opponent is likelier to hold than {{.Left}}{{end}}.
  guards: If you {{.Other}}, your opponent is nearer the last stroke.
  blocks: By their moves your opponent had no {{.Cards}}, so it pays to leave that colour to them.
  prepares: >-
    That leaves {{.Left}}{{if .HoldsAll}}, and you hold it all{{else}}{{if .Held}},
    and you already hold {{.Held}}{{end}}: the last stroke may be yours{{end}}.
  uses_up: Then it needs no more {{.Cards}}, so it is harder for your opponent to dodge the third smear.
  second_smear: After the second smear your opponent must spend useful cards or ruin the painting.
  corners: That way your opponent runs out of useful cards sooner, and may have to make the third smear.
  keeps_out: "That keeps {{.Cards}} back, to lay in place of the third smear."
  lays_scarce: It needs little of that colour, and your opponent may get there first. {{.Cards}} can wait.
  smears_later: A smear brings the third one nearer, and that may fall to you.
  saves: That keeps {{.Cards}} for the next painting.
  spares: That keeps more colours in your hand.
  clears: The next painting has no use for {{.Cards}}, so it pays to draw something else.
  better: "There is no simple reason: that is how the sums come out."

review:
  button: Review
  begun: Going over the game…
  no_record: "This game cannot be reviewed: its moves were not recorded from the start. Your next one can."
  heading: 🔎 <b>Review</b>
  no_choices: "There is nothing to review: you never had to choose a move yourself."
  accuracy: "<b>Accuracy {{.Accuracy}}%.</b> Sound choices: {{.Sound}} of {{.Choices}}."
  method: <i>I judge only by what you could see.</i>
  hinted: Moves that a hint gave do not count.
  flawless: No costly mistakes.
  slips: There were only slips, too small to matter.
  costliest: "Your move {{.Move}} cost the most: {{.Title}}."
  best: 👏 <b>Your best move</b>
  mistake: ✏️ <b>Mistake {{.Number}} of {{.Of}}</b>
  turn: "{{.Title}}, your move\_{{.Move}}."
  hand: "You held {{.Cards}}"
  made:
    improve: You laid {{.Cards}}.
    smear: "You smeared with\_{{.Cards}}."
    ruin: "You ruined the painting with\_{{.Cards}}."
  instead: <b>It was better to {{.Better}}.</b>
  gained: That added {{.Points}}% to your chances.
  lost: That cost {{.Points}}% of your chances.
  back: ‹ Back
  to_mistakes: Mistakes ›
  to_next_mistake: Next ›
  to_best: Best move ›

secret:
  missed_sale: >-
    🔍 <b>Cards up.</b> {{.Title}}: {{.Name}} held {{.Cards}}, all that it needed, and walked past ${{.Price}}!
  needless_ruin: >-
    🔍 <b>Cards up.</b> {{.Title}}: {{.Name}} made the third smear with a stroke to lay.
    No need: {{.Rival}} had no {{.Cards}} to finish with!
  bluff: >-
    🔍 <b>Cards up.</b> {{.Title}}: {{.Name}} left {{.Cards}} with no such card in hand.
    The bluff held: {{.Rival}} ruined it!
