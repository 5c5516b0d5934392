package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Parse reads a position in the one-line notation that [State.String] writes:
//
//	hands=rrybb/ggnnn painting=scream lacks=rrb smears=gn next=mona money=4/0
//
// Cards are spelled as in [Cards.String], and a slash separates the seats. Only
// hands, painting and next are required. Without lacks the painting is bare, and
// the cards that are not mentioned are in the pile. The other fields are seat,
// turn, discards, finished, ruined, won, random, history and goal.
func Parse(text string) (State, error) {
	f := fields{values: map[string]string{}}
	for field := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(field, "=")
		if _, repeated := f.values[name]; repeated {
			return State{}, fmt.Errorf("field %q is given twice", name)
		}
		f.values[name] = value
	}

	var s State
	s.Players = strings.Count(f.values["hands"], "/") + 1
	read(&f, "hands", &s.Hands, bySeat(s.Players, ParseCards))
	if f.values["painting"] == "" || f.values["next"] == "" {
		return State{}, errors.New("a position needs hands, painting and next")
	}
	read(&f, "painting", &s.Painting, parseMasterpiece)
	read(&f, "next", &s.Next, parseMasterpiece)
	s.Lacks = s.Painting.Needs()
	read(&f, "lacks", &s.Lacks, ParseCards)
	s.Smeared = len(f.values["smears"])
	read(&f, "smears", &s.Smears, parseSmears)
	read(&f, "money", &s.Money, bySeat(s.Players, parseCount))
	read(&f, "seat", &s.Seat, parseCount)
	read(&f, "turn", &s.Turn, parseCount)
	read(&f, "discards", &s.Discards, ParseCards)
	read(&f, "finished", &s.Finished, bySeat(s.Players, parseCollection))
	read(&f, "ruined", &s.Ruined, bySeat(s.Players, parseCollection))
	read(&f, "won", &s.Won, bySeat(s.Players, strconv.ParseBool))
	read(&f, "random", &s.Random, parseRandom)
	read(&f, "goal", &s.short, parseGoal)
	var history []Event
	read(&f, "history", &history, parseHistory)
	for _, name := range slices.Sorted(maps.Keys(f.values)) {
		f.err = errors.Join(f.err, fmt.Errorf("unknown field %q", name))
	}
	if f.err != nil {
		return State{}, f.err
	}

	for _, event := range history {
		s.remember(event)
	}
	s.Pile = s.faceDown()
	for _, hand := range s.Hands {
		s.Pile = s.Pile.Minus(hand)
	}
	if err := s.check(); err != nil {
		return State{}, err
	}
	return s, nil
}

// check refuses a position from which play could not go on by the rules.
func (s *State) check() error {
	cards := s.Pile.Plus(s.Discards).Plus(s.laidCards())
	for _, hand := range s.Hands[:s.Players] {
		if hand.Count() != HandSize {
			return fmt.Errorf("a hand holds %d cards, not %d", HandSize, hand.Count())
		}
		cards = cards.Plus(hand)
	}
	fromNoSeat := func(e Event) bool { return e.Seat >= s.Players }
	switch {
	case s.Players < MinPlayers:
		return errors.New("too few hands")
	case s.Seat >= s.Players || slices.ContainsFunc(s.History(), fromNoSeat):
		return errors.New("no such seat")
	case slices.Max(cards[:]) > cardsPerColour:
		return fmt.Errorf("a colour has only %d cards", cardsPerColour)
	case !s.Painting.Needs().Contains(s.Lacks):
		return fmt.Errorf("%s cannot lack %s", s.Painting, s.Lacks)
	case !s.Over() && (s.Lacks.Count() == 0 || s.Smeared == RuinousSmears):
		return errors.New("the painting's round has ended")
	case !s.Over() && slices.Max(s.Money[:]) >= s.Goal():
		return fmt.Errorf("a side has $%d, but no one has won", s.Goal())
	case s.Players == MaxPlayers && !slices.Equal(s.Money[:2], s.Money[2:]):
		return errors.New("teammates share their money")
	}
	return nil
}

// String writes the game, secrets included, in the notation of [Parse].
func (s State) String() string {
	var smears strings.Builder
	for _, colour := range s.Smears[:s.Smeared] {
		smears.WriteByte(letters[colour])
	}
	text := strings.Join([]string{
		"hands=" + slashed(s.Hands[:s.Players]),
		"painting=" + s.Painting.String(),
		"lacks=" + s.Lacks.String(),
		"smears=" + smears.String(),
		"next=" + s.Next.String(),
		"money=" + slashed(s.Money[:s.Players]),
		"seat=" + strconv.Itoa(s.Seat),
		"turn=" + strconv.Itoa(s.Turn),
		"discards=" + s.Discards.String(),
		"finished=" + slashed(s.Finished[:s.Players]),
		"ruined=" + slashed(s.Ruined[:s.Players]),
		"won=" + slashed(s.Won[:s.Players]),
		"random=" + strconv.FormatUint(s.Random, 10),
		"history=" + spellHistory(s.History()),
	}, " ")
	if s.short {
		text += fmt.Sprint(" goal=", ShortGoal)
	}
	return text
}

// MarshalText writes the game as [State.String] does.
func (s State) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the game as [Parse] does.
func (s *State) UnmarshalText(text []byte) (err error) {
	*s, err = Parse(string(text))
	return err
}

func slashed[T any](bySeat []T) string {
	parts := make([]string, len(bySeat))
	for seat, value := range bySeat {
		parts[seat] = fmt.Sprint(value)
	}
	return strings.Join(parts, "/")
}

// fields holds the fields of a position that are still to be read.
type fields struct {
	values map[string]string
	err    error
}

// read parses one field, if it is given, and removes it from those still to be read.
func read[T any](f *fields, name string, into *T, parse func(string) (T, error)) {
	text, given := f.values[name]
	if !given {
		return
	}
	delete(f.values, name)
	value, err := parse(text)
	if err != nil {
		f.err = errors.Join(f.err, fmt.Errorf("%s: %w", name, err))
		return
	}
	*into = value
}

// bySeat turns a parser of one value into a parser of one for each seat, with slashes between.
func bySeat[T any](players int, parse func(string) (T, error)) func(string) ([MaxPlayers]T, error) {
	return func(text string) (values [MaxPlayers]T, err error) {
		parts := strings.Split(text, "/")
		if len(parts) != players || players > MaxPlayers {
			return values, fmt.Errorf("want one value for each of up to %d seats", MaxPlayers)
		}
		for seat, part := range parts {
			values[seat], err = parse(part)
			if err != nil {
				return values, err
			}
		}
		return values, nil
	}
}

func parseCount(text string) (int, error) {
	n, err := strconv.ParseUint(text, 10, 16)
	return int(n), err
}

func parseRandom(text string) (uint64, error) { return strconv.ParseUint(text, 10, 64) }

func parseGoal(text string) (short bool, err error) {
	goal, err := parseCount(text)
	if err != nil {
		return false, err
	}
	return isShort(goal)
}

func parseSmears(text string) (smears [RuinousSmears]Colour, err error) {
	_, err = ParseCards(text) // only to check the letters, since a set of cards has no order
	if err != nil || len(text) > RuinousSmears {
		return smears, fmt.Errorf("want at most %d of the letters %s", RuinousSmears, letters)
	}
	for i, letter := range text {
		smears[i] = Colour(strings.IndexRune(letters, letter))
	}
	return smears, nil
}
