package feature_test

import (
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
)

func TestPickingCards(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	sasha, zhenya := m.players[0], m.players[1]
	m.WantText(m.hand(sasha), "Ваш ход", "«Настолки» №1", "⭐⭐🍀🍀💧💧💧💧", "0 из 3", "[❤️] [⭐] [💧] [💧] [🟫]\n[Выберите карты]")
	m.wantNoWrite("the button under the cards", func() {
		m.WantText(chattest.PopUp(m.Press(sasha, sasha.Private, "Выберите карты")), "карты")
	})

	for _, step := range []struct {
		card       int
		keys, says string
	}{
		{1, "[❤️] [✓⭐] [💧] [💧] [🟫]\n[Улучшить: ⭐]", ": ⭐🍀🍀💧💧💧💧"},
		{2, "[❤️] [✓⭐] [✓💧] [💧] [🟫]\n[Улучшить: ⭐💧]", ": ⭐🍀🍀💧💧💧\n"},
		{0, "[✓❤️] [⭐] [💧] [💧] [🟫]\n[Замазать ❤️]", "1 из 3"},
		{4, "[❤️] [⭐] [💧] [💧] [✓🟫]\n[Замазать 🟫]", "1 из 3"},
		{4, "[❤️] [⭐] [💧] [💧] [🟫]\n[Выберите карты]", "!1 из 3"},
		{2, "[❤️] [⭐] [✓💧] [💧] [🟫]\n[Улучшить: 💧]", ": ⭐⭐🍀🍀💧💧💧\n"},
		{1, "[❤️] [✓⭐] [✓💧] [💧] [🟫]\n[Улучшить: ⭐💧]", ": ⭐🍀🍀💧💧💧\n"},
		{3, "[❤️] [✓⭐] [✓💧] [✓💧] [🟫]\n[Улучшить: ⭐💧💧]", ": ⭐🍀🍀💧💧\n"},
		{1, "[❤️] [⭐] [✓💧] [✓💧] [🟫]\n[Улучшить: 💧💧]", ": ⭐⭐🍀🍀💧💧\n"},
	} {
		hand := m.hand(sasha)
		m.Deliver(sasha.Tap(hand, hand.Keyboard[0][step.card].Data))
		m.WantText(m.hand(sasha), step.keys, step.says)
	}
	m.Press(sasha, sasha.Private, "Улучшить")

	m.WantText(m.Only(sasha.Private, "В руке"), "Вы кладёте 💧💧", "![💧", "!Ваш ход")
	m.WantText(m.hand(zhenya), "Саша кладёт 💧💧", ": ⭐⭐🍀🍀💧💧 ")
	m.WantText(m.table(), "Саша кладёт 💧💧", ": ⭐⭐🍀🍀💧💧 ", "Ход: Женя")
	if m.hand(zhenya).Silent || !m.hand(zhenya).Edited.IsZero() {
		t.Error("a turn must begin with a new message that rings")
	}
}

func TestAnyOneCardTakesTwoTaps(t *testing.T) {
	m := newRig(t).game(2)
	sasha := m.players[0]
	for card, told := range []string{"ставит кляксу ❤️", "ставит кляксу ❤️", "кладёт 🍀", "ставит кляксу 🟫", "ставит кляксу 🟫"} {
		m.pass(time.Minute)
		hand := m.set("hands=rrgnn/rrggn painting=ninth-wave next=mona").hand(sasha)
		m.wantNoWrite("a card", func() { m.Deliver(sasha.Tap(hand, hand.Keyboard[0][card].Data)) })
		hand = m.hand(sasha)
		m.Deliver(sasha.Tap(hand, hand.Keyboard[1][0].Data))
		m.WantText(m.table(), "Саша "+told)
	}
}

func TestASaleTakesOneTap(t *testing.T) {
	m := newRig(t).game(2).set("hands=rygbn/rrggn painting=ninth-wave lacks=ygb next=mona money=2/3 turn=9")
	before := m.table()
	m.WantText(m.hand(m.players[0]), "Закончить ⭐🍀💧 · +$8]\n[❤️] [⭐] [🍀] [💧] [🟫]\n[Выберите карты]")
	m.Press(m.players[0], m.players[0].Private, "Закончить")
	m.WantText(m.table(), "Саша", "«Девятый вал»", "+$8", "⭐⭐🍀🍀🍀🟫🟫🟫🟫")
	if after := m.table(); after.ID == before.ID || !after.Silent {
		t.Error("at a round's end the table must be posted anew, silently")
	}
	m.lay(m.players[1], "r")
	m.WantText(m.table(), "Женя ставит кляксу ❤️", "1 из 3")
	m.WantText(m.Only(m.chat, "«Девятый вал»"), "$8", "Саша $10 · Женя $3")
}

func TestTheThirdSmearSaysWhatItCosts(t *testing.T) {
	m := newRig(t).game(2).set("hands=rrrrn/yyggn painting=ninth-wave smears=rn next=mona money=2/21 turn=9")
	sasha := m.players[0]
	m.WantText(m.hand(sasha), "придётся")
	m.Press(sasha, sasha.Private, "❤️")
	m.WantText(m.hand(sasha), "Женя получит", "$4", "выиграет партию", "[💥 Замазать ❤️]")
	m.Press(sasha, sasha.Private, "🟫")
	m.Press(sasha, sasha.Private, "💥 Замазать 🟫")
	m.WantText(m.Only(m.players[1].Private, "🏆"), "Вам достаётся полцены: +$4")
	m.WantText(m.Only(m.chat, "🏆"), "Побеждает Женя")
	m.WantText(m.Only(m.chat, "«Девятый вал» испорчен"), "Женя получает полцены: +$4")
	m.WantNone(m.chat, "придётся")
}

func TestTwoOfThreeShareTheWin(t *testing.T) {
	m := newRig(t).game(3).set("hands=rrrrn/yyggn/bbbbb painting=ninth-wave smears=rn next=mona money=2/21/21")
	m.playOut()
	m.WantText(m.Only(m.chat, "🏆"), "Побеждают Женя и Валя")
	m.Only(m.chat, "Женя и Валя получают полцены: по $4")
}

func TestTheTableIsPostedAnewWhenBuried(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	first := m.table().ID
	m.lay(m.players[0], "r")
	if m.table().ID != first {
		t.Error("a fresh table must be edited in place")
	}
	m.pass(16 * time.Minute)
	m.lay(m.players[1], "r")
	second := m.table().ID
	m.Say(m.players[0], m.chat, "/table")
	if third := m.table(); second == first || third.ID == second || !third.Silent {
		t.Errorf("the tables' ids are %d, %d and %d", first, second, third.ID)
	}
}

func TestPeekingAtCards(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	bystander := m.Sim.NewUser("Оля")
	m.wantNoWrite("peeking", func() {
		m.WantText(chattest.PopUp(m.Press(m.players[1], m.chat, "Мои карты")), "❤️❤️🍀🍀🟫")
		m.WantText(chattest.PopUp(m.Press(bystander, m.chat, "Мои карты")), "без карт", "!❤️")
		m.WantText(chattest.PopUp(m.Press(bystander, m.chat, "Правила")), "последний штрих")
	})
	if _, play := m.Find(m.chat, "Ходить"); !strings.HasPrefix(play.URL, "https://t.me/"+botsim.Username+"?start=") {
		t.Errorf("«Ходить» leads to %q", play.URL)
	}
}

func TestTapsThatChangeNothing(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	sasha, zhenya, bystander := m.players[0], m.players[1], m.User("Оля")
	hand, waiting := m.hand(sasha), m.Only(zhenya.Private, "В руке")
	for _, c := range []struct {
		who        *botsim.User
		on         botsim.Message
		data, want string
	}{
		{zhenya, waiting, "move:@:10:r", "Кисть пока не у вас"},
		{zhenya, waiting, "pick:@:10:g", "Ход: Саша"},
		{sasha, hand, "move:@:9:r", "высохла"},
		{sasha, hand, "move:@:11:r", "высохла"},
		{sasha, hand, "move:@:10:g", "нельзя"},
		{sasha, hand, "move:@:10:rn", "нельзя"},
		{sasha, hand, "move:@:10:", "нельзя"},
		{sasha, hand, "pick:@:10:bbb", "нельзя"},
		{sasha, hand, "hint:@:10:", "высохла"},
		{sasha, m.table(), "pick:@:10:b", "высохла"},
		{sasha, hand, "quit:@:0:", "уже началась"},
		{sasha, hand, "rematch:@:0:", "высохла"},
		{sasha, hand, "agree:@:0:", "снято"},
		{sasha, hand, "move:aaaaaaaaaa:10:r", "больше не работает"},
		{sasha, hand, "solo::0:random", "больше не работает"},
		{sasha, hand, "/new::0:", "больше не работает"},
		{sasha, hand, "nonsense", "больше не работает"},
		{bystander, m.table(), "join:@:0:", "без карт"},
		{bystander, m.table(), "call-off:@:0:", "администратор"},
		{bystander, m.table(), "resign:@:0:", "без карт"},
		{bystander, bystander.Private.Last(), "peek:@:0:", "больше не работает"},
	} {
		data := strings.Replace(c.data, "@", m.id, 1)
		m.wantNoWrite(data, func() { m.WantText(chattest.PopUp(m.Deliver(c.who.Tap(c.on, data))), c.want) })
	}
	m.WantText(m.table(), "!В руке")
}

func TestCommandsAsPeopleTypeThem(t *testing.T) {
	r := newRig(t)
	sasha := r.User("Саша")
	group := r.Group(botsim.Group, "Настолки", sasha)
	r.WantText(group.Last(), "Мастерская открыта", "[Новая партия]")
	for text, want := range map[string]string{
		"/help":                  "/new@" + botsim.Username,
		"/HELP@FinalTouch_Bot":   "[Новая партия]",
		"/Rules, пожалуйста":     "Замазать",
		"/start":                 "Мастерская открыта",
		"/dance@finaltouch_bot":  "/table@",
		"/table":                 "нет открытой партии",
		"/hand":                  "нет открытой партии",
		"/leave":                 "нет открытой партии",
		"/stop@finaltouch_bot  ": "нет открытой партии",
	} {
		r.pass(time.Minute)
		r.Say(sasha, group, text)
		r.WantText(group.Last(), want)
	}
	r.Say(sasha, sasha.Private, "/игра")
	r.WantText(sasha.Private.Last(), "/new — ")
}
