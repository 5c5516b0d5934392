package input

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"strconv"
	"strings"
)

const (
	codeLength = 10 // of 5 bits each
	alphabet   = "abcdefghijklmnopqrstuvwxyz234567"

	invitationPrefix = "join-"
	handPrefix       = "hand-"
	friendsPrefix    = "play-"
	callPrefix       = "call"
)

// Signer makes codes that no one can guess without its secret, the bot's token.
type Signer []byte

func (s Signer) sign(parts ...any) string {
	mac := hmac.New(sha256.New, s)
	_, _ = fmt.Fprintln(mac, parts...) // a hash takes every write
	code := base32.NewEncoding(alphabet).EncodeToString(mac.Sum(nil))
	return code[:codeLength]
}

// GameID names the game that a request opens. A repeated update gets the same
// name, and so cannot open a second.
func (s Signer) GameID(r *Request) string {
	return s.sign("game", r.UpdateID, r.Chat, r.From.ID, r.Tap)
}

func isGameID(text string) bool {
	return len(text) == codeLength && strings.Trim(text, alphabet) == ""
}

// Invitation returns the deep link's payload that seats this user, and no other, in a game.
func (s Signer) Invitation(game string, user int64) string {
	return invitationPrefix + game + "-" + s.sign("join", game, user)
}

// Invited returns the game that a payload invites to, if any, and whether the
// invitation is this user's.
func (s Signer) Invited(payload string, user int64) (game string, theirs bool) {
	rest, isInvitation := strings.CutPrefix(payload, invitationPrefix)
	game, _, _ = strings.Cut(rest, "-")
	if !isInvitation || !isGameID(game) {
		return "", false
	}
	return game, hmac.Equal([]byte(payload), []byte(s.Invitation(game, user)))
}

// HandLink returns the deep link's payload that brings a player their hand in a game.
// It needs no signature, since it shows nothing to anyone else.
func HandLink(game string) string { return handPrefix + game }

// LinkedHand returns the game whose hand a payload asks for, if any.
func LinkedHand(payload string) (game string, ok bool) { return gameAfter(handPrefix, payload) }

// FriendsLink returns the deep link's payload that seats anyone in a game by link.
// It needs no signature: a game's id cannot be guessed, and only its own people see it.
func FriendsLink(game string) string { return friendsPrefix + game }

// LinkedFriends returns the game that a payload is the [FriendsLink] of, if any.
func LinkedFriends(payload string) (game string, ok bool) { return gameAfter(friendsPrefix, payload) }

// gameAfter reads a payload that is a prefix and then a game's id.
func gameAfter(prefix, payload string) (game string, ok bool) {
	game, ok = strings.CutPrefix(payload, prefix)
	return game, ok && isGameID(game)
}

// CallLink returns the deep link's payload by which this user, and no other, asks to
// be called to a group's next lobby.
func (s Signer) CallLink(group, user int64) string {
	return fmt.Sprint(callPrefix, group, "-", s.sign("call", group, user))
}

// LinkedCall returns the group that a payload is this user's [Signer.CallLink] for, or 0.
func (s Signer) LinkedCall(payload string, user int64) int64 {
	// A group's id is negative, so the first hyphen of "call-123-code" is its minus sign.
	rest := strings.TrimPrefix(payload, callPrefix+"-")
	digits, _, _ := strings.Cut(rest, "-")
	group, err := strconv.ParseInt("-"+digits, 10, 64)
	if err != nil || !hmac.Equal([]byte(payload), []byte(s.CallLink(group, user))) {
		return 0
	}
	return group
}
