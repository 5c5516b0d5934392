package demo

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

// doAndFollow applies an action that opens another game, and returns that game.
func (s *stage) doAndFollow(t *testing.T, by table.Person, action table.Action) *stage {
	before := s.Table
	s.do(by, action)
	next, opened := table.Sequel(&before, &s.Table, s.now)
	if !opened {
		t.Fatalf("%T opened no game", action)
	}
	next.Place.Number = s.Place.Number + 1
	return &stage{Table: next, now: s.now, random: s.random}
}

// playOut makes a move a minute until the game is won, and lets the group hear each story.
func (s *stage) playOut() {
	for s.Playing() {
		s.now = s.now.Add(time.Minute)
		if s.StoryOwed() {
			s.do(table.Person{}, table.StoryTold{Round: s.Stories.Latest})
		}
		moves := s.Game.AppendMoves(nil)
		s.do(s.OnTurn().Person, table.Move{Turn: s.Game.Turn, Cards: moves[s.random.IntN(len(moves))].Cards})
	}
}

// comeToHeldSeats has the invited come one by one, and looks before each does.
func (s *stage) comeToHeldSeats(look func()) {
	for _, person := range s.Seats.Awaited() {
		look()
		s.do(person, table.Join{})
	}
}

// playEvening goes from a lobby of five or more to its champion.
func playEvening(t *testing.T, l words.Language, people int, look func(kind string, s *stage)) {
	first := newLobby(l, cast{names: longNames, people: people}, people)
	look("lobby of five to eight", first)
	second := first.doAndFollow(t, friend(longNames, 0), table.Start{})
	look("one of two tables", first)
	look("one of two tables", second)

	first.playOut()
	look("result", first)
	second.do(table.Person{}, table.OtherTableEnded{Winners: first.Winners()})
	final := second.doAndFollow(t, second.Seats[0].Person, table.Resign{})
	look("result", second)

	final.comeToHeldSeats(func() { look("call to a final", final) })
	look("final", final)
	final.playOut()
	look("champion", final)
}

// playRematch plays a game out, and has its rematch gather.
func playRematch(earlier *stage, look func(kind string, s *stage)) {
	asker := earlier.Seats[0].Person
	earlier.do(asker, table.Start{})
	earlier.playOut()
	look("result", earlier)

	rematch := *earlier
	rematch.Table = table.New("abcdefgh24", earlier.Bot, earlier.Place, earlier.Settings, earlier.Seeds, earlier.now)
	rematch.do(asker, table.Repeat{Earlier: earlier.Table})
	rematch.do(asker, table.Join{})
	declined := rematch
	declined.do(earlier.Seats[1].Person, table.Quit{})
	look("rematch", &declined)
	rematch.comeToHeldSeats(func() { look("rematch", &rematch) })
}

// eachGathering shows evenings, games by link and rematches of every size, with long names.
func eachGathering(t *testing.T, l words.Language, look func(kind string, s *stage)) {
	for people := game.MaxPlayers + 1; people <= table.MaxSeats; people++ {
		playEvening(t, l, people, look)
	}
	look("lobby by link", newLobby(l, cast{names: longNames, people: 1, byLink: true}, 0))
	for people := game.MinPlayers; people <= game.MaxPlayers; people++ {
		byLink := newLobby(l, cast{names: longNames, people: people, byLink: true}, people)
		if people == game.MaxPlayers {
			look("full lobby by link", byLink)
		} else {
			look("lobby by link", byLink)
		}
		playRematch(byLink, look)
		playRematch(newLobby(l, cast{names: longNames, people: people}, people), look)
	}
}

// deadLinks returns the answers to a link whose lobby is full, has started, or was cancelled.
func deadLinks(l words.Language) (replies []screen.Reply) {
	host := friend(longNames, 0)
	latecomer := screen.Reader{ID: friend(longNames, game.MaxPlayers).ID, Language: l, Bot: "finaltouch_bot"}
	s := newLobby(l, cast{names: longNames, people: game.MaxPlayers, byLink: true}, 0)
	started := *s
	started.do(host, table.Start{})
	cancelled := newLobby(l, cast{names: longNames, people: 1, byLink: true}, 0)
	cancelled.do(host, table.CallOff{})
	for _, dead := range []*stage{s, &started, cancelled} {
		replies = append(replies, screen.DeadLink(latecomer, &dead.Table))
	}
	return replies
}

func (r *ruler) addGatherings(l words.Language) {
	eachGathering(r.t, l, func(_ string, s *stage) { r.addGame(s) })
	r.addReplies(false, deadLinks(l)...)
}

// unlimited are the messages that the bot does not fit to a screen. Their heights are only reported.
var unlimited = []string{"result", "champion", "full lobby by link"}

func TestEveryLobbyAndInvitationFitsOneScreen(t *testing.T) {
	r := newRuler(openPhone(t))
	for _, l := range words.Languages() {
		eachGathering(t, l, func(kind string, s *stage) {
			for _, slot := range screen.Wanted(&s.Table, s.now, nil) {
				r.add(kind, slot.To.Chat == s.Place.Chat, slot.Picture != nil, slot.Content)
			}
		})
		for _, reply := range deadLinks(l) {
			r.add("dead link", false, false, reply.Messages[0].Content)
		}
	}
	tallestOf := map[string]int{}
	for _, s := range r.measure() {
		tallestOf[s.Kind] = max(tallestOf[s.Kind], s.Height)
		if s.Height > tallest && !slices.Contains(unlimited, s.Kind) {
			t.Errorf("%s: %d px:\n%v", s.Kind, s.Height, s)
		}
	}
	if len(tallestOf) != 10 {
		t.Errorf("measured only %q", slices.Sorted(maps.Keys(tallestOf)))
	}
	t.Log("tallest, in px:", tallestOf)
}

// share sends the link of a chat's «Отправить ссылку» to a friend.
func (b *browser) share(sender, receiver string) {
	b.t.Helper()
	b.open(sender)
	b.click(pane(sender)+".keyboard button.link", "Отправить ссылку")
	b.click("dialog button", receiver)
	b.awaitText(pane(receiver)+".shared", sender)
}

func TestASharedLinkLeadsAFriendToADuel(t *testing.T) {
	b := openPhone(t)
	b.tap("Саша", "Позвать друга")
	b.click(".keyboard button.link", "Отправить ссылку")
	b.awaitText("dialog", "Ника")
	if chats := b.text("dialog"); strings.Contains(chats, "Саша") {
		t.Errorf("the sender is among the chats: %q", chats)
	}
	b.click("dialog button", "Отмена")
	b.wantCount("dialog, .shared", 0)

	b.share("Саша", "Ника")
	b.click(".shared .address", "t.me/")
	b.click(pane("Ника")+".start", "")
	b.click(".shared .close", "")
	b.wantCount(".shared", 0)
	b.tap("Саша", "Начать")
	b.await("a turn", func() bool { return b.onTurn() != nil })
	b.open("Ника")
	b.wantCount(pane("Ника")+".photo", 1)
}
