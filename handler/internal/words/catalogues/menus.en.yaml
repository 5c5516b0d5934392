# Plain text: the command menus, and what Telegram shows on the bot's profile.
menu:
  new: New game
  table: Show the table
  hand: My cards
  leave: Leave the game
  stop: Resign or call the game off
  puzzle: The daily puzzle
  rules: Rules
  help: How to use the bot
  stats: Statistics
  settings: Settings
profile:
  short: A card game of forged masterpieces for 2–8 players. Everyone paints, but only the final touch gets paid.
  long: |-
    🎨 Final Touch is a card game of forged masterpieces. You all work on one painting, and whoever lays its last stroke takes the whole price.

    Play friends by a link right here: as two, three, or two against two. A group takes up to eight, with two tables and a final. Or take on the computer and the daily puzzle.

    An unofficial version of Mike Elliott's game.
