package game

// MaxMoves is the most legal moves that a hand can have: every non-empty
// subset of five different cards.
const MaxMoves = 1<<HandSize - 1

// Move is an improvement with one or more cards, or a smear with one.
type Move struct {
	Cards Cards
	Smear bool
}

// NewMove returns the move that lays some cards on a painting: an improvement if
// the painting lacks them, and otherwise a smear. It does not check that the move is legal.
func NewMove(cards, lacks Cards) Move {
	return Move{Cards: cards, Smear: !lacks.Contains(cards)}
}

// LegalMoves returns the moves that a hand can make on a painting, improvements first.
func LegalMoves(hand, lacks Cards) []Move { return appendMoves(nil, hand, lacks) }

// appendMoves is the one list of legal moves: improvements first, then smears.
//
// The improvements are built colour by colour. Each number of a colour's useful cards makes a
// move alone, and another when joined to each improvement made of the earlier colours.
func appendMoves(moves []Move, hand, lacks Cards) []Move {
	first := len(moves)
	for colour := range Colours {
		before := len(moves)
		for n := range min(hand[colour], lacks[colour]) {
			var alone Move
			alone.Cards[colour] = n + 1
			moves = append(moves, alone)
			for _, joined := range moves[first:before] {
				joined.Cards[colour] = n + 1
				moves = append(moves, joined)
			}
		}
	}
	for colour := range Colours {
		if hand[colour] > 0 && lacks[colour] == 0 {
			moves = append(moves, Move{Cards: Card(colour), Smear: true})
		}
	}
	return moves
}

// Event is a move that was made, with the position that everyone saw before it.
type Event struct {
	Move
	Seat     int
	Painting Masterpiece
	Lacks    Cards
	Smeared  int // the number of smears
}

// Finished reports whether the move laid the painting's last stroke.
func (e Event) Finished() bool { return !e.Smear && e.Cards == e.Lacks }

// Ruined reports whether the move was the painting's third smear.
func (e Event) Ruined() bool { return e.Smear && e.Smeared == RuinousSmears-1 }

// EndedRound reports whether the painting left the easel with this move.
func (e Event) EndedRound() bool { return e.Finished() || e.Ruined() }
