package game

import "testing"

func TestAShortGameEndsAtItsGoal(t *testing.T) {
	const position = "hands=rygbn/rrggn painting=ninth-wave lacks=y next=mona money=4/3"
	for text, over := range map[string]bool{position: false, position + " goal=25": false, position + " goal=12": true} {
		s, err := Parse(text)
		if err == nil {
			err = s.Play(Move{Cards: Card(Yellow)})
		}
		if err != nil || s.Over() != over {
			t.Errorf("%s: over is %v, %v", text, s.Over(), err)
		}
	}
}

func TestTheGoalChangesNoDealAndIsWrittenDown(t *testing.T) {
	long, _ := New(3, 7)
	short, err := NewTo(ShortGoal, 3, 7)
	if err != nil || long.Goal() != Goal || short.Goal() != ShortGoal || short.Hands != long.Hands {
		t.Fatalf("got %v and %v, %v", long, short, err)
	}
	if again, err := Parse(short.String()); err != nil || again != short {
		t.Errorf("%v came back as %v, %v", short, again, err)
	}
}

func TestAnyOtherGoalIsRefused(t *testing.T) {
	if _, err := NewTo(13, 2, 1); err == nil {
		t.Error("a game was dealt to $13")
	}
	for _, fields := range []string{"goal=13", "goal=", "goal=12 money=12/0"} {
		if _, err := Parse("hands=rygbn/rrggn painting=ninth-wave next=mona " + fields); err == nil {
			t.Errorf("%s was read", fields)
		}
	}
}
