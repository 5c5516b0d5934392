package records

import (
	"maps"
	"slices"
	"strings"
)

// lobbyTo3 turns the bench and a rematch's lineup into seats.
//
// Those on the bench sit down, so that «Два стола» still deals them in. A rematch that
// has only its own people holds seats for the rest of them. One that others have come to
// is an ordinary lobby from now on, and its own people stay invited.
func lobbyTo3(stored object) {
	seats := append(stored.list("seats"), stored.list("bench")...)
	lineup := stored.list("lineup")
	isOutsider := func(seat object) bool { return seat["level"] == nil && indexOfID(lineup, seat) < 0 }
	isReserved := len(lineup) >= 2 && !slices.ContainsFunc(seats, isOutsider)
	if isReserved {
		seats = withHeldSeats(seats, lineup, stored.list("invited"))
		stored["reserved"] = true
		stored["altered"] = stored["shrunk"]
		// A watcher who was called to it keeps the message, as anyone does whose lobby begins without them.
		delete(stored, "invited")
	}
	// Computers give way to people before a second table is begun.
	const oneTable = 4
	for n := len(seats) - 1; n >= 0 && len(seats) > oneTable; n-- {
		if seats[n]["level"] != nil {
			seats = slices.Delete(seats, n, n+1)
		}
	}
	if len(seats) > 0 {
		stored["seats"] = seats
	}
}

// withHeldSeats adds a seat for each person of a lineup who has none, and puts all in its order.
func withHeldSeats(seats, lineup, invited []object) []object {
	for _, person := range lineup {
		if person.number("id") < 0 || indexOfID(seats, person) >= 0 {
			continue
		}
		held := maps.Clone(person)
		held["held"] = true
		if n := indexOfID(invited, person); n >= 0 {
			maps.Copy(held, invited[n]) // which has their language and zone
		}
		seats = append(seats, held)
	}
	slices.SortStableFunc(seats, func(a, b object) int { return indexOfID(lineup, a) - indexOfID(lineup, b) })
	return seats
}

func indexOfID(people []object, person object) int {
	return slices.IndexFunc(people, func(other object) bool { return other["id"] == person["id"] })
}

// invitationsTo3 renames their slots: an invitation is now the message that becomes its reader's hand.
func invitationsTo3(ledger object) {
	shown := ledger.at("shown")
	for _, name := range slices.Collect(maps.Keys(shown)) {
		if person, isInvitation := strings.CutPrefix(name, "invite/"); isInvitation && shown["hand/"+person] == nil {
			shown.at(name)["keep"] = true
			shown["hand/"+person] = shown[name]
			delete(shown, name)
		}
	}
}

// waitingTo2 turns each seat that was kept in the next lobby into a call to it.
func waitingTo2(record object) error {
	called := record.list("called")
	for _, guest := range record.list("reserved") {
		if indexOfID(called, guest) < 0 {
			delete(guest, "name") // a call shows none
			delete(guest, "surname")
			called = append(called, guest)
		}
	}
	record["called"] = called
	return nil
}
