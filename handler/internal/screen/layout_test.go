package screen

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// layout names a keyboard's buttons by their verbs, with a slash between rows.
func layout(c telegram.Content) string {
	var rows []string
	for _, buttons := range c.Keyboard {
		var verbs []string
		for _, b := range buttons {
			verb, _, _ := strings.Cut(b.Data, ":")
			verbs = append(verbs, cmp.Or(verb, "link"))
		}
		rows = append(rows, strings.Join(verbs, " "))
	}
	return strings.ReplaceAll(join(" / ", rows), "pick pick pick pick pick", "cards")
}

const teams = "hands=rrrbb/rbbgn/ggnnn/yyyyy painting=scream next=mona "

type shownCase struct {
	content telegram.Content
	layout  string
	parts   []string
}

func showing(content telegram.Content, layout string, parts ...string) shownCase {
	return shownCase{content, layout, parts}
}

func checkShown(t *testing.T, cases map[string]shownCase) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			all := c.content.Words(false)
			for _, b := range slices.Concat(c.content.Keyboard...) {
				all += " [" + b.Text + "]"
			}
			if says(t, all, c.parts...); layout(c.content) != c.layout {
				t.Errorf("the buttons are %q, want %q", layout(c.content), c.layout)
			}
		})
	}
}

func TestWhatALobbyShowsAndOffers(t *testing.T) {
	two, hire := lobbyOf(t, sasha, zhenya), table.Hire{Number: 1, Level: ai.Master}
	rematch := apply(t, lobbyOf(t), sasha, table.Repeat{Earlier: staged(t, teams)}, table.Join{})
	warned := two
	warned.Lobby.WarnedIn = 1
	inGroup := func(tb table.Table) telegram.Content { return slotOf(t, tb, "table").Content }
	const usual = "join / hire / pace goal / start quit"
	checkShown(t, map[string]shownCase{
		"two":         showing(inGroup(two), usual, "2 из 8", "Саша и Женя", "До $25", "около недели", "[Начать]", "!закрою", "!Ждём"),
		"one":         showing(inGroup(lobbyOf(t, sasha)), usual, "[Начать]"),
		"short":       showing(inGroup(apply(t, two, sasha, table.SetGoal{Goal: 12}, table.SetPace{Pace: table.Hourly})), usual, "До $12", "несколько часов"),
		"warned":      showing(inGroup(warned), usual, "закрою набор"),
		"unreachable": showing(inGroup(apply(t, two, nobody, table.ChatClosed{Chat: 2})), usual, "Женя, нажмите", "[Начать]"),
		"a computer":  showing(inGroup(apply(t, two, sasha, hire)), "join / ask-level fire / hire / pace goal / start quit", "🤖 Мастер", "[Начать]"),
		"five": showing(inGroup(lobbyOf(t, sasha, zhenya, valya, olya, table.Person{ID: 5, Name: "Петя"})),
			"join / pace goal / start quit", "5 из 8", "два стола, 3 и 2", "!команда"),
		"a rematch": showing(inGroup(rematch), "join / pair / pace goal / stop-waiting / start quit",
			"Реванш", "Саша + Валя — Женя + Оля", "Ждём: Женя, Валя и Оля", "!из 8"),
		"in private": showing(slotOf(t, two, "hand/1").Content, "puzzle-open quit / start / link rules", "«Клуб» №1"),
	})
}

func TestWhatATableShowsAndOffers(t *testing.T) {
	const later = scream + "finished=ermine/ money=4/0 "
	stalled, late := staged(t, later), staged(t, later, "r", "b")
	stalled.Turn.Stalled, late.Late = true, 1
	untimed, noStories := staged(t, later), staged(t, teams+"lacks=r", "r")
	untimed.Settings.Pace, noStories.Settings.NoStories = table.Untimed, true
	for range 2 {
		noStories = apply(t, noStories, noStories.OnTurn().Person, table.Move{Turn: noStories.Game.Turn, Cards: noStories.Game.AppendMoves(nil)[0].Cards})
	}
	withComputer := apply(t, lobbyOf(t, sasha, zhenya, valya), sasha, table.Hire{Number: 1, Level: ai.Apprentice}, table.Start{})
	inGroup := func(tb table.Table) telegram.Content { return slotOf(t, tb, "table").Content }
	const usual = "call-me / link peek"
	checkShown(t, map[string]shownCase{
		"dealt":       showing(inGroup(staged(t, scream)), "back back rules / link peek", "началась", "Зрители", "Ход: Саша · до 02.03 12:00", "[👍 Женя]"),
		"a lap later": showing(inGroup(staged(t, scream+"turn=2")), "back back rules / link peek", "!Зрители"),
		"in teams":    showing(inGroup(withComputer), "back / back / link peek", "[👍 Женя + 🤖]"),
		"moved":       showing(inGroup(staged(t, later, "r")), usual, "Саша кладёт ❤️", "Ход: Женя", "!началась", "!компьютер"),
		"late":        showing(inGroup(late), usual, "Время вышло: компьютер (Женя)"),
		"untimed":     showing(inGroup(untimed), usual, "!· до"),
		"no stories":  showing(inGroup(noStories), usual, "Продано: «Крик»"),
		"stalled":     showing(inGroup(stalled), "replace / link peek", "три дня"),
		"an offer":    showing(inGroup(apply(t, untimed, zhenya, table.CallOff{})), "agree decline / link peek", "Женя предлагает отменить"),
		"a pace":      showing(inGroup(apply(t, untimed, zhenya, table.OfferPace{Pace: table.Blitz})), "agree-pace decline-pace / link peek", "2 минуты"),
		"away":        showing(inGroup(apply(t, untimed, nobody, table.MemberGone{Person: 2})), "join / link peek", "Женя, за вас играет компьютер"),
		"paused":      showing(inGroup(apply(t, untimed, nobody, table.MemberGone{Person: 2}, table.MemberGone{Person: 1})), "join / peek", "Пауза", "!Ход:", "!играет"),
	})
}

func TestWhatAHandShowsAndOffers(t *testing.T) {
	solo := staged(t, scream)
	solo.Place = table.Place{Kind: table.Solo}
	hinted := solo
	hinted.Hinted = true
	stalled, blitz := staged(t, scream), staged(t, scream)
	stalled.Turn.Stalled, blitz.Settings.Pace, blitz.Turn.Restarts = true, table.Blitz, 1
	blitz.Turn.EndsAt = table.Blitz.TurnEnd(blitz.Turn.Began, nil)
	hand := func(tb table.Table, id int64) telegram.Content { return slotOf(t, tb, HandSlot(id)).Content }
	picking := func(position string, colour game.Colour) telegram.Content {
		tb := staged(t, scream+position)
		return Picking(&tb, input.Select(tb.Game.Hands[0], game.Card(colour)))
	}
	const waiting = "ask-pace / link nudge"
	checkShown(t, map[string]shownCase{
		"a first turn":  showing(hand(staged(t, scream), 1), "cards / prompt", "Ваш ход", "Отметьте карты", "!придётся", "!заново"),
		"a later one":   showing(hand(staged(t, scream+"turn=9", "r", "b"), 1), "cards / prompt", "Женя кладёт 💧", "!Отметьте"),
		"restarted":     showing(hand(blitz, 1), "cards / prompt", "заново", "12:02:00"),
		"solo":          showing(hand(solo, 1), "hint / cards / prompt", "Против компьютера", "[Подсказка (партия вне зачёта)]", "!· вне зачёта"),
		"hinted":        showing(hand(hinted, 1), "hint / cards / prompt", "· вне зачёта", "[Подсказка]"),
		"nothing fits":  showing(hand(staged(t, scream+"lacks=y"), 1), "cards / prompt", "придётся ставить кляксу"),
		"an improving":  showing(picking("lacks=ry smears=gn", game.Red), "cards / move", "Останется положить: ⭐"),
		"a first smear": showing(picking("lacks=ry", game.Blue), "cards / move", "клякса 1 из 3", "!Третья"),
		"a last stroke": showing(picking("lacks=r", game.Red), "move / cards / move", "Закончить ❤️ · +$6", "!Останется"),
		"waiting":       showing(hand(staged(t, scream, "r", "b", "rr"), 1), waiting, "Вы кладёте ❤️❤️", "В руке", "когда сходит Женя"),
		"in blitz":      showing(hand(blitz, 2), "ask-pace / link", "началась"),
		"stalled":       showing(hand(stalled, 2), "replace / "+waiting, "три дня"),
		"left":          showing(hand(apply(t, blitz, zhenya, table.Leave{}), 2), "join", "Если не вернётесь", "играет компьютер", "!В руке"),
	})
}

func TestWhatQuestionsAndSettingsShowAndOffer(t *testing.T) {
	r, playing := Reader{ID: sasha.ID, InGroup: true, Bot: "bot"}, staged(t, scream)
	first := func(reply Reply) telegram.Content { return reply.Messages[0].Content }
	settled := func(by table.Person, action table.Action) telegram.Content {
		return Settled(r, new(apply(t, playing, by, action))).Edit.Content
	}
	zones := strings.Repeat("set-zone set-zone / ", 9)
	checkShown(t, map[string]shownCase{
		"which":       showing(first(AskWhich(r, input.StopCommand, input.AskStop, []*table.Table{&playing})), "ask-stop / dismiss", "/stop@bot 1", "[№1 · Саша, Женя]"),
		"stop":        showing(first(AskStop(r, &playing)), "dismiss / resign call-off", "!напарник"),
		"by an admin": showing(first(AskStop(Reader{ID: 9}, &playing)), "dismiss / call-off", "Администратор", "«Клуб» №1"),
		"pace":        showing(first(AskPace(r, &playing)), "offer-pace offer-pace offer-pace", "![Сутки]"),
		"erase":       showing(first(AskErase(r, 1)), "erase / dismiss"),
		"offered":     showing(settled(sasha, table.CallOff{}), "", "Предложение сделано"),
		"asked":       showing(settled(zhenya, table.CallOff{}), "", "!Предложение сделано"),
		"left":        showing(settled(sasha, table.Leave{}), "", "За вас играет компьютер"),
		"resigned":    showing(settled(sasha, table.Resign{}), "", "Партия окончена"),
		"a watcher's": showing(Settled(Reader{ID: 9}, &playing).Edit.Content, "", "Играем дальше"),
		"a group's settings": showing(first(GroupSettings(table.Settings{NoStories: true})),
			"set-language set-language / set-pace set-pace / set-pace set-pace / set-goal set-goal / set-stories / zones",
			"[✓ Русский]", "[✓ Сутки]", "[✓ До $25]", "выключены", "Москва"),
		"one's own": showing(first(OwnSettings(table.Settings{Goal: 12})),
			"set-language set-language / set-language / set-goal set-goal / zones / ask-erase", "[✓ Язык — как в группе]", "[✓ До $12]", "!Москва"),
		"an offset": showing(first(OwnSettings(table.Settings{Preferences: table.Preferences{Zone: "Etc/GMT-3"}})),
			"set-language set-language / set-language / set-goal set-goal / zones / ask-erase", "Etc/GMT-3"),
		"a group's zones": showing(first(Zones(r, table.Settings{})), zones+"settings", "[✓ Москва]"),
		"one's own zones": showing(first(Zones(Reader{}, table.Settings{})), zones+"settings / set-zone", "[✓ как в группе]"),
	})
}

func TestACaptionIsShortenedOnlyAsFarAsItMustBe(t *testing.T) {
	for text, want := range map[string]int{"a": 1, "a\nb": 2, "<b>мм</b> мм": 1, "мммм мммм": 2, strings.Repeat("мммм ", 6) + "мммм": 4, strings.Repeat("🍀", 20): 4} {
		if got := countLines(text, 150); got != want {
			t.Errorf("%q takes %d lines, want %d", text, got, want)
		}
	}
	says(t, slotOf(t, staged(t, scream, "r"), "hand/2").Text, "Саша кладёт ❤️", "Нужны", "Отметьте")
}
