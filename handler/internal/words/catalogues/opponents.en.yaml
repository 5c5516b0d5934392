level:
  apprentice: Apprentice
  copyist: Copyist
  decorator: Decorator
  restorer: Restorer
  painter: Painter
  expert: Expert
  master: Master

character:
  apprentice: Lays all that fits, with no thought of you.
  copyist: Copies about one move in three from the Painter, and otherwise lays all that fits.
  decorator: Careful more often than not, but lays all that fits on two moves in five.
  restorer: As sparing as the Painter, but slips about one move in six.
  painter: Smears first, then lays one stroke at a time. Never misses a sale.
  expert: Weighs the odds after each move, but takes no notice of how you play.
  master: Guesses your cards from your moves, and plans two paintings ahead.

opponent:
  choose: 🎨 <b>Who will you take on?</b> They go from weakest to strongest.
  portrait: "🤖 <b>{{.Level}}.</b> {{.Character}}"
  record: "You have won {{.Wins}} and lost {{.Losses}}."
  start: "Start: {{.Level}}, to ${{.Goal}}"
  stronger: "Next: {{.Level}}, to ${{.Goal}}"
  weaker: "Easier: {{.Level}}, to ${{.Goal}}"
  rematch: Rematch to ${{.Goal}}
