package handler_test

import (
	"strings"
	"time"

	"finaltouch/handler/internal/botsim"
)

// tapScene brings new people to a screen. The first of them looks at the chat that it returns.
type tapScene func(*world) (*match, *botsim.Chat)

// then adds a step to a scene.
func (s tapScene) then(step func(*match)) tapScene {
	return func(w *world) (*match, *botsim.Chat) {
		m, chat := s(w)
		step(m)
		return m, chat
	}
}

// by has the first person type commands, press buttons, or pick the cards that follow a ✓.
func (s tapScene) by(steps ...string) tapScene {
	return func(w *world) (*match, *botsim.Chat) {
		m, chat := s(w)
		for _, step := range steps {
			if cards, picks := strings.CutPrefix(step, "✓"); picks {
				m.layTap(m.players[0], cards)
			} else if strings.HasPrefix(step, "/") {
				m.ask(m.players[0], chat, step)
			} else {
				m.Press(m.players[0], chat, step)
			}
		}
		return m, chat
	}
}

func (s tapScene) at(position string) tapScene { return s.then(func(m *match) { m.set(position) }) }

func (s tapScene) inPrivate() tapScene {
	return func(w *world) (*match, *botsim.Chat) {
		m, _ := s(w)
		return m, m.players[0].Private
	}
}

func tapScenes() map[string]tapScene {
	scene := func(setUp func(*world) *match) tapScene {
		return func(w *world) (*match, *botsim.Chat) { m := setUp(w); return m, m.chat }
	}
	lobby := func(people int) tapScene { return scene(func(w *world) *match { return w.gathering(people) }) }
	var (
		solo    = scene((*world).solo)
		pair    = scene(func(w *world) *match { return w.withoutClock(2) })
		turn    = pair.at(opening)
		waiting = pair.at(opening + " seat=1")
		several = scene(func(w *world) *match { return w.threeGames()[0] })
		rematch = scene((*world).teamRematch)

		callOff   = func(m *match) { m.stopBy(m.players[1], "Отменить") }
		desert    = func(m *match) { m.walkOut(m.players[1]) }
		otherPace = func(m *match) { m.offerPace(m.players[1], "2 минуты") }
		stall     = func(m *match) { m.wait(73 * time.Hour) }
		leave     = func(m *match) { m.walkOut(m.players[0]) }
		// Another game's hand, with a card picked, stands above whatever comes next.
		pickedAbove = func(m *match) {
			m.pass(time.Minute)
			m.lobby(m.chat, m.players...).begin().set(opening).layTap(m.players[0], "y")
		}
		// After this sale the computer can only smear, and the next painting can be finished at once.
		twoSales = "hands=gyyrr/nnnnn painting=ninth-wave lacks=g next=black-square"
	)
	return map[string]tapScene{
		"the welcome":                 lobby(1).by("Выйти").inPrivate().by("/start"),
		"choosing an opponent":        solo.by("/new"),
		"a solo turn":                 solo.at(opening),
		"a stroke picked":             solo.at(opening).by("✓yb"),
		"a smear picked":              solo.at(opening).by("✓r"),
		"the third smear picked":      solo.at(opening + " smears=rn").by("✓r"),
		"the losing smear picked":     solo.at("hands=rrrrn/yyggn painting=ninth-wave smears=rn next=mona money=2/21").by("✓r"),
		"a sale before another":       solo.at(twoSales).by("✓g"),
		"a sale, after a hint":        solo.at(twoSales).by("Подсказка"),
		"a sale under the hint":       solo.at("hands=gnnnn/nnnnb painting=ninth-wave lacks=g next=venus"),
		"the winning move":            solo.at(lastMove).by("✓ygb"),
		"a solo result":               solo.then((*match).win),
		"stopping alone":              solo.by("/stop"),
		"leaving alone":               solo.by("/leave"),
		"the record":                  solo.then((*match).win).by("/stats"),
		"erasing":                     solo.then((*match).win).by("/settings", "Стереть"),
		"erasing, on second thoughts": solo.then((*match).win).by("/settings", "Стереть", "Не надо"),
		"the welcome, two rows up":    lobby(1).by("Выйти").inPrivate().by("/settings Марс"),
		"own settings":                solo.by("/settings"),
		"a lobby":                     lobby(2).by("Компьютер"),
		"a lobby of five":             lobby(5),
		"a seat in a lobby":           lobby(2).inPrivate(),
		"a seat among five":           lobby(5).inPrivate(),
		"a seat among computers":      lobby(1).by("Компьютер").inPrivate(),
		"closing a lobby":             lobby(2).by("/stop"),
		"a rematch":                   rematch,
		"a seat in a rematch":         rematch.inPrivate(),
		"a lobby by link":             scene(func(w *world) *match { m := w.byLink("Женя"); return m }),
		"an invitation":               rematch.then(func(m *match) { m.players[0], m.players[1] = m.players[1], m.players[0] }).inPrivate(),
		"an invitation over a pick":   turn.then(func(m *match) { m.win(); pickedAbove(m); m.Press(m.players[1], m.chat, "Реванш") }).inPrivate(),
		"a call":                      pair.then((*match).win).by("Позвать").then(func(m *match) { m.ask(m.players[1], m.chat, "/new") }).inPrivate(),
		"the table":                   turn,
		"a result":                    pair.then((*match).win),
		"stopping":                    turn.by("/stop"),
		"leaving":                     turn.by("/leave"),
		"a turn":                      turn.inPrivate().by("✓y"),
		"waiting":                     waiting.inPrivate(),
		"waiting under a pick":        waiting.then(pickedAbove).inPrivate().by("/hand 1"),
		"a turn under a pick":         turn.then(pickedAbove).inPrivate().by("/hand 1", "✓y"),
		"choosing a pace":             waiting.then(pickedAbove).inPrivate().by("темп"),
		"an offer on the table":       turn.then(callOff),
		"an offer in private":         turn.inPrivate().by("✓y").then(callOff),
		"an offer under a pick": turn.then(pickedAbove).then(func(m *match) {
			m.ask(m.players[1], m.chat, "/stop 1")
			m.Press(m.players[1], m.chat, "Отменить")
		}).inPrivate(),
		"an offer of a pace":       turn.inPrivate().by("✓y").then(otherPace),
		"a silent seat":            waiting.then(stall),
		"a silent seat and offer":  waiting.then(stall).then(callOff),
		"a silent seat in private": waiting.then(stall).inPrivate(),
		"deserted":                 turn.inPrivate().by("✓y").then(desert),
		"stopping when deserted":   turn.then(desert).by("/stop"),
		"away":                     turn.then(leave).inPrivate(),
		"away, and an offer":       scene(func(w *world) *match { return w.game(3) }).then(leave).then(callOff).by("/table"),
		"which game to stop":       several.by("/stop"),
		"which game to leave":      several.inPrivate().by("/leave"),
		"which game to show":       several.by("/table"),
		"an answer to a text":      turn.inPrivate().by("✓y").then(func(m *match) { m.Say(m.players[0], m.players[0].Private, "?") }),
	}
}
