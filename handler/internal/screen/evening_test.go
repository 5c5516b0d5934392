package screen

import (
	"fmt"
	"testing"

	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// wonAtOneOfTwoTables is a game of an evening that Саша has won.
func wonAtOneOfTwoTables(t *testing.T, evening table.Evening) table.Table {
	tb := staged(t, scream+"lacks=r money=20/7", "r")
	tb.Evening = evening
	tb.Evening.Other = "abcdefgh24"
	return tb
}

// calledFinal holds seats for Женя and Саша.
func calledFinal(t *testing.T) table.Table {
	after := wonAtOneOfTwoTables(t, table.Evening{OtherEnded: true, Finalists: table.Seats{{Person: zhenya}}})
	before := after
	before.Ending = ""
	final, _ := table.Sequel(&before, &after, now)
	return final
}

// labels lists a message's buttons, with a star before a blue one.
func labels(c telegram.Content) (text string) {
	for _, buttons := range c.Keyboard {
		for _, b := range buttons {
			if b.Style == telegram.Primary {
				text += "*"
			}
			text += fmt.Sprintf("[%s]", b.Text)
		}
	}
	return text
}

func TestAMissedFinalIsForetoldAndRingsOnlyWhoeverCame(t *testing.T) {
	final := apply(t, calledFinal(t), zhenya, table.Join{})
	for _, slot := range []string{"table", "hand/1", "hand/2"} {
		says(t, slotOf(t, final, slot).Text, "Без соперника с другого стола финала и чемпиона не будет")
	}
	waiting := slotOf(t, final, "hand/2")

	late := final.NextAlarm()
	missed, _ := final.Apply(table.Cause{Now: late}, table.Tick{HandledUntil: late})
	for _, slot := range []string{"table", "hand/1"} {
		told := slotOf(t, missed, slot)
		says(t, told.Text, "Финал не состоялся", "Неявка: Саша.", "!Вы пришли")
		if !told.To.Silent {
			t.Errorf("%s rings", slot)
		}
	}
	told := slotOf(t, missed, "hand/2")
	says(t, told.Text, "Неявка: Саша.", "Вы пришли")
	if told.To.Silent || told.Generation == waiting.Generation {
		t.Error("the one who came is not rung")
	}
}

func TestAFinalIsCalledAFinalThroughout(t *testing.T) {
	final := apply(t, calledFinal(t), zhenya, table.Join{})
	waiting := slotOf(t, final, "hand/2")
	says(t, waiting.Text+labels(waiting.Content), "Вы в финале", "!Финал ·", "!Урок", "!Начать")

	final = apply(t, final, sasha, table.Join{})
	says(t, slotOf(t, final, "table").Text, "Финал · №")
	for _, hand := range []string{"hand/1", "hand/2"} {
		says(t, slotOf(t, final, hand).Text, "Финал · «Клуб» №")
	}
	says(t, slotOf(t, staged(t, scream+"lacks=r"), "table").Text, "!Финал")
}

func TestATablesResultLeadsItsWinnerToTheFinalAndNotToARematch(t *testing.T) {
	for want, evening := range map[string]table.Evening{
		"Когда доиграет другой стол": {},
		"Оба стола доиграли":         {OtherEnded: true, Finalists: table.Seats{{Person: valya}}},
	} {
		tb := wonAtOneOfTwoTables(t, evening)
		for slot, rematch := range map[string]string{"table": "[Реванш]", "hand/1": "![Реванш]", "hand/2": "[Реванш]"} {
			result := slotOf(t, tb, slot)
			says(t, result.Text+labels(result.Content), want, rematch, "!*[Реванш]")
		}
	}
	noOpponent := slotOf(t, wonAtOneOfTwoTables(t, table.Evening{OtherEnded: true}), "hand/1")
	says(t, noOpponent.Text+labels(noOpponent.Content), "!финал", "*[Реванш]")
}
