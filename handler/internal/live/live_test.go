package live

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"finaltouch/handler/internal/botsim"
)

// standIn is a simulated Telegram whose replies can be bent.
type standIn struct {
	sim   *botsim.Sim
	owner *botsim.User
	bend  func(reply []byte) []byte
}

func newStandIn() *standIn {
	sim := botsim.New(botsim.Config{KeepCalls: true})
	owner := sim.NewUser("Хозяйка")
	owner.Say(owner.Private, "/start")
	return &standIn{sim: sim, owner: owner, bend: bytes.Clone}
}

func (s *standIn) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := s.sim.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(response.Body)
	response.Body = io.NopCloser(bytes.NewReader(s.bend(body)))
	return response, err
}

// run returns the failures, and holds that no line gives anything away.
func (s *standIn) run(ctx context.Context, t *testing.T) (failures []string) {
	target := Target{Token: botsim.Token, APIURL: botsim.URL, Transport: s, Chat: s.owner.ID}
	_, secret, _ := strings.Cut(botsim.Token, ":")
	Run(ctx, target, func(result Result) {
		for _, private := range []string{secret, botsim.Username, "Хозяйка", "botsim.invalid", fmt.Sprint(s.owner.ID)} {
			if strings.Contains(result.Text, private) {
				t.Errorf("%q is in %q", private, result.Text)
			}
		}
		if result.Failed {
			failures = append(failures, result.Text)
		}
	})
	return failures
}

func TestSoundTelegramPassesSilentlyAndIsLeftAsItWas(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStandIn()
		s.sim.Queue(s.owner.Say(s.owner.Private, "/help"))
		calls := 0
		s.sim.SetHook(func(call botsim.Call) botsim.Fault {
			for _, message := range s.owner.Private.BotMessages() {
				if !message.Silent {
					t.Errorf("this rang: %v", message)
				}
			}
			if call.Chat != s.owner.ID && call.Method != "answerCallbackQuery" {
				t.Errorf("%s is outside the owner's chat", call.Method)
			}
			calls++
			if calls == 5 {
				return botsim.Fault{Refuse: botsim.TooManyRequests(3)}
			}
			return botsim.Fault{}
		})
		if failures := s.run(t.Context(), t); len(failures) > 0 {
			t.Errorf("failures: %q", failures)
		}
		if len(s.owner.Private.BotMessages()) > 0 || len(s.owner.Private.Messages()) != 2 || s.sim.Pending() != 1 {
			t.Errorf("the chat has %v, and %d updates wait", s.owner.Private.Messages(), s.sim.Pending())
		}
	})
}

type misbehaviour func(*standIn)

func hook(hook func(botsim.Call) botsim.Fault) misbehaviour {
	return func(s *standIn) { s.sim.SetHook(hook) }
}

// refuses fails the calls of a method whose text has these words.
func refuses(method, words string) misbehaviour {
	return hook(func(call botsim.Call) botsim.Fault {
		if call.Method == method && strings.Contains(call.Text, words) {
			return botsim.Fault{Refuse: botsim.BadRequest("NO for " + fmt.Sprint(call.Chat) + botsim.Token)}
		}
		return botsim.Fault{}
	})
}

// says changes what matches a pattern in every reply.
func says(pattern, instead string) misbehaviour {
	return func(s *standIn) {
		s.bend = func(reply []byte) []byte { return regexp.MustCompile(pattern).ReplaceAll(reply, []byte(instead)) }
	}
}

func TestEveryCheckCanFail(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: each case draws the pictures")
	}
	slowUploads := hook(func(call botsim.Call) botsim.Fault {
		return botsim.Fault{Delay: time.Duration(call.UploadedBytes/20_000) * time.Second}
	})
	cases := []struct {
		misbehaviour
		want string // begins a failure
	}{
		{func(s *standIn) { s.owner.Block() }, `Sending a text: refused with "Forbidden: bot was blocked`},
		{hook(func(botsim.Call) botsim.Fault { return botsim.Fault{Delay: 5 * time.Second} }), "Sending a text: too slow: it took 5.0 s"},
		{hook(func(botsim.Call) botsim.Fault { return botsim.Fault{LoseReply: true} }), "Sending a text: the connection failed"},
		{says("text, edited", "text"), "Editing a text: the message does not have the new words"},
		{hook(botsim.StallUploads), "Uploading the largest picture: no answer in 20 s"},
		{slowUploads, "Uploading the largest picture: too slow"},
		{says(`"date_time"`, `"spoiler"`), "Reading back the caption's formatting: these came back changed or not at all: date_time."},
		{says(`"text_mention"`, `"text_link"`), "Reading back the caption's formatting"},
		{says(`"offset":3,`, `"offset":2,`), "Reading back the caption's formatting"},
		{says(`"style":"danger"`, `"style":""`), "Reading back the buttons"},
		{says(`"reply_markup"`, `"other"`), "Reading back the buttons: the buttons are gone"},
		{refuses("sendPhoto", "by id"), "Sending the picture again by its id"},
		{refuses("editMessageCaption", "edited"), "Editing a caption"},
		{says(`"photo2"`, `"photo1"`), "Replacing a picture by an upload: the picture stayed as it was"},
		{refuses("editMessageMedia", "by an id"), "Replacing a picture by an id"},
		{refuses("editMessageMedia", "once a text"), "Turning a text into a picture"},
		{refuses("deleteMessage", ""), "Deleting a message"},
		{refuses("deleteMessage", ""), "Deleting all that was sent"},
		{refuses("sendMessage", "reply"), "Replying to a message that is gone"},
		{says("is not modified", "is the same"), `An edit that changes nothing: refused with "Bad Request: message is the same`},
		{says("to edit not found", "is missing"), "An edit of a deleted message"},
		{says(`.*to edit not found.*`, `{"ok":true,"result":{}}`), "An edit of a deleted message: accepted"},
		{says("no caption in the message to edit", "no"), "A caption for a text"},
		{says("no text in the message to edit", "no"), "A text for a picture"},
		{says("to delete not found", "is missing"), "Deleting a deleted message"},
		{says("file identifier", "photo"), "A picture's id that is no good"},
		{says("query is too old", "late"), "A late answer to a tap"},
		{says("thread not found", "is lost"), "A topic that does not exist"},
		{says("can't parse", "bad"), "Broken formatting"},
		{says("too long", "overlong"), "A text that is too long"},
		{says("BUTTON_DATA", "DATA"), "A button's data that is too long"},
	}
	var seen []string
	for _, c := range cases {
		synctest.Test(t, func(t *testing.T) {
			s := newStandIn()
			c.misbehaviour(s)
			failures := s.run(t.Context(), t)
			if !slices.ContainsFunc(failures, func(text string) bool { return strings.HasPrefix(text, c.want) }) {
				t.Errorf("want %q among %q", c.want, failures)
			}
		})
		name, _, _ := strings.Cut(c.want, ":")
		seen = append(seen, name)
	}
	for _, c := range checks() {
		if !slices.Contains(seen, c.name) {
			t.Errorf("nothing shows that %q can fail", c.name)
		}
	}
}

func TestInterruptedRunStillDeletesWhatItSent(t *testing.T) {
	s := newStandIn()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	s.sim.SetHook(func(call botsim.Call) botsim.Fault {
		if call.Method == "editMessageCaption" {
			interrupt()
		}
		return botsim.Fault{}
	})
	if failures := s.run(ctx, t); len(failures) == 0 || len(s.owner.Private.BotMessages()) > 0 {
		t.Errorf("failures %q, and the chat has %v", failures, s.owner.Private.BotMessages())
	}
}

func TestSampleHasEveryTagOfTheCatalogues(t *testing.T) {
	catalogues := os.DirFS("../words/catalogues")
	names, _ := fs.Glob(catalogues, "*.yaml")
	if len(names) == 0 {
		t.Fatal("no catalogues")
	}
	for _, name := range names {
		text, _ := fs.ReadFile(catalogues, name)
		for _, tag := range regexp.MustCompile(`</[a-z-]+>`).FindAllString(string(text), -1) {
			if !strings.Contains(sampleHTML, tag) {
				t.Errorf("%s has %s: add it to sampleHTML and sampleEntities", name, tag)
			}
		}
	}
}
