package e2e

import (
	"fmt"
	"testing"
	"time"

	"finaltouch/handler/internal/input"
)

const (
	sweepsAMonth    = 30 * 24 * 60
	emptyQueryUnits = 0.5
	// coreGB is the memory at which Lambda gives a whole core. All the time is billed
	// as if it were CPU, so at 512 MB a second measured is 3.5 billed, of half a GB each.
	coreGB = 1769.0 / 1024
)

// charges are us-east-1's list prices, and what is free each month.
var charges = []struct {
	name        string
	price, free float64
	amount      func(usage) float64
}{
	{"requests", 0.20 / 1e6, 1e6, func(usage) float64 { return 1 }},
	{"GB-seconds", 0.0000133334, 400_000, func(u usage) float64 { return u.Done.Seconds() * coreGB }},
	{"read units", 0.125 / 1e6, 0, func(u usage) float64 { return u.ReadUnits }},
	{"write units", 0.625 / 1e6, 0, func(u usage) float64 { return u.WriteUnits + u.IndexUnits }},
	{"GB of logs", 0.50, 0, func(u usage) float64 { return float64(u.LogBytes) / (1 << 30) }},
	{"GB sent", 0.09, 100, func(u usage) float64 { return float64(u.sentBytes) / (1 << 30) }},
}

func BenchmarkCost(b *testing.B) {
	const games, gamesAMonth = 12, 30
	now, then := compare(b, games)
	aGame := func(m *meter, verb input.Verb) float64 { return float64(len(m.only(verb))) / games }
	beside("a game", "%.0f moves", aGame(now, input.Move), aGame(then, input.Move))
	beside("", "%.0f picks", aGame(now, input.Pick), aGame(then, input.Pick))
	aMove := func(name, format string, value func(usage) float64) {
		beside(name, format, now.perMove(value), then.perMove(value))
	}
	aMove("a move", "%.1f Telegram calls", func(u usage) float64 { return float64(len(u.calls)) })
	aMove("", "%.1f write units for the table", func(u usage) float64 { return u.WriteUnits })
	aMove("", "%.1f for the index", func(u usage) float64 { return u.IndexUnits })

	now.bill("no games", 0)
	now.bill("one group, a game a day", gamesAMonth*aGame(now, input.Move))
	listed := now.bill("a million moves", 1e6)
	then.bill("a million moves on the earlier release", 1e6)
	target(b, listed <= 20, "at most $20 for a million moves, at list prices")
}

// bill prints what a month with so many moves costs, and returns its total at list prices.
func (m *meter) bill(name string, moves float64) (allListed float64) {
	var idle []time.Duration
	for range 100 {
		idle = append(idle, m.measure(nil).Done)
	}
	sweep := usage{Done: percentile(idle, 50), ReadUnits: emptyQueryUnits}

	figure("a month", "%s: amount, list price, price after the free tier", name)
	var allPaid float64
	for _, c := range charges {
		amount := moves*m.perMove(c.amount) + sweepsAMonth*c.amount(sweep)
		listed, paid := amount*c.price, max(0, amount-c.free)*c.price
		allListed, allPaid = allListed+listed, allPaid+paid
		figure("", "%-12s %12.2f %9s %9s", c.name, amount, dollars(listed), dollars(paid))
	}
	figure("", "%-25s %9s %9s", "total", dollars(allListed), dollars(allPaid))
	return allListed
}

func dollars(amount float64) string { return fmt.Sprintf("$%.3f", amount) }
