package demo

import (
	"bytes"
	"image"
	"maps"
	"slices"

	"finaltouch/game"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/picture"
	"finaltouch/handler/internal/telegram"
)

// sample is a message to be measured. The page fills in the last two fields.
type sample struct {
	Kind    string      `json:"kind"`
	Chat    string      `json:"chat"`
	Message messageView `json:"message"`
	Height  int         `json:"height"`
	Cut     []string    `json:"cut"` // the labels that do not fit their buttons
}

// ruler measures messages as the page would show them, hundreds at a time.
type ruler struct {
	*browser
	sim     *botsim.Sim // which turns HTML into entities, and has no limits
	api     *telegram.Client
	chat    *botsim.Chat
	photo   photoView
	samples map[string]sample
}

func newRuler(b *browser) *ruler {
	r := &ruler{browser: b, sim: botsim.New(botsim.Config{}), samples: map[string]sample{}}
	r.api = telegram.New(botsim.Token, botsim.URL, r.sim.Client())
	for _, name := range playerNames {
		r.sim.NewUser(name)
	}
	reader := r.sim.NewUser("Reader")
	reader.Say(reader.Private, "/start")
	r.chat = reader.Private

	state, err := game.New(game.MinPlayers, 1)
	must(b.t, err)
	drawn, err := picture.Table(picture.Scene{Board: state.Board})
	must(b.t, err)
	size, _, err := image.DecodeConfig(bytes.NewReader(drawn))
	must(b.t, err)
	r.photo = photoView{URL: "icon.svg", Width: size.Width, Height: size.Height}
	return r
}

// add keeps a message for the group or for a private chat, unless it has its like.
func (r *ruler) add(kind string, inGroup, withPhoto bool, content telegram.Content) {
	s, key := sample{Kind: kind, Chat: playerNames[0]}, content.Words(withPhoto)
	if inGroup {
		s.Chat = groupTitle
	}
	for _, row := range content.Keyboard {
		for _, button := range row {
			key += "|" + button.Text
		}
		key += "\n"
	}
	if _, known := r.samples[s.Chat+key]; known {
		return
	}
	content.Text, content.Plain = content.Words(withPhoto), ""
	sent, _, err := r.api.Send(r.ctx, telegram.Address{Chat: r.chat.ID, Silent: true}, content, telegram.Photo{})
	must(r.t, err)
	s.Message = r.viewMessage(r.chat.Last())
	s.Message.Edited = true // and so with the longest stamp
	if withPhoto {
		s.Message.Photo = &r.photo
	}
	r.chat.DeleteMessage(sent.ID)
	r.samples[s.Chat+key] = s
}

const measureInPage = `async (chat, inGroup, messages) => {
	const { MessageView } = await import("./message.js");
	await Promise.all([400, 500, 700].map((weight) => document.fonts.load(weight + " 16px Roboto")));
	const shown = messages.map((message) => {
		const view = new MessageView(message, inGroup ? { name: document.title, tint: "tint-0" } : undefined, {});
		view.show(message, false);
		if (message.photo) view.element.querySelector(".photo").style.aspectRatio = message.photo.width + "/" + message.photo.height;
		return view.element;
	});
	document.querySelector(chat + ".messages").append(...shown);
	const measures = shown.map((element) => ({
		height: Math.ceil(element.getBoundingClientRect().height),
		cut: [...element.querySelectorAll(".keyboard button")].filter((b) => b.scrollWidth > b.clientWidth).map((b) => b.textContent),
	}));
	for (const element of shown) element.remove();
	return measures;
}`

// measure returns the samples with their heights and their cut labels.
func (r *ruler) measure() (measured []sample) {
	for _, chat := range []string{groupTitle, playerNames[0]} {
		r.open(chat)
		var samples []sample
		for _, key := range slices.Sorted(maps.Keys(r.samples)) {
			if r.samples[key].Chat == chat {
				samples = append(samples, r.samples[key])
			}
		}
		for batch := range slices.Chunk(samples, 200) {
			var messages []messageView
			for _, s := range batch {
				messages = append(messages, s.Message)
			}
			for i, m := range evaluate[[]sample](r.browser, measureInPage, pane(chat), chat == groupTitle, messages) {
				if batch[i].Height, batch[i].Cut = m.Height, m.Cut; m.Height == 0 {
					r.t.Fatalf("%s is not on screen", chat)
				}
			}
		}
		measured = append(measured, samples...)
	}
	return measured
}

func (s sample) String() string {
	text := s.Message.Text
	for _, row := range s.Message.Keyboard {
		text += "\n"
		for _, button := range row {
			text += "[" + button.Text + "]"
		}
	}
	return text
}
