package input

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestAnInvitationAlreadySentStillInvites(t *testing.T) {
	signer, sent := Signer("123:token"), "join-abcdefgh23-7nr7bpyxai"
	if game, theirs := signer.Invited(sent, 42); game != "abcdefgh23" || !theirs {
		t.Errorf("got %q, %v; the invitation is now %s", game, theirs, signer.Invitation("abcdefgh23", 42))
	}
	if _, theirs := signer.Invited(sent, 43); theirs {
		t.Error("it invites someone else")
	}
	if _, theirs := Signer("456:other").Invited(sent, 42); theirs {
		t.Error("it invites to another bot")
	}
}

func FuzzCommand(f *testing.F) {
	for _, text := range []string{"/new", "/NEW@Bot  x", "/start join-a-b", "/", "/@", " /new", "new", "/игра", "/added"} {
		f.Add(text, true)
	}
	f.Fuzz(func(t *testing.T, text string, inGroup bool) {
		r := Request{Chat: 1}
		if inGroup {
			r.Chat = -1
		}
		r.readCommand(text)
		if r.Verb != "" && (!strings.HasPrefix(string(r.Verb), "/") || !strings.Contains(text, "/")) || r.GameID != "" {
			t.Errorf("read %+v", r)
		}
	})
}

func FuzzStartPayload(f *testing.F) {
	signer := Signer("123:token")
	for _, payload := range []string{signer.Invitation("abcdefgh23", 42), signer.Invitation("abcdefgh23", 7), "join-", "join-abcdefgh23", "play"} {
		f.Add(payload)
	}
	f.Fuzz(func(t *testing.T, payload string) {
		game, theirs := signer.Invited(payload, 42)
		if game != "" && !isGameID(game) || theirs != (payload == signer.Invitation(game, 42) && game != "") {
			t.Errorf("read %q, %v", game, theirs)
		}
	})
}

func FuzzUpdate(f *testing.F) {
	for _, body := range []string{
		`{"update_id":1,"message":{"chat":{"id":-1},"from":{"id":5},"text":"/new"}}`,
		`{"update_id":1,"message":{"chat":{"id":-1},"sender_chat":{"id":-1},"from":{"id":1087968824},"text":"/new"}}`,
		`{"update_id":1,"message":{"chat":{"id":5},"text":"/new"}}`,
		`{"update_id":1,"callback_query":{"id":"1","from":{"id":5},"inline_message_id":"x","data":"new::0:"}}`,
		`{"update_id":1,"callback_query":{"id":"1","from":{"id":136817688},"message":{"date":0,"chat":{"id":-1}},"data":"new::0:"}}`,
		`{"update_id":1,"my_chat_member":{"chat":{"id":5},"old_chat_member":{"status":"member"},"new_chat_member":{"status":"kicked"}}}`,
	} {
		f.Add([]byte(body))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		r, _ := Parse(body)
		if r.From.ID < 0 || slices.Contains(placeholderUsers, r.From.ID) || r.Verb != "" && r.Chat == 0 {
			t.Errorf("read %+v", r)
		}
	})
}

func FuzzName(f *testing.F) {
	for _, name := range []string{"Аня <3", "\u3164", "\u202eabc", " a\n\u200b b ", strings.Repeat(`"`, 99), strings.Repeat("🦊", 99), "\xff", "\u0301a"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		got := clean(name, maxName)
		var stored strings.Builder
		encoder := json.NewEncoder(&stored)
		encoder.SetEscapeHTML(false)
		hidden := func(r rune) bool { return r != joiner && !unicode.IsGraphic(r) || strings.ContainsRune(unwanted, r) }
		if encoder.Encode(got) != nil || stored.Len() > maxName+len("\"\"\n") || !utf8.ValidString(got) ||
			strings.ContainsFunc(got, hidden) || got != strings.TrimSpace(got) {
			t.Errorf("cleaned to %q", got)
		}
	})
}
