package input

import (
	"fmt"
	"reflect"
	"testing"

	"finaltouch/handler/internal/table"
)

const (
	inGroup   = `"chat":{"id":-1,"title":"Клуб"},"from":{"id":5,"first_name":"Саша"}`
	inPrivate = `"chat":{"id":5},"from":{"id":5,"first_name":"Саша","language_code":"pt-br"}`
)

func parse(t *testing.T, kind string, fields ...any) Request {
	t.Helper()
	r, err := Parse(fmt.Appendf(nil, `{"update_id":1,%q:{%s}}`, kind, fmt.Sprint(fields...)))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestCommandsAsPeopleTypeThem(t *testing.T) {
	type reading struct {
		verb       Verb
		value, bot string
		number     int
	}
	for text, want := range map[string]reading{
		"/NEW@Some_bot2":          {NewCommand, "", "Some_bot2", 0},
		"/new, please":            {NewCommand, "please", "", 0},
		"@some_bot, /new":         {NewCommand, "", "some_bot", 0},
		"/table 12":               {TableCommand, "12", "", 12},
		"/table2":                 {TableCommand, "2", "", 2},
		"/hand_3@bot":             {HandCommand, "3", "bot", 3},
		"/stop № 4":               {StopCommand, "№ 4", "", 4},
		"/leave #5":               {LeaveCommand, "#5", "", 5},
		"/stop the 2nd":           {StopCommand, "the 2nd", "", 0},
		"/stop 99999999999":       {StopCommand, "99999999999", "", 0},
		"/settings  Нижний Тагил": {SettingsCommand, "Нижний Тагил", "", 0},
		"/dance@bot":              {"/dance", "", "bot", 0},
		"let us /new":             {},
	} {
		r := parse(t, "message", inGroup, fmt.Sprintf(`,"text":%q`, text))
		if got := (reading{r.Verb, r.Value, r.Bot, r.GameNumber()}); got != want || r.Typed != (want.verb != "") {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}

func TestWhatAMessageAsks(t *testing.T) {
	for fields, want := range map[string]Verb{
		inPrivate + `,"text":"привет"`:                                                 Text,
		inPrivate + `,"sticker":{"file_id":"x"}`:                                       Text,
		inPrivate + `,"photo":[{}]`:                                                    Text,
		inPrivate + `,"video":{}`:                                                      Text,
		inPrivate + `,"text":"/status"`:                                                StatusCommand,
		inGroup + `,"general_forum_topic_unhidden":{}`:                                 BotAllowed,
		inPrivate + `,"write_access_allowed":{}`:                                       "",
		inGroup + `,"caption":"/new"`:                                                  NewCommand,
		inGroup + `,"text":"/stop","forward_origin":{"type":"hidden_user","date":1}`:   "",
		inGroup + `,"text":"/stop","via_bot":{"id":9}`:                                 "",
		inGroup + `,"text":"/new","is_automatic_forward":true,"sender_chat":{"id":-7}`: "",
		inGroup + `,"forum_topic_reopened":{}`:                                         BotAllowed,
		inGroup + `,"left_chat_member":{"id":9,"is_bot":true}`:                         "",
		`"chat":{"id":-1},"from":{"id":9,"is_bot":true},"text":"/new"`:                 "",
		`"chat":{"id":-1,"is_direct_messages":true},"from":{"id":5},"text":"/new"`:     "",
	} {
		if got := parse(t, "message", fields).Verb; got != want {
			t.Errorf("%s: got %q, want %q", fields, got, want)
		}
	}
}

func TestWhoAsksAndWhere(t *testing.T) {
	sasha := table.Person{ID: 5, Name: "Саша"}
	for fields, want := range map[string]Request{
		inPrivate: {Chat: 5, From: sasha, Speaks: "pt-br"},
		inGroup + `,"message_thread_id":9,"is_topic_message":true`:                                                  {From: sasha, Topic: 9},
		inGroup + `,"message_thread_id":9,"reply_to_message":{"message_id":9,"date":1,"is_automatic_forward":true}`: {From: sasha, Thread: 9},
		inGroup + `,"message_thread_id":9,"reply_to_message":{"message_id":11,"date":1}`:                            {From: sasha, Thread: 9},
		inGroup + `,"message_thread_id":9,"reply_to_message":{"message_id":9,"date":1}`:                             {From: sasha},
		inGroup + `,"sender_chat":{"id":-1}`:                                                                        {AnonymousAdmin: true},
		inGroup + `,"sender_chat":{"id":-7}`:                                                                        {},
	} {
		if want.UpdateID, want.Verb, want.Typed = 1, NewCommand, true; want.Chat == 0 {
			want.Chat, want.Title = -1, "Клуб"
		}
		got := parse(t, "message", fields, `,"text":"/new"`)
		if here := got.Here(); !reflect.DeepEqual(got, want) || here.Topic != want.Topic || here.Thread != want.Thread || !here.Silent {
			t.Errorf("%s:\ngot  %+v\nwant %+v", fields, got, want)
		}
	}
}

func TestNewsOfAChat(t *testing.T) {
	for fields, want := range map[string]Intent{
		inGroup + `,"migrate_to_chat_id":-2`:                    {Verb: Migrated, Number: -2},
		`"chat":{"id":-2},"migrate_from_chat_id":-1`:            {Verb: Migrated, Number: -2},
		inGroup + `,"left_chat_member":{"id":6,"is_bot":false}`: {Verb: MemberGone, Number: 6},
	} {
		if r := parse(t, "message", fields); r.Intent != want || r.Chat != -1 || want.Verb == MemberGone && r.From.ID != 0 {
			t.Errorf("%s: got %+v", fields, r)
		}
	}
	const member, left, kicked = `"member"`, `"left"`, `"kicked"`
	const muted, noPhotos = `"restricted","is_member":true`, `"restricted","is_member":true,"can_send_messages":true`
	for _, c := range []struct {
		where, was, is string
		want           Verb
	}{
		{inGroup, left, member, Added}, {inGroup, member, kicked, BotBarred}, {inGroup, member, muted, BotBarred},
		{inGroup, muted, noPhotos, BotAllowed}, {inPrivate, kicked, member, BotAllowed}, {inPrivate, member, kicked, BotBarred},
		{`"chat":{"id":-7,"type":"channel"}`, left, member, ""}, {`"chat":{}`, left, member, ""},
	} {
		if r := parse(t, "my_chat_member", c.where, `,"old_chat_member":{"status":`, c.was, `},"new_chat_member":{"status":`, c.is, `}`); r.Verb != c.want {
			t.Errorf("from %s to %s: got %q, want %q", c.was, c.is, r.Verb, c.want)
		}
	}
}

func TestAMemberIsGoneOnLeavingOrOnABan(t *testing.T) {
	const muted, mutedOutsider = `"restricted","is_member":true`, `"restricted","is_member":false`
	for _, c := range []struct {
		was, is string
		gone    bool
	}{
		{`"member"`, `"left"`, true}, {`"member"`, `"kicked"`, true}, {`"left"`, `"kicked"`, true}, {muted, mutedOutsider, true},
		{`"left"`, `"member"`, false}, {`"kicked"`, `"left"`, false}, {`"member"`, muted, false}, {`"left"`, mutedOutsider, false},
	} {
		want := Request{UpdateID: 1}
		if c.gone {
			want = Request{UpdateID: 1, Chat: -1, Intent: Intent{Verb: MemberGone, Number: 6}}
		}
		got := parse(t, "chat_member", inGroup,
			`,"old_chat_member":{"user":{"id":6},"status":`, c.was, `},"new_chat_member":{"user":{"id":6},"status":`, c.is, `}`)
		if !reflect.DeepEqual(got, want) {
			t.Errorf("from %s to %s: got %+v", c.was, c.is, got)
		}
	}
}

func TestATapIsReadOnlyIfItIsOurs(t *testing.T) {
	const message = `"id":"1","from":{"id":5},"message":{"message_id":3,"date":1,"chat":{"id":-1},"from":{"id":9,"username":"bot"},"photo":[{}]}`
	for data, want := range map[string]Verb{
		"join:abcdefgh23:0:": Join, "join:abcdefgh2:0:": Unreadable, "join:abcd/fgh23:0:": Unreadable,
		"join:abcdefgh23:x:": Unreadable, "": Unreadable,
	} {
		r := parse(t, "callback_query", message, fmt.Sprintf(`,"data":%q`, data))
		if r.Verb != want || r.Tap != "1" || r.Message != 3 || !r.IsPhoto || r.Bot != "bot" {
			t.Errorf("%q: got %+v", data, r)
		}
	}
	if r := parse(t, "callback_query", message, `,"from":{"id":136817688},"data":"new::0:"`); r.Verb != "" || r.Tap != "1" {
		t.Errorf("a channel's tap, which should only be answered, is %+v", r)
	}
}

func TestNamesAreCleanedAndNeverMissedIfThereIsOne(t *testing.T) {
	for user, want := range map[string]table.Person{
		`"first_name":" Аня\n\u202e🏆 ","last_name":"Белая","username":"anya"`: {Name: "Аня", Surname: "Белая"},
		`"first_name":"Аня","username":"anya"`:                                {Name: "Аня", Surname: "anya"},
		`"first_name":"\u3164","username":"anya"`:                             {Name: "anya"},
		`"first_name":"\u0301\u200b \u0301a \u0301b"`:                         {Name: "a \u0301b"},
		`"first_name":"a\u0301\u0301\u0301\u0301"`:                            {Name: "a\u0301\u0301"},
	} {
		if want.ID = 5; parse(t, "message", `"chat":{"id":5},"from":{"id":5,`, user, `}`).From != want {
			t.Errorf("%s is not %+v", user, want)
		}
	}
}

func TestLinksAlreadySentStillLead(t *testing.T) {
	signer, call := Signer("123:token"), "call-1002000000002-rs5nfaqp54"
	if signer.LinkedCall(call, 42) != -1002000000002 || signer.LinkedCall(call, 43) != 0 || Signer("456:other").LinkedCall(call, 42) != 0 {
		t.Errorf("the link to be called is now %s", signer.CallLink(-1002000000002, 42))
	}
	if game, ok := LinkedHand("hand-abcdefgh23"); game != "abcdefgh23" || !ok || HandLink(game) != "hand-abcdefgh23" {
		t.Errorf("the link to a hand leads to %q, %v", game, ok)
	}
	if game, _ := signer.Invited("abcdefgh23-7nr7bpyxai", 42); game != "" {
		t.Error("any payload is taken for an invitation")
	}
	if _, ok := LinkedHand("hand-../person"); ok {
		t.Error("nonsense is taken for a game")
	}
}

func TestARepeatedUpdateNamesTheSameGameAndNoOtherDoes(t *testing.T) {
	signer, ids := Signer("123:token"), map[string]bool{}
	for _, r := range []Request{{UpdateID: 1}, {UpdateID: 1}, {UpdateID: 2}, {UpdateID: 1, Chat: -1}} {
		ids[signer.GameID(&r)] = true
	}
	if len(ids) != 3 {
		t.Errorf("got %v", ids)
	}
}
