package simulation

import (
	"bytes"
	"context"
	"log/slog"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"finaltouch/game"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

// messageLog sees every call to Telegram, and keeps its own account of the messages.
type messageLog struct {
	postings map[telegram.Ref]*posting
	hands    map[holding]time.Time // when each was given up
	// What may explain why a chat lacks a message or a picture.
	everShut      map[int64]bool
	callFailed    map[int64]time.Time
	drawingFailed time.Time
	uploadHung    time.Time // in any chat
}

func newMessageLog() messageLog {
	return messageLog{
		postings: map[telegram.Ref]*posting{}, hands: map[holding]time.Time{},
		everShut: map[int64]bool{}, callFailed: map[int64]time.Time{},
	}
}

// posting is what is known of one of the bot's messages.
type posting struct {
	recorded  bool // its game's record has held its id
	permanent bool // it may stay: it was sent as an invitation, or its game's record last said so
	// idLost is set if its sender never learnt its id, or ended before it could record that.
	idLost bool
	// staleText is the text of a pick that landed after its process died, or whose process lost the store,
	// or of an edit that landed after a clock that was ahead had ended the wait for it.
	staleText string
	// A message that is too old to delete loses its buttons instead. A late edit can bring them back.
	buttonsRemoved, buttonsCameBack bool
	undeletable                     bool            // Telegram refused to remove it
	deleted                         *botsim.Message // as it was when a person deleted it
}

func (w *world) posting(message telegram.Ref) *posting {
	if w.postings[message] == nil {
		w.postings[message] = &posting{}
	}
	return w.postings[message]
}

func (w *world) noteDeleted(m botsim.Message) {
	w.posting(telegram.Ref{Chat: m.Chat, ID: m.ID}).deleted = &m
}

// apiCall is one call on its way.
type apiCall struct {
	botsim.Call // with no outcome if it is yet to land
	by          *process
	game        *history  // whose live message it writes, if that is known
	knew        time.Time // when the caller last saw that game
	began       time.Time
	cards       string // the marks on its cards' buttons, if it is a turn
	turn        int
	lobby       bool
	offersSeat  bool
}

// flood is a 429 that a game was given.
type flood struct {
	game            *history
	chat            int64
	until, recorded time.Time
}

var (
	gameButton = regexp.MustCompile(`"callback_data":"[a-z-]+:(\w+):(-?\d+)`)
	cardButton = regexp.MustCompile(`"text":"✓?([^"]+)"[^}]*"callback_data":"pick:\w+:(\d+)`)
)

func (w *world) beginCall(p *process, form []byte) *apiCall {
	has := func(verb string) bool { return bytes.Contains(form, []byte(`"callback_data":"`+verb+":")) }
	c := &apiCall{by: p, began: time.Now(), lobby: has("pace"), offersSeat: has("join")}
	for _, card := range cardButton.FindAllSubmatch(form, -1) {
		c.cards += string(card[1])
		c.turn, _ = strconv.Atoi(string(card[2]))
	}
	// Some replies have a game's buttons too.
	asksBack := slices.ContainsFunc(comeBacks(), func(text string) bool { return bytes.Contains(form, []byte(text)) })
	reviews := p.event != nil && p.event.button.verb == "review"
	asks := has("dismiss") || has("offer-pace") || has("choose-level") || asksBack
	isReply := asks || has("show-hand") || reviews
	if button := gameButton.FindSubmatch(form); button != nil && !isReply {
		c.game = w.histories[string(button[1])]
	}
	if c.game != nil {
		c.knew = p.read[c.game.item.Partition]
	}
	return c
}

// judgeCall follows a call's arrival at Telegram.
func (w *world) judgeCall(c *apiCall) {
	c.Call = w.arriving
	for _, made := range w.telegram.TakeCalls() {
		c.Call = made
	}
	w.trace("%s calls %s %d/%d: %s %+v %q", c.by.name, c.Method, c.Chat, c.Message, c.Outcome, c.Error, c.Text)
	w.judgeSecrecy(c)
	w.judgePatience(c)
	w.judgeWriter(c)
	w.judgeNames(c.Call)
	if c.Error != nil && strings.Contains(c.Error.Description, oldLinkRefusal) && w.couldKnowName(c.by.event) {
		w.wrong("Telegram refused the link in %s's answer", c.by.name)
	}
	if c.Outcome != botsim.Done {
		w.callFailed[c.Chat] = time.Now()
	}
	if c.cards != "" && c.Error == nil && c.game != nil && c.game.turnShown[c.turn].IsZero() {
		c.game.turnShown[c.turn] = time.Now()
	}
	w.judgeRation(c)
	posted := w.noteOutcome(c.Call)
	if posted != nil {
		// An invitation that is declined at once is never seen in a record.
		posted.permanent = c.offersSeat && !telegram.IsGroup(c.Chat)
		c.by.posted = append(c.by.posted, posted)
		if c.game != nil {
			c.game.messages = append(c.game.messages, telegram.Ref{Chat: c.Chat, ID: c.Message})
		}
	}
	if e := c.by.event; c.cards != "" && e != nil && e.button.verb == "pick" && c.by.repaint == nil {
		c.by.repaint = c
	}
	w.ringReaders(c)
}

// judgeRation checks that a burst of texts gets only so many answers.
func (w *world) judgeRation(c *apiCall) {
	e := c.by.event
	if e == nil || e.pest == nil {
		return
	}
	if c.Method == "sendMessage" && c.Chat == e.by.ID && c.Outcome == botsim.Done {
		*e.pest++
	}
	if *e.pest > pestsAnswers {
		w.wrong("%d has had %d answers to one burst of texts", e.by.ID, *e.pest)
	}
}

// collectLateCalls must come before each call, so that the next outcome is that call's.
func (w *world) collectLateCalls() {
	for _, late := range w.telegram.TakeCalls() {
		w.trace("%s %d/%d landed late: %+v", late.Method, late.Chat, late.Message, late.Error)
		w.noteOutcome(late)
		if late.Error == nil && strings.HasPrefix(late.Method, "edit") {
			posted := w.posting(telegram.Ref{Chat: late.Chat, ID: late.Message})
			posted.buttonsCameBack = posted.buttonsRemoved
			if w.clockWasWrong.Sub(late.Time).Abs() < deliver.LeaseTime {
				posted.staleText = late.Text
			}
		}
	}
}

// oldLinkRefusal meets an answer that leads to the bot by its old name.
const oldLinkRefusal = "URL_INVALID"

// fairRefusals are the 400s that a correct bot can get.
var fairRefusals = []string{
	"not modified", "message to edit not found", "message to delete not found", "can't be deleted",
	"query is too old", "in the message to edit", "PEER_ID_INVALID", "CHAT_ADMIN_REQUIRED",
	"wrong file identifier", "user not found", "not enough rights", "CHAT_WRITE_FORBIDDEN",
	"TOPIC_CLOSED", "thread not found", "upgraded", strangeRefusal, oldLinkRefusal,
}

// noteOutcome returns the message that a call posted, if any.
func (w *world) noteOutcome(c botsim.Call) *posting {
	message := telegram.Ref{Chat: c.Chat, ID: c.Message}
	if c.Error == nil {
		if slices.Contains(outdatedNotes(), c.Text) {
			w.posting(message).buttonsRemoved = true
		}
		if !strings.HasPrefix(c.Method, "send") {
			return nil
		}
		w.posting(message).idLost = c.Outcome != botsim.Done
		return w.posting(message)
	}
	says := func(phrase string) bool { return strings.Contains(c.Error.Description, phrase) }
	if c.Error.Code == http.StatusBadRequest && !slices.ContainsFunc(fairRefusals, says) {
		w.wrong("Telegram refused %s: %s\n%s", c.Method, c.Error.Description, c.Text)
	}
	if says("can't initiate conversation") {
		w.everShut[c.Chat] = true
	}
	// The bot has another way to try after each of the two refusals that are left out here.
	deletionFailed := c.Method == "deleteMessage" && !says("can't be deleted")
	blankingFailed := slices.Contains(outdatedNotes(), c.Text) && !says("no caption")
	if (deletionFailed || blankingFailed) && c.Error.Code <= http.StatusForbidden {
		w.posting(message).undeletable = true
	}
	return nil
}

// endCall follows the reply's return to the bot, or its loss.
func (w *world) endCall(c *apiCall, heard bool) {
	asksIfGone := c.Method == "getChatMember" || c.Method == "getChat"
	if asksIfGone && (!heard || c.Error != nil) {
		c.by.askedInVain = true
	}
	switch {
	case !heard:
		w.callFailed[c.Chat] = time.Now()
		if strings.HasPrefix(c.Method, "send") {
			w.posting(telegram.Ref{Chat: c.Chat, ID: c.Message}).idLost = true
		}
	case c.game != nil && c.Error != nil && c.Error.RetryAfter > 0:
		until := c.Time.Add(time.Duration(c.Error.RetryAfter) * time.Second)
		c.by.floods = append(c.by.floods, flood{game: c.game, chat: c.Chat, until: until})
	}
}

// noteRecorded follows a game's commit.
func (w *world) noteRecorded(p *process, h *history) {
	p.read[h.item.Partition] = time.Now()
	messages := slices.Clone(h.Delivery.PendingDeletes)
	for _, message := range messages {
		w.posting(message).permanent = false
	}
	for _, shown := range h.Delivery.Shown {
		w.posting(shown.Ref).permanent = shown.Permanent
		if !shown.Permanent {
			messages = append(messages, shown.Ref)
		}
	}
	for _, message := range messages {
		if posted := w.posting(message); message.ID != 0 && !posted.recorded {
			posted.recorded = true
			h.messages = append(h.messages, message)
		}
	}
	for _, f := range p.floods {
		if f.game == h {
			f.recorded = time.Now()
			h.floods = append(h.floods, f)
		}
	}
	p.floods = slices.DeleteFunc(p.floods, func(f flood) bool { return f.game == h })
}

// judgePatience checks that a game serves the waits that it has had a chance to record.
func (w *world) judgePatience(c *apiCall) {
	if c.game == nil || time.Since(w.clockWasWrong) <= time.Hour {
		return
	}
	for _, f := range c.game.floods {
		knewOfIt := !c.knew.Before(f.recorded)
		if f.chat == c.Chat && knewOfIt && c.began.Before(f.until) {
			w.wrong("%s wrote to %d for game %s %v too soon after a 429",
				c.by.name, c.Chat, c.game.Table.ID, f.until.Sub(c.began))
		}
	}
}

// holding is a hand, spelt in marks, that a person has or had.
type holding struct {
	person      int64
	game, marks string
}

var cardMarks = strings.NewReplacer("r", "❤️", "y", "⭐", "g", "🍀", "b", "💧", "n", "🟫")

func spell(hand game.Cards) string { return cardMarks.Replace(hand.String()) }

func (w *world) noteHands(before *table.Table) {
	if !before.Dealt() {
		return
	}
	for n, seat := range before.Seats {
		w.hands[holding{seat.ID, before.ID, spell(before.Game.Hands[n])}] = time.Now()
	}
}

// holds allows for a hand that changed while the call was on its way.
func (w *world) holds(person int64, marks string) bool {
	return slices.ContainsFunc(w.watched, func(h *history) bool {
		t := &h.Table
		seat := t.Seats.Index(person)
		if seat < 0 || !t.Dealt() {
			return false
		}
		heldLately := time.Since(w.hands[holding{person, t.ID, marks}]) < time.Minute
		return spell(t.Game.Hands[seat]) == marks || heldLately
	})
}

// judgeSecrecy checks that cards are shown only to whoever holds them.
func (w *world) judgeSecrecy(c *apiCall) {
	reader := c.Chat
	if c.Method == "answerCallbackQuery" {
		reader = c.by.event.by.ID
	}
	if c.cards != "" && (c.game == nil || !w.holds(reader, c.cards)) {
		w.wrong("%d was given the buttons of a hand that is not theirs:\n%s", reader, c.Text)
	}
	for _, heading := range handHeadings() {
		for _, rest := range strings.Split(c.Text, heading)[1:] {
			if marks := strings.Fields(rest)[0]; !w.holds(reader, marks) {
				w.wrong("%d was shown a hand that is not theirs:\n%s", reader, c.Text)
			}
		}
	}
}

// inEveryLanguage gives the ways in which a message can read.
func inEveryLanguage(id string, pairs ...any) func() []string {
	return sync.OnceValue(func() (texts []string) {
		for _, l := range words.Languages() {
			texts = append(texts, l.Say(id, pairs...))
		}
		return texts
	})
}

var (
	handHeadings  = inEveryLanguage("hand.cards", "Cards", "")
	outdatedNotes = inEveryLanguage("outdated") // what replaces a message that is too old to delete
	comeBacks     = inEveryLanguage("hand.come_back")
)

// ringReaders wakes the people who have something new to act on.
func (w *world) ringReaders(c *apiCall) {
	for _, p := range w.people {
		reads := func(in *club) bool { return in.chat.ID == c.Chat }
		isTheirHand := c.game != nil && p.ID == c.Chat
		isTheirLobby := c.lobby && slices.ContainsFunc(p.clubs(), reads)
		if isTheirHand || isTheirLobby {
			p.ring()
		}
	}
}

// logWatch lets an ERROR pass only if an injected fault caused it.
type logWatch struct {
	slog.Handler // the bot needs no more of it than what follows
	w            *world
}

func (logWatch) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelError }

func (l logWatch) Handle(ctx context.Context, line slog.Record) error {
	l.w.Lock()
	defer l.w.Unlock()
	p := processOf(ctx)
	for attr := range line.Attrs {
		if attr.Key == "error" {
			l.w.judgeError(p, attr.Value.String(), ctx.Err() != nil)
		}
	}
	return nil
}

func (w *world) judgeError(p *process, text string, stopped bool) {
	w.trace("%s logs %q", p.name, text)
	for fault := range strings.Lines(text) {
		switch {
		case strings.HasPrefix(fault, "telegram: "), strings.Contains(fault, errNoPicture.Error()):
			// Telegram's refusals are judged call by call.
		case w.tooNew.partition != "" && strings.Contains(fault, w.tooNew.partition):
			p.cutOff = true
			if p.event == nil && fault == text {
				w.tooNew.reports++
			}
			if w.tooNew.reports > 1 {
				w.wrong("%s reported an unreadable game again: %s", p.name, text)
			}
		case strings.Contains(fault, errInjected.Error()), stopped && strings.HasPrefix(fault, "context "):
			p.cutOff = true
		default:
			w.wrong("%s logged an error: %s", p.name, text)
		}
	}
}
