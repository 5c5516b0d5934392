# See bot.ru.yaml for which messages are HTML and which are plain text.
language: English
and: "{{.First}} and {{.Last}}"
you: You
nameless: Anonymous
stand_in: Computer
stand_in_for: "🤖\_Computer ({{.Name}})"
outdated: "<i>Old news: this message is out of date.</i>"

greeting: |-
  🎨 <b>The workshop is open!</b>
  We forge together, but only the final touch gets paid.
  2 to 8 players; the first to ${{.Goal}} wins.
welcome: |-
  🎨 <b>Final Touch</b>
  We forge masterpieces here. The first to earn ${{.Goal}} wins.
stranger_group: "Sorry, this is a private workshop. To play, ask the bot’s owner to allow your group. This chat’s id: {{.Chat}}"

help:
  group: |-
    🎨 <b>Final Touch</b>
    The table is here; cards and moves are in private. A lobby takes up to eight. To play a friend from elsewhere, get a link in our private chat.

    /new@{{.Bot}} — new game
    /table@{{.Bot}} — show the table
    /hand@{{.Bot}} — send my cards
    /leave@{{.Bot}} — hand my seat to the computer
    /stop@{{.Bot}} — resign or call the game off
    /puzzle@{{.Bot}} — the daily puzzle
    /rules@{{.Bot}} — rules and a lesson
    /stats@{{.Bot}} — the best forgers
    /settings@{{.Bot}} — settings
  private: |-
    🎨 <b>Final Touch</b>
    Play the computer right here. Play friends by a link (“Invite a friend”, up to four) or in a group (up to eight).

    /new — play the computer
    /hand — your cards in all your games
    /leave — leave a game
    /stop — resign or call the game off
    /puzzle — the daily puzzle
    /rules — rules and a lesson
    /stats — your record and gallery
    /settings — settings
  clock: |-
    ⏱ A turn may take 2 minutes, an hour or 24 hours, or you can play with no clock. The lobby chooses the pace; during a game, “Change pace” does, if everyone agrees. Is an opponent slow? Tap “Nudge”.

    🛠 Do the buttons not answer? Send /hand{{.At}}, and I’ll send your cards again.

    ⏰ If your time runs out, the computer moves for you. After three such moves in a row it takes your seat, but you can return at any time. When no people are left at the table the game pauses, and after 30 silent days it closes.
text:
  idle: "I don’t chat: walls have ears. /hand shows your cards in your games, and /help the rest."
  your_turn: I don’t chat, and we move by buttons here. It’s your turn, by the way!

rules:
  short: |-
    On your turn, lay strokes that the painting needs, or smear it with one that it doesn’t.
    The last stroke takes the whole price.
    The third smear ruins it, and your opponents get half.
  full: |-
    🎨 <b>Rules</b>
    A painting needs strokes in five colours: ❤️⭐🍀💧🟫. You hold five cards. On your turn, do one of two things:

    🖌 <b>Improve</b>: lay one or more strokes that it needs.
    🧽 <b>Smear</b>: lay one card of a colour that it does not need now.

    You may not pass. Then you draw back up to five.

    💰 Whoever lays the <b>last stroke</b> earns the whole price.
    💥 The <b>third smear</b>, whoever made the first two, ruins the painting: its maker’s opponents earn half.

    The first to earn <b>${{.Goal}}</b> wins, or ${{.Short}} in a short game. Three play each for themselves; four play two against two, sharing money but not cards.

    A tip: don’t lay all that fits, or you set up the final touch for your opponent. But do use up the colours that they play, and leave them only smears.

pace:
  relaxed: 24 hours
  hourly: An hour
  blitz: 2 minutes
  untimed: No clock
terms:
  relaxed: 24 hours a turn
  hourly: an hour a turn (nights don’t count)
  blitz: 2 minutes a turn
  untimed: no clock
length:
  relaxed: {long: about a week, short: about three days}
  hourly: {long: a day or two, short: a few hours}
  blitz: {long: about twenty minutes, short: about ten minutes}
  untimed: {long: about sixty moves, short: about thirty moves}

game:
  number: "No.\_{{.Number}}"
  in_group: "“{{.Title}}” No.\_{{.Number}}"
  final: Final
  solo: Solo game
  another_solo: "Solo game No.\_{{.Number}}"

lobby:
  called_to_final: 🎨 <b>You are in the final!</b> {{.Game}}
  final_closes: "The seats are held until\_{{.Time}}. Unless both tables come, there is no final and no champion."
  final: 🎨 <b>The final!</b>
  two_tables: "Lots will seat you at two tables, of {{.First}} and {{.Second}}. The winners meet in a final."
  cards_in_private: Cards come in private.
  heading: "🎨 <b>Accomplices wanted: {{.Taken}} of {{.Of}}</b>"
  full: "🎨 <b>The gang’s all here: {{.Of}} of {{.Of}}</b>"
  rematch: 🎨 <b>Rematch!</b>
  empty: No one is at the easel yet.
  seated: "At the easel: {{.Names}}"
  teams: |-
    First team: {{.First}}
    Second team: {{.Second}}
  refused:
    one: "{{.Names}} has declined. With new sides, the score starts afresh."
    other: "{{.Names}} have declined. With new sides, the score starts afresh."
  awaited: "Waiting for: {{.Names}}"
  terms: |-
    To ${{.Goal}}, {{.Pace}}.
    That takes {{.Length}}.
  unreachable: "✉️ {{.Names}}, tap “Join”, or I can’t send you your cards."
  warning: "⏳ Ready to start! If no one does, I’ll close the lobby: {{.Time}}."
  you_left: "{{.Game}}: you have left the lobby."
  you_are_seated: <b>You are at the easel</b> · {{.Game}}
  called: "🔔 You asked me to call: a lobby is open, {{.Game}}."
  open: "🔔 The rematch is now an open lobby, and you can still take a seat: {{.Game}}."
  called_to_rematch: 🎨 <b>You are wanted for a rematch!</b> {{.Game}}

board:
  needs: "Needs: {{.Cards}} · smears\_{{.Smears}}\_of\_{{.Of}}"
  painting: "<b>{{.Title}}</b> is worth ${{.Price}}, or ${{.Ruined}} if ruined"
  next: "Next: {{.Title}} ${{.Price}} {{.Cards}}"
  goal: "goal\_${{.Goal}}"
  decisive: This painting could decide the game.
  backing: Watchers, who do you back?
  turn: "<b>To move: {{.Name}}</b>"
  stalled: "<b>To move: {{.Name}}</b>, for three days now."
  deadline: "until\_{{.Time}}"
  away: "🤖 The computer plays for {{.Names}}"
  paused: "⏸ <b>Paused:</b> no one is at the easel."

move:
  other_player:
    improved: "{{.Name}} lays {{.Cards}}"
    smeared: "{{.Name}} smears with\_{{.Cards}}"
    finished: "💰 {{.Name}} lays {{.Cards}} and sells {{.Title}}: +${{.Price}}"
    ruined: "💥 {{.Name}} ruins {{.Title}} with\_{{.Cards}}"
    finished_briefly: "💰 {{.Name}} makes a sale: +${{.Price}}"
    ruined_briefly: 💥 {{.Name}} ruins a painting
  other_late:
    improved: "⏰ Time ran out for {{.Name}}: the computer lays {{.Cards}}"
    smeared: "⏰ Time ran out for {{.Name}}: the computer smears with\_{{.Cards}}"
    finished: "⏰ Time ran out for {{.Name}}: the computer lays {{.Cards}} and sells {{.Title}}, +${{.Price}}"
    ruined: "⏰ Time ran out for {{.Name}}: the computer ruins {{.Title}} with\_{{.Cards}}"
  own:
    improved: You lay {{.Cards}}
    smeared: "You smear with\_{{.Cards}}"
    finished: "💰 You lay {{.Cards}} and sell {{.Title}}: +${{.Price}}"
    ruined: "💥 You ruin {{.Title}} with\_{{.Cards}}"
    finished_briefly: "💰 You make a sale: +${{.Price}}"
    ruined_briefly: 💥 You ruin a painting
  own_late:
    improved: "⏰ Time ran out, so the computer lays {{.Cards}} for you"
    smeared: "⏰ Time ran out, so the computer smears with\_{{.Cards}} for you"
    finished: "⏰ Time ran out, so the computer lays {{.Cards}} for you and sells {{.Title}}: +${{.Price}}"
    ruined: "⏰ Time ran out, so the computer smears with\_{{.Cards}} for you and ruins {{.Title}}"
  on_painting: "Moves on this painting:"
  smear: "a smear\_{{.Cards}}"
  late: ⏰ Time ran out
  payout:
    one: "{{.Names}} gets half the price: {{.Sum}}"
    other: "{{.Names}} get half the price: {{.Sum}}"
  own_payout: "You get half the price: +${{.Price}}"
  sum: +${{.Price}}
  sum_each: ${{.Price}} each
  was_sold: "💰 Sold: {{.Title}} · {{.Name}} +${{.Price}}"
  was_ruined: "💥 Ruined: {{.Title}} · {{.Names}} +${{.Price}}"

story:
  sold: 💰 <b>{{.Title}} is sold for ${{.Price}}</b>
  ruined: "💥 <b>{{.Title}} is ruined</b>\n{{.Name}} adds the third smear."
  earlier: "Before that:"
  untold: "At the finish:"
  sold_line: "💰 {{.Title}}: {{.Name}}\_+${{.Price}}"
  ruined_line: "💥 {{.Title}}: ruined by {{.Name}}"
  at_once: "{{.Name}} paints it in one sitting."
  left_one: "{{.Giver}} leaves one stroke, and {{.Name}} lays it."
  left_two: "{{.Giver}} leaves two strokes, and {{.Name}} lays both."
  finished: "{{.Name}} lays {{.Cards}} and takes it all."
  comeback:
    one: "{{.Names}} takes the lead!"
    other: "{{.Names}} take the lead!"

hand:
  cards: "Your hand: {{.Cards}}"
  dealt: The game has begun!
  wait: You move after {{.Name}}. I’ll call you.
  away:
    idle: Your time ran out three times in a row.
    replaced: The others waited three days for your move.
    left: You have left the game. Unless you return, it is a loss.
    out_of_group: You are no longer in that group.
  stand_in: The computer is playing for you.
  paused: No one is at the easel, so the game is paused.
  reminder: "⏰ <b>The paint is drying: your turn!</b>"
  nudged: 👋 <b>{{.Name}} is waiting for your move.</b>
  deserted: No opponent is left. Take the win, or play on against the computer?
  hidden: |-
    {{.Game}}: I can’t write in the group. I was removed or muted, or the topic was closed. We play on here.
    Once that is mended, the table will come back by itself.
  in_private: Your cards are in our private chat, away from prying eyes.
  come_back: The computer is playing for you, but you can return.

turn:
  heading: <b>Your turn</b>
  uncounted: won’t count
  restarted: I was down, so your time starts again.
  how_to: <i>Mark some cards, then tap the button under them.</i>
  can_finish: It all fits. The buyer is waiting!
  must_smear: None of your strokes is needed, so you must smear.
  would_lack: "It will still need: {{.Cards}}"
  would_smear: That will be smear {{.Smears}} of {{.Of}}.
  would_ruin:
    one: "<b>The third smear.</b> {{.Names}} will get half the price: {{.Sum}}"
    other: "<b>The third smear.</b> {{.Names}} will get half the price: {{.Sum}}"
  would_lose:
    one: "<b>{{.Names}} will win the game.</b>"
    other: "<b>{{.Names}} will win the game.</b>"

result:
  champion:
    one: "🏆 <b>{{.Names}} is the evening’s champion!</b>"
    other: "🏆 <b>{{.Names}} are the evening’s champions!</b>"
  final_ahead: When the other table is done, I’ll call the winners to the final.
  final_next: "Both tables are done: I’m calling the winners to the final."
  new_leaders: "👑 Now in first place in the group: {{.Names}}"
  run: "The run so far: {{.Score}}"
  winner:
    one: "🏆 <b>The winner is {{.Names}}!</b>"
    other: "🏆 <b>The winners are {{.Names}}!</b>"
  score: "${{.Money}}\_to\_{{.Others}}"
  resigned: "{{.Name}} throws down the brush and resigns."
  forfeited: No opponent was left.
  shut_out: "A shut-out: not a dollar for anyone else."
  turning_point:
    one: "The turning point was {{.Title}}: from ${{.Gap}} behind, {{.Names}} {{if .Ahead}}takes the lead{{else}}draws level{{end}}."
    other: "The turning point was {{.Title}}: from ${{.Gap}} behind, {{.Names}} {{if .Ahead}}take the lead{{else}}draw level{{end}}."
  meetings: "Head to head: {{.Score}}"
  new_painting: "New in a gallery: {{.Title}} ({{.Name}})"
  own_painting: "New in your gallery: {{.Title}}{{if .More}} and {{.More}} more{{end}}"
  right: "Backed the winner: {{.Names}}"
  no_one_right: None of the watchers guessed right.
  leavers: "{{.Names}}: leaving counts as a loss."
  hinted: A game with hints does not count for your record or your gallery.
  lobby_closed: This lobby is closed. Another time!
  ending:
    called_off: <b>The game is called off</b>, with no winner
    abandoned: "<b>The game is closed:</b> everyone has left"
    expired: "<b>The game is closed:</b> after 30 silent days the paint has dried"

which:
  ask: "Which game? You can also give its number at once: <code>{{.Command}} {{.Number}}</code>"
  more_hands:
    one: "That is too many hands to show at once. Here is {{.Count}} more game: tap it for your cards."
    other: "That is too many hands to show at once. Here are {{.Count}} more games: tap one for your cards."

stop:
  ask_resign: "{{.Name}}, shall we stop? If you resign, the game ends here and counts as your loss."
  ask_resign_team: "{{.Name}}, shall we stop? If you resign, your partner, {{.Partner}}, loses too."
  call_off_by_consent: The game can be called off, and not count, only if your opponents agree.
  call_off_freely: A game called off does not count.
  ask_hinted: "{{.Name}}, shall we stop? A game with hints does not count either way."
  ask_deserted: "{{.Name}}, no opponent is left. You may take the win."
  ask_lobby: Close this lobby for everyone?
  ask_admin: An admin may call off a game that they are not playing. It will have no winner.
  ask_leave: "{{.Name}}, leaving? The computer will play for you. You can return while the game lasts; if you don’t, it counts as your loss."
  ask_leave_last: "{{.Name}}, leaving? The game will close, and it counts as your loss."
  ask_leave_hinted: "{{.Name}}, leaving? The game will close. It had hints, so it does not count."
offer:
  call_off: 🏳 {{.Name}} offers to call the game off.
  pace: "⏱ {{.Name}} offers another pace: {{.Pace}}."
  new_pace: "⏱ A new pace is agreed: {{.Pace}}."
  ask_pace: "The pace is now: {{.Pace}}. Which shall I offer the others?"
  declined: "{{.Name}} does not want to call the game off. We play on."
  pace_declined: "{{.Name}} does not want to change the pace. We play on as before."
  lapsed: Not everyone agreed within the hour, so your offer has lapsed. We play on as before.
settled:
  lobby_closed: The lobby is closed.
  over: The game is over.
  goes_on: We play on.
  offered: The offer is made, and stands for an hour. I’ll tell you if it is refused.
  left: The computer plays for you.
  dismissed: Very well, nothing changes.

stats:
  months_champions: "👑 {{.Names}} shared last month, each with {{.Wins}}"
  months_champion: "👑 Last month’s champion is {{.Name}}: {{.Results}}"
  others: "{{.Number}} more"
  finals: "👑 evening’s champion ×{{.Number}}"
  none: No game has been finished here yet. First place is free!
  group: 🎨 <b>The best forgers</b>
  month: <u>This month</u>
  empty_month: No games yet this month.
  all_time: <u>All time</u>
  row: "{{.Place}}. <b>{{.Name}}</b> — {{.Results}}"
  figures: ${{.Money}} · 💰 {{.Finished}} · 💥 {{.Ruined}}
  legend:
    one: "<i>💰 finished, 💥 ruined\n{{.Count}} player in all</i>"
    other: "<i>💰 finished, 💥 ruined\n{{.Count}} players in all</i>"
  hints_uncounted: <i>Games with hints are not counted here.</i>
  no_games: no games yet
  no_wins:
    one: "{{.Count}} game, no wins yet"
    other: "{{.Count}} games, no wins yet"
  wins:
    one: "{{.Count}} win"
    other: "{{.Count}} wins"
  games:
    one: in {{.Count}} game
    other: in {{.Count}} games
  own: |-
    🎨 <b>Your record</b>
    All time: {{.Results}}
    This month: {{.Month}}
    Earned: ${{.Money}}
    Paintings finished: {{.Finished}}, ruined: {{.Ruined}}
  against: "🤖 {{.Level}}: {{.Results}}"
  gallery: "In your gallery: {{.Have}} of {{.Of}}"
  ask_erase: |-
    Erase your record, gallery, puzzles and settings, and your name from every group’s leaderboard? This cannot be undone.
    A game itself keeps your name while it lasts, and for 14 days more.
  erased: Your record is gone. We have never met.

settings:
  group: |-
    ⚙️ <b>Group settings</b>
    The pace and the goal are for new games; the rest holds at once.
    Stories are the messages about sold and ruined paintings.
    From 23:00 to 09:00 I write silently. Anyone can choose their own language and time zone in private.
  private: |-
    ⚙️ <b>Your settings</b>
    The language is for all that I write to you here.
    The goal is for games against the computer.
    The time zone keeps me from waking you between 23:00 and 09:00. Until you choose one, each game uses its group’s.
  zones: |-
    🌙 <b>Which time zone do you live in?</b>
    If your city is missing, send the command with its name or its offset:
    <code>/settings{{.At}} Lisbon</code>
    <code>/settings{{.At}} UTC+3</code>
  zone_of_group: the group’s
zone:
  America/Los_Angeles: California
  America/New_York: New York
  Europe/London: London
  Europe/Berlin: Berlin
  Europe/Kaliningrad: Kaliningrad
  Europe/Kyiv: Kyiv
  Asia/Jerusalem: Jerusalem
  Europe/Moscow: Moscow
  Europe/Samara: Samara
  Asia/Tbilisi: Tbilisi
  Asia/Yekaterinburg: Yekaterinburg
  Asia/Almaty: Almaty
  Asia/Omsk: Omsk
  Asia/Novosibirsk: Novosibirsk
  Asia/Irkutsk: Irkutsk
  Asia/Yakutsk: Yakutsk
  Asia/Vladivostok: Vladivostok
  Asia/Kamchatka: Kamchatka

button:
  invite_friend: Invite a friend
  send_link: Send the link
  cancel: Cancel
  decline: Decline
  final: Final
  new: New game
  rules: Rules
  add_to_group: Add to a group
  open_private: Open private chat
  to_group: To the group
  play_solo: Play the computer
  goal: To ${{.Goal}}
  join: Join
  quit: Leave
  hire: + Computer
  level: "{{.Level}} ›"
  remove: Remove
  pace: Change pace
  play_to: Play to ${{.Goal}}
  teams: Change partners
  start: Start
  stop_waiting: Stop waiting
  go: Play
  peek: My cards
  back_side: 👍 {{.Names}}
  call_me: 🔔 Call me for the next one
  return: Return to the game
  nudge: Nudge
  replace: Let the computer take over
  choose: Choose your cards
  finish: 💰 Finish {{.Cards}} · +${{.Price}}
  win: 💰 Win {{.Cards}} · +${{.Price}}
  improve: "Improve: {{.Cards}}"
  smear: Smear {{.Cards}}
  ruin: 💥 Smear {{.Cards}}
  back: Back
  hint: Hint (the game won’t count)
  hint_again: Hint
  rematch: Rematch
  gallery: Gallery
  leave: Yes, leave
  stay: Stay
  resign: Resign
  take_win: Take the win
  call_off: Call it off
  close_lobby: Close the lobby
  agree: Yes, call it off
  play_on: Play on
  agree_pace: Yes, change it
  keep_pace: Keep it
  never_mind: Never mind
  erase: Erase my data
  confirm_erase: Yes, erase
  zone: "🌙 Zone: {{.Zone}}"
  language_of_group: The group’s language
  stories_on: "Stories: on"
  stories_off: "Stories: off"

note:
  left_lobby: You have left the lobby.
  declined: You have declined the invitation.
  pick_first: First mark some cards in the row above this button.
  done: Done.
  nudged: Nudged!
  backed: "You back {{.Names}}. At the end I’ll say who was right."
  will_call: I’ll call you once, when the group’s next lobby opens.
  agreed: Noted. Now for the others.

standing:
  lobby: "Seats taken: {{.Taken}} of {{.Of}}. To ${{.Goal}}, {{.Pace}}."
  turn: "To move: {{.Name}}"
  paused: The game is paused.

refusal:
  lobby_gone: That lobby has closed. You can open a new one in the group with /new.
  seats_held: These seats are held for others. Open your own game with “New game” or /new{{.At}}.
  not_host: Whoever sent the link sets this game up and starts it.
  for_finalists: The final’s seats are for the winners of the two tables. You can back one — tap 👍 with their name.
  no_computers: A computer only fills a free seat at one table in a group.
  unchanged: Already done.
  stale: That paint has dried. Your cards are in the latest message, or send /hand{{.At}}.
  ended: That game is over. Tap “New game” or send /new{{.At}}.
  started: That game has begun. Open your own with “New game” or /new{{.At}}.
  full: Every seat is taken. Once this game starts, open your own, or play in our private chat.
  alone: No one pulls off a fraud alone. Call your friends, or tap “Computer” in the group.
  not_ready: I can’t deal to everyone yet. Whoever the lobby’s message names must tap “Join”.
  still_awaited: Not everyone is here yet. To start without them, first tap “Stop waiting”.
  not_seated: "Take a seat first: tap “Join”."
  spectator: You have no cards in this game, but you do have a front-row seat. Join the next one!
  not_your_turn: The brush isn’t yours yet. I’ll write in private when it is.
  illegal: That move is not allowed. Choose one with the buttons of the latest message.
  other_terms: The terms have just changed. If they suit you, tap “Start” again once the lobby shows them.
  too_quick: That looked like a double tap. If you meant it, tap again.
  needs_opponent: A game is called off by its players, or by an admin who is not playing.
  not_asked: That question is for the others. Let’s wait for their answer.
  no_offer: That offer no longer stands. We play on.
  other_offer: First answer the offer to call the game off.
  not_deserted: An opponent has returned. You will have to earn the win!
  own_turn: "It’s your turn: the others are waiting for you."
  too_soon: Give them a few minutes to think.
  sleeping: It is night for that player, and I won’t wake them. Nudge them in the morning.
  nudged_already: They have been nudged this turn. Once is enough.
  not_stalled: A seat goes to the computer only after three days without a move.
  not_a_watcher: Backing is for watchers, and you are playing. Mind the last stroke.
  backing_closed: "Too late: the first painting is gone. Have a guess in the next game!"
  stands_full: The stands are full. Cheer in the chat!
  no_game: You have no open game here. Shall we start one?
  no_such_game: You have no open game with that number. Send the command without one, and I’ll offer a choice.
  too_many_games: All three easels are in use. Play one of the games out. Its players or an admin can also end it with /stop{{.At}}.
  solo_under_way: That game is already waiting for your first move. If you can’t see it, send /hand{{.At}}.
  not_your_link: This invitation was made out to someone else. Tap “Join” in the group itself.
  not_your_game: You are not playing here. A game is stopped by its players or by an admin of the group.
  not_in_group: You are no longer in that group. Go back to it, add me to another, or play the computer here.
  not_yours: That question was put to someone else. Send the command yourself, and I’ll ask you too.
  admins_only: A group’s settings are for its admins. Your own are in our private chat.
  hidden_sender: You are writing as a channel or a group, so I can’t see who you are. Send it again under your own name.
  cannot_tell: Telegram won’t tell me who the admins are here. Try again shortly, or make me an admin.
  unknown_zone: I don’t know that time zone. Name a large city or an offset, such as Lisbon or UTC+3, or choose a button in /settings{{.At}}.
  pace_in_group: "The pace is now chosen in the group itself: in the lobby, or in its settings."
  list_full: The list is full. Keep an eye on the group, where I’ll announce the lobby.
  erased_before: That record is gone already. To erase the new one, open /settings{{.At}}.
  old_button: That button no longer works. /help{{.At}} tells what I can do.
  slow_down: Telegram asks us to wait a little. Tap again in a few seconds.
  rationed: That is too many requests in a row. Give me a minute, then ask again. You can still make your moves.
  broken: I can’t read this record; the bot may need an upgrade. Please tell its owner.
  try_again: A hitch in the workshop. If nothing changes, tap again.
  stranger: This is a private workshop. If I am in your group already, send /new there and tap “Join”, which opens this chat too. If not, ask the bot’s owner to allow the group.
