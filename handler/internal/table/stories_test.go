package table

import (
	"testing"
	"time"

	"finaltouch/game"
)

// sell has the player on turn finish the painting.
func (s *sitting) sell() {
	s.t.Helper()
	s.Game.Lacks = game.Card(s.Game.Hands[s.Game.Seat].List()[0])
	s.Game.Money = [game.MaxPlayers]int{}
	s.do(s.OnTurn().Person, Move{s.Game.Turn, s.Game.Lacks})
}

func TestAPaintingGetsAStoryOnlyTwoMinutesAfterTheLast(t *testing.T) {
	s := dealt(t, 2, Untimed)
	s.sell()
	expect(t, "the first is owed", s.StoryOwed(), true)
	s.do(Person{}, StoryTold{Round: 1})

	s.wait(time.Minute)
	posts := s.Posts
	s.sell()
	expect(t, "the second is owed", s.StoryOwed(), false)
	expect(t, "posts of the table", s.Posts, posts)

	s.wait(time.Minute)
	s.sell()
	expect(t, "the round told, and the one owed", [2]int{s.Stories.Told, s.Stories.Latest}, [2]int{1, 3})
}

func TestAStoryThatCannotBeToldIsLeftForTheNext(t *testing.T) {
	for name, trouble := range map[string]func(*sitting){
		"no room": func(s *sitting) { s.do(Person{}, NoRoomForStory{}) },
		"a shut group": func(s *sitting) {
			s.do(Person{}, ChatClosed{Chat: s.Place.Chat})
			s.do(Person{}, BackInGroup{})
		},
	} {
		s := dealt(t, 2, Untimed)
		s.sell()
		trouble(s)
		expect(t, name, s.StoryOwed() || s.Stories.Told > 0, false)
	}
}

func TestOnlySwitchingStoriesOnOrOffPassesOverThem(t *testing.T) {
	s := dealt(t, 2, Untimed)
	s.sell()
	s.do(Person{}, Reconfigure{Settings{Preferences: Preferences{Language: "en"}}})
	expect(t, "owed after a change of language", s.StoryOwed(), true)
	s.do(Person{}, Reconfigure{Settings{NoStories: true}})
	s.sell()
	s.do(Person{}, Reconfigure{})
	expect(t, "told after switching them on again", s.Stories.Told, 2)
}
