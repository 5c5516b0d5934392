package table

import (
	"testing"
	"time"
)

func TestAnUnreachableGroupIsTriedAgainLessAndLessOften(t *testing.T) {
	s := dealt(t, 2, Untimed)
	for _, minutes := range []int{1, 2, 4, 8, 16, 32, 64, 128, 256, 360, 360} {
		s.do(nobody, ChatClosed{group})
		s.refuses(Unchanged, nobody, ChatClosed{group})
		s.happensAt(s.now.Add(time.Duration(minutes)*time.Minute), "the next try", s.Place.Shown)
	}
	s.do(nobody, BackInGroup{})
	s.refuses(Unchanged, nobody, BackInGroup{})
	expect(t, "place", s.Place, Place{Group: group, Chat: group})
}

func TestAnUnreachableGroupIsTriedAtOnceWhenThereIsAReason(t *testing.T) {
	for name, reason := range map[string]func(*sitting){
		"news of it":  func(s *sitting) { s.do(nobody, ChatOpened{group}) },
		"a command":   func(s *sitting) { s.do(sasha, ShowTable{}) },
		"a move":      (*sitting).move,
		"a migration": func(s *sitting) { s.do(nobody, Migrated{-200}) },
		"the result":  func(s *sitting) { s.do(sasha, Resign{}) },
	} {
		s := dealt(t, 2, Relaxed)
		s.do(nobody, ChatClosed{group})
		reason(s)
		expect(t, name+": shown, posts", []any{s.Place.Shown(), s.Posts}, []any{true, 2})
	}
}

func TestNewsThatIsNoNewsChangesNothing(t *testing.T) {
	s := dealt(t, 2, Relaxed)
	for _, news := range []Action{
		ChatOpened{group}, ChatOpened{sasha.ID}, ChatClosed{petya.ID}, ChatClosed{-200}, Migrated{group}, MemberGone{petya.ID},
		StoryTold{}, Reconfigure{Settings{Pace: Blitz, Goal: 12}}, SetPreferences{}, ShowHand{},
	} {
		s.refuses(Unchanged, petya, news)
	}
	for _, news := range []Action{NoPhotos{}, ChatClosed{zhenya.ID}, MemberGone{zhenya.ID}, Migrated{-200}, StoryTold{Round: 1}} {
		s.do(nobody, news)
		s.refuses(Unchanged, nobody, news)
	}
	s.refuses(Unchanged, sasha, SetPreferences{})
	solo(t).refuses(Unchanged, nobody, Migrated{-200})
}

func TestAskingForTheTableTriesPhotosAgainWhereItWasAskedFor(t *testing.T) {
	s := dealt(t, 2, Relaxed)
	s.do(petya, NoPhotos{}, ShowTable{Thread: 7}, ShowTable{})
	expect(t, "place", s.Place, Place{Group: group, Chat: group, Thread: 7})
}

func TestTheComputerPlaysForSomeoneUnreachableUntilTheyAreBack(t *testing.T) {
	s := dealt(t, 2, Relaxed)
	s.do(nobody, ChatClosed{sasha.ID})
	expect(t, "Женя on turn, and rung", []any{s.Awaits(zhenya.ID), s.Seats[1].Posts}, []any{true, 1})
	s.do(sasha, ChatOpened{sasha.ID})
	s.move()
	expect(t, "Саша on turn", s.Awaits(sasha.ID), true)
}

func TestAGameFollowsItsGroupsSettingsButKeepsItsPaceAndGoal(t *testing.T) {
	s, english := dealt(t, 2, Hourly), Preferences{"en", "Asia/Omsk"}
	s.do(nobody, Reconfigure{Settings{Preferences: english, Pace: Blitz, Goal: 12, NoStories: true}})
	expect(t, "settings", s.Settings, Settings{Preferences: english, Pace: Hourly, Goal: 25, NoStories: true})
}

func TestTheTableFollowsAStoryThatCameLate(t *testing.T) {
	s := dealt(t, 2, Relaxed)
	s.do(nobody, StoryTold{Round: 1}, StoryTold{Round: 2, Late: true})
	expect(t, "told, and posts", []int{s.Stories.Told, s.Posts}, []int{2, 2})
}
