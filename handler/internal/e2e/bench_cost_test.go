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
	{"GB-seconds", 0.0000133334, 400_000, func(u usage) float64 { return u.took.Seconds() * coreGB }},
	{"read units", 0.125 / 1e6, 0, func(u usage) float64 { return u.readUnits }},
	{"write units", 0.625 / 1e6, 0, func(u usage) float64 { return u.writeUnits + u.indexUnits }},
	{"GB of logs", 0.50, 0, func(u usage) float64 { return float64(u.logBytes) / (1 << 30) }},
	{"GB sent", 0.09, 100, func(u usage) float64 { return float64(u.sentBytes) / (1 << 30) }},
}

func BenchmarkCost(b *testing.B) {
	const (
		games       = 12
		gamesAMonth = 30
	)
	m := measureGames(b, games)
	movesAGame := float64(len(m.only(input.Move))) / games
	picksAGame := float64(len(m.only(input.Pick))) / games
	figure("a game", "%.0f moves, %.0f picks", movesAGame, picksAGame)
	figure("a move", "%.1f Telegram calls", m.perMove(func(u usage) float64 { return float64(len(u.calls)) }))
	figure("", "%.1f write units for the table", m.perMove(func(u usage) float64 { return u.writeUnits }))
	figure("", "%.1f for the index", m.perMove(func(u usage) float64 { return u.indexUnits }))

	m.bill("no games", 0)
	m.bill("one group, a game a day", gamesAMonth*movesAGame)
	total := m.bill("a million moves", 1e6)
	target(b, total <= 22, "at most $22 for a million moves, at list prices")
}

// bill prints what a month with so many moves costs, and returns its total at list prices.
func (m *meter) bill(name string, moves float64) float64 {
	var idleSweeps []time.Duration
	for range 100 {
		idleSweeps = append(idleSweeps, m.sweep().took)
	}
	sweep := usage{took: median(idleSweeps), readUnits: emptyQueryUnits}

	figure("a month", "%s: amount, list price, price after the free tier", name)
	var totalListed, totalPaid float64
	for _, c := range charges {
		amount := moves*m.perMove(c.amount) + sweepsAMonth*c.amount(sweep)
		listed := amount * c.price
		paid := max(0, amount-c.free) * c.price
		totalListed += listed
		totalPaid += paid
		figure("", "%-12s %12.2f %9s %9s", c.name, amount, dollars(listed), dollars(paid))
	}
	figure("", "%-25s %9s %9s", "total", dollars(totalListed), dollars(totalPaid))
	return totalListed
}

func dollars(amount float64) string { return fmt.Sprintf("$%.3f", amount) }
