package reply_test

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/reply"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/telegram"
	"finaltouch/persistence"
	"finaltouch/persistence/bolt"
)

var noon = time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)

func atNoon() time.Time { return noon }

// rig is a sender with a real store, and one person in a supergroup.
type rig struct {
	t      *testing.T
	sim    *botsim.Sim
	store  persistence.Store
	sender *reply.Sender
	user   *botsim.User
	group  *botsim.Chat
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t, sim: botsim.New(botsim.Config{Now: atNoon, KeepCalls: true})}
	store, err := bolt.OpenTemp()
	r.must(err)
	t.Cleanup(func() { r.must(store.Close()) })
	r.store = store
	r.user = r.sim.NewUser("Саша")
	r.group = r.sim.NewChat(botsim.Supergroup, "Настолки", r.user)
	r.user.AddBot(r.group)
	r.restart()
	return r
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// restart replaces the sender, as a cold start does.
func (r *rig) restart() {
	api := telegram.New(botsim.Token, botsim.URL, r.sim.Client())
	r.sender = &reply.Sender{Courier: &deliver.Courier{API: api, Now: atNoon}, Now: atNoon, Transact: r.transact}
}

func (r *rig) transact(ctx context.Context, work func(*records.Tx) error) error {
	tx := records.Begin(r.store, noon)
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit(ctx)
}

// send replies to an update.
func (r *rig) send(update []byte, answer screen.Reply) (faults error) {
	r.t.Helper()
	request, err := input.Parse(update)
	r.must(err)
	for _, step := range r.sender.Steps(r.t.Context(), request, screen.Reader{}, answer) {
		faults = errors.Join(faults, step())
	}
	return faults
}

func (r *rig) command() []byte { return r.user.Say(r.group, "/help") }

// tap has the bot ask a question, and taps that.
func (r *rig) tap() (*botsim.Tap, botsim.Message) {
	r.t.Helper()
	r.must(r.send(r.command(), saying("Вопрос")))
	question := r.group.Last()
	return r.user.Tap(question, "rules::0:"), question
}

func (r *rig) wantTexts(want ...string) {
	r.t.Helper()
	var got []string
	for _, message := range r.group.BotMessages() {
		got = append(got, message.Text)
	}
	if !slices.Equal(got, want) {
		r.t.Errorf("the group has %q, want %q", got, want)
	}
}

func saying(texts ...string) (answer screen.Reply) {
	for _, text := range texts {
		answer.Messages = append(answer.Messages, screen.Message{Content: telegram.Content{Text: text}})
	}
	return answer
}

func TestANoteIsAPopUpForATapAndASilentMessageForACommand(t *testing.T) {
	r := newRig(t)
	note := screen.Reply{Answer: telegram.Answer{Note: "<b>Нельзя"}}
	tap, _ := r.tap()
	r.must(r.send(tap.Update, note))
	if answer, _ := tap.Answer(); answer.Text != note.Note {
		t.Errorf("the tap was told %q", answer.Text)
	}
	r.wantTexts("Вопрос")

	r.must(r.send(r.command(), note))
	r.wantTexts("Вопрос", note.Note)
	if !r.group.Last().Silent {
		t.Error("the note rang")
	}
}

func TestAnEmptyReplyOnlyStopsATapsSpinner(t *testing.T) {
	r := newRig(t)
	tap, _ := r.tap()
	r.sim.TakeCalls()
	r.must(r.send(r.command(), screen.Reply{}))
	r.must(r.send(tap.Update, screen.Reply{}))
	if calls := r.sim.TakeCalls(); len(calls) != 1 || calls[0].Method != "answerCallbackQuery" {
		t.Errorf("the calls are %v", calls)
	}
}

func TestTheTappedMessageIsEditedOrRemoved(t *testing.T) {
	r := newRig(t)
	tap, _ := r.tap()
	r.must(r.send(tap.Update, saying("Ответ").InPlace()))
	r.wantTexts("Ответ")

	tap, question := r.tap()
	r.must(r.send(tap.Update, screen.Reply{Remove: telegram.Ref{Chat: question.Chat, ID: question.ID}}))
	r.wantTexts("Ответ")
}

func TestARefusedMessageIsNotTriedAgainAndStopsNoOther(t *testing.T) {
	r := newRig(t)
	r.sim.SetHook(func(call botsim.Call) botsim.Fault {
		if call.Text == "два" {
			return botsim.Fault{Refuse: botsim.BadGateway()}
		}
		return botsim.Fault{}
	})
	if err := r.send(r.command(), saying("раз", "два", "три")); err == nil {
		t.Error("the refusal was not reported")
	}
	r.wantTexts("раз", "три")
	if calls := r.sim.TakeCalls(); len(calls) != 3 {
		t.Errorf("the calls are %v", calls)
	}
}

func TestATapIsAnsweredBeforeItsSlowWork(t *testing.T) {
	r := newRig(t)
	tap, _ := r.tap()
	work := func(screen.Draw) (screen.Reply, error) {
		if answer, _ := tap.Answer(); answer.Text != "Разбираю" {
			t.Error("the tap waits for the work")
		}
		return saying("Разбор"), nil
	}
	r.must(r.send(tap.Update, screen.Reply{Answer: telegram.Answer{Note: "Разбираю"}, Later: work}))
	r.wantTexts("Вопрос", "Разбор")
}

func TestOnlyWhatATapBringsUpIsStamped(t *testing.T) {
	r := newRig(t)
	data := input.Intent{Verb: input.Erase}.Data()
	question := saying("Стереть?")
	question.Messages[0].Keyboard = [][]telegram.Button{{{Text: "Да", Data: data}}}
	want := func(data string) {
		t.Helper()
		if got := r.group.Last().Buttons()[0].Data; got != data {
			t.Errorf("the button has %q, want %q", got, data)
		}
	}

	r.must(r.send(r.command(), question))
	want(data)
	for _, answer := range []screen.Reply{question, question.InPlace()} {
		tap, _ := r.tap()
		r.must(r.send(tap.Update, answer))
		want(data + input.Stamp(noon))
	}
}

func TestAFixedPicturesIDOutlastsItsProcess(t *testing.T) {
	r := newRig(t)
	askTwice := func(reader screen.Reader, wantUploads int) (photo []byte) {
		t.Helper()
		for _, chat := range []*botsim.Chat{r.group, r.user.Private} {
			r.must(r.send(r.user.Say(chat, "/rules"), screen.Rules(reader)))
			r.restart()
		}
		uploads := slices.DeleteFunc(r.sim.TakeCalls(), func(call botsim.Call) bool { return !call.Uploaded })
		if len(uploads) != wantUploads {
			t.Errorf("%d uploads, want %d", len(uploads), wantUploads)
		}
		photo = r.group.Last().Photo()
		if len(photo) == 0 || !bytes.Equal(photo, r.user.Private.Last().Photo()) {
			t.Error("the two chats do not show the same picture")
		}
		return photo
	}

	russian := screen.Reader{Language: "ru", Bot: botsim.Username}
	english := screen.Reader{Language: "en", Bot: botsim.Username}
	inRussian := askTwice(russian, 1)
	askTwice(russian, 0)
	r.sim.ForgetPhotos()
	askTwice(russian, 1)
	if bytes.Equal(inRussian, askTwice(english, 1)) {
		t.Error("both languages have one picture")
	}
}

func TestAGreetingIsTakenBackOnlyInAGroupThatHasJustBeenUpgraded(t *testing.T) {
	greeting := saying("Привет")
	greeting.Messages[0].Greets = true

	r := newRig(t)
	r.must(r.send(r.command(), greeting))
	r.wantTexts("Привет")
	group, err := records.Begin(r.store, noon).Group(t.Context(), r.group.ID)
	r.must(err)
	if group.Greeting != r.group.Last().ID {
		t.Errorf("the greeting is noted as message %d", group.Greeting)
	}

	const oldChat = -1
	r = newRig(t)
	r.must(r.transact(t.Context(), func(tx *records.Tx) error {
		return books.Migrate(t.Context(), tx, oldChat, r.group.ID)
	}))
	r.must(r.send(r.command(), greeting))
	r.wantTexts()
}
