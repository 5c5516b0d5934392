puzzle:
  heading: "🧩 <b>{{.Puzzle}}</b> · {{.Length}}"
  daily: "Daily puzzle, {{.Day}}\_{{.Month}}"
  extra: Puzzle No. {{.Number}}
  months: January February March April May June July August September October November December
  in_two: "in\_two\_moves"
  in_three: "in\_three\_moves"
  in_four: "in\_four\_moves"
  try: "try\_{{.Try}}"
  uncounted: "not\_counted"
  goal: The cards are face up. Sell the painting, or force your opponent to make the third smear, whatever is drawn.
  rival_holds: "Opponent: {{.Cards}}"
  you_hold: "You: {{.Cards}}"
  right: <b>Right!</b> Go on.
  wrong: <b>That does not work.</b>
  solved: "✅ <b>Solved {{.AtTry}}!</b>"
  solved_uncounted: ✅ <b>Solved</b>, though it no longer counts.
  solution: "🧩 {{.Puzzle}} · <b>Solution</b>"
  list:
    smear: smear {{.Cards}}
    line: "{{.Number}}. You:\_{{.Move}}. {{.Answer}}"
    answer: "Opponent:\_{{.Cards}}."
    sold: The painting is sold!
    ruined: They have only the third smear.
  first_try: on the first try
  second_try: on the second try
  third_try: on the third try
  later_try: on try {{.Try}}
  share: "🧩 Final Touch. {{.Puzzle}}: solved {{.AtTry}}. Can you do it?"
  first_visit: "🎨 New here? The rules are three lines, and the lesson takes two minutes."
  stale: That try has already ended. Here is the puzzle from its start.
  not_yet: That puzzle’s day has not come yet. Today’s is waiting, though.

  you:
    lay: "you lay\_{{.Cards}}"
    smear: "you smear with\_{{.Cards}}"
    finish: "you finish the painting with\_{{.Cards}}"
    ruin: "the third smear is yours:\_{{.Cards}}"
    draw: "{{.Move}} and draw\_{{.Cards}}"
  rival:
    lays: "your opponent lays\_{{.Cards}}"
    smears: "your opponent smears with\_{{.Cards}}"
    finishes: "your opponent finishes with\_{{.Cards}}"
    ruins: "your opponent has only the third smear:\_{{.Cards}}"
    draws: "{{.Move}} and draws\_{{.Cards}}"
  line: "{{.Turns}}, and {{.Ending}}."
  later_sold: "{{.Turns}}, and then, with unlucky draws, the last stroke is theirs."
  later_ruined: "{{.Turns}}, and then, with unlucky draws, the third smear is yours."
  draws: "<i>You draw\_{{.Own}}, they draw\_{{.Rival}}.</i>"
  own_draws: "<i>You draw\_{{.Own}}.</i>"

  idea:
    smear_first: "The idea: wait with the smear\_{{.Move}}, as any stroke would help them."
    use_up: "The idea: begin with\_{{.Move}}, which turns their\_{{.Cards}} into smears."
    several: "The idea: begin with\_{{.Move}} at once, as one at a time fails."
    keep_back: "The idea: begin with\_{{.Move}} alone, and keep\_{{.Cards}} back."

daily:
  invitation: The cards are face up, and only one first move works. Who can find it?
  full: No more names fit.
  mornings_on: I’ll send the puzzle at 9 each morning, without a sound. If no one tries it for three days, I’ll stop.
  mornings_off: No more morning puzzles. You can always ask for the day’s with /puzzle.

lesson:
  solution: "{{.Heading}} · <b>Solution</b>"
  heading: "🎓 <b>Lesson</b> · {{.Step}} of {{.Of}}"
  finish:
    before: "You paint in turns, but whoever finishes a painting earns its whole price: its last strokes are in your hand."
    after: Never mind who painted the rest, the money is yours.
  wait:
    before: "Don’t leave the last stroke to your opponent: wait with a smear, which is one card of a colour that is not needed."
    after: "A smear is an ordinary move: you waited, and your opponent had to help."
  ruin:
    before: Whoever makes the third smear ruins the painting and hands the other half its price, and no one may pass.
    after: Your opponent had no colour that was needed, so half the price is yours.
  use_up:
    before: "Use up the colour that your opponent could play: lay all such strokes, and only a smear is left to them."
    after: With green used up they had nothing to lay, and that is the game’s main trick.
  end: "<b>That’s the lesson!</b> In a game the other hand is hidden. Play one to ${{.Goal}}?"

button:
  puzzle: Daily puzzle
  lesson: Lesson
  solve: Solve
  try_again: Try again
  solution: Show the solution
  extra_puzzle: Another one
  share: Share
  next: Next
  mornings_on: Send it every morning
  mornings_off: Stop the morning puzzle

stats:
  puzzles: "Puzzles solved: {{.Solved}}"
