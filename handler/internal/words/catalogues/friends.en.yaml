# A game by link, and why a lobby that someone was waiting in has closed.
friends:
  send_link: "🎨 <b>Send the link to whoever you want to play.</b> There are seats for four."
  share: Fancy a game of Final Touch? We forge masterpieces, and the rules take three lines.
  can_start:
    one: "🎨 <b>An accomplice is here. You can start!</b>"
    other: "🎨 <b>Your accomplices are here. You can start!</b>"
  host_starts: "{{.Name}} will start the game. I’ll call you."
  link_stale: This link has gone stale.
  link_used: This link’s game has already been dealt.
  link_full: All four of this link’s seats are taken.
  link_cancelled: That game was cancelled.
  own_link: Invite a friend yourself, or play the computer.
closed:
  final_expired: There was no final, so there is no champion.
  final_missed: "{{.Names}} did not come."
  final_came_alone: You came in time, but the title is only won by playing.
  final_no_opponent: "There will be no final: no opponent is left."
  final_called_off: The final is called off.
  rematch: The rematch is called off.
  rematch_refused:
    one: "There will be no rematch: {{.Names}} has declined."
    other: "There will be no rematch: {{.Names}} have declined."
  rematch_expired: "There was no rematch: not everyone came within a day."
  link: The game is cancelled, and its link no longer works.
  link_expired: The game was not started within a day, and its link no longer works.
