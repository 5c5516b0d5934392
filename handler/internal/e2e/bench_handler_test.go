package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/input"
)

// lastCall returns the last call of a kind that an update made, and how long after
// the update's arrival Telegram had carried it out.
func (u usage) lastCall(b *testing.B, what string, matches func(botsim.Call) bool) (botsim.Call, time.Duration) {
	for _, call := range slices.Backward(u.calls) {
		if matches(call) {
			return call, call.Time.Sub(u.began) + callTime
		}
	}
	b.Fatalf("a move made no call for %s: %v", what, u.calls)
	return botsim.Call{}, 0
}

func isTapAnswer(c botsim.Call) bool { return c.Method == "answerCallbackQuery" }

func isGroupWrite(c botsim.Call) bool {
	return c.Chat < 0 && (strings.HasPrefix(c.Method, "send") || strings.HasPrefix(c.Method, "edit"))
}

// BenchmarkMove times what players wait for after a move.
func BenchmarkMove(b *testing.B) {
	m := measureGames(b, 6)
	var answers, hands, tables, done []time.Duration
	handsBehindAnUpload := 0
	for _, move := range m.only(input.Move) {
		done = append(done, move.took)
		_, answer := move.lastCall(b, "the tap's answer", isTapAnswer)
		answers = append(answers, answer)
		_, table := move.lastCall(b, "the group's table", isGroupWrite) // a story comes before the table
		tables = append(tables, table)
		if move.nextPlayer == 0 {
			continue
		}
		isHand := func(c botsim.Call) bool { return c.Chat == move.nextPlayer && c.Method == "sendPhoto" }
		call, hand := move.lastCall(b, "the next hand", isHand)
		hands = append(hands, hand)
		if !call.Uploaded { // it went by the file id that another chat's upload had brought
			handsBehindAnUpload++
		}
	}
	uploadedKB := m.perMove(func(u usage) float64 { return float64(u.sentBytes) / 1000 })

	figure("measured", "the tap's answer:    %s", spread(answers))
	figure("", "the next hand:       %s", spread(hands))
	figure("", "the group's table:   %s", spread(tables))
	figure("", "the handler is done: %s", spread(done))
	figure("", "%.0f KB uploaded for a move, over %d moves", uploadedKB, len(done))
	target(b, percentile(answers, 99) < 2*callTime, "the tap is answered after one call: p99 under two calls' time")
	target(b, handsBehindAnUpload == 0, "the next player's hand never waits for another chat's upload")
	target(b, uploadedKB <= 110, "at most 110 KB uploaded for a move")
}

func BenchmarkSize(b *testing.B) {
	m := newMeter(b, 0)
	m.playGames(12)
	var sizes []int
	for _, u := range m.updates {
		sizes = append(sizes, u.gameSizes...)
	}
	figure("measured", "median %d bytes, most %d, over %d writes of real games",
		median(sizes), slices.Max(sizes), len(sizes))
	target(b, median(sizes) <= 2048, "a median of at most 2 KB")
}
