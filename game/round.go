package game

// Round is a painting that has left the easel.
type Round struct {
	Event                 // the move that sold or ruined it
	Money [MaxPlayers]int // by seat, once it was paid for
}
