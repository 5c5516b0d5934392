package feature

import (
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
)

// These read a button's data as an action on its table.

// always is for an action that takes nothing from the data.
func always(action table.Action) func(input.Intent) table.Action {
	return func(input.Intent) table.Action { return action }
}

func startOnTerms(i input.Intent) table.Action { return table.Start{Terms: i.Value} }

func hire(i input.Intent) table.Action {
	return table.Hire{Number: int(i.Number), Level: table.Levels[0]}
}

func setLevel(i input.Intent) table.Action {
	return table.SetLevel{Computer: i.Number, Level: i.Level()}
}

func fire(i input.Intent) table.Action { return table.Fire{Computer: i.Number} }

func setPace(i input.Intent) table.Action { return table.SetPace{Pace: table.Pace(i.Value)} }

func setGoal(i input.Intent) table.Action { return table.SetGoal{Goal: int(i.Number)} }

func pair(i input.Intent) table.Action { return table.Pair{Partner: i.Number} }

func move(i input.Intent) table.Action { return i.Move() }

func hint(i input.Intent) table.Action { return table.Hint{Turn: int(i.Number)} }

func replace(i input.Intent) table.Action { return table.Replace{Turn: int(i.Number)} }

func backSide(i input.Intent) table.Action { return table.Back{Side: int(i.Number)} }

func offerPace(i input.Intent) table.Action { return table.OfferPace{Pace: table.Pace(i.Value)} }

func agreePace(i input.Intent) table.Action {
	return table.PaceConsent{Pace: table.Pace(i.Value), Given: true}
}

func declinePace(i input.Intent) table.Action { return table.PaceConsent{Pace: table.Pace(i.Value)} }
