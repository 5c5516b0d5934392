package records

import (
	"bytes"
	"encoding/json"
)

// An upgrade turns a record's JSON from one format into the next. It works on plain
// objects, not on today's types, so that it never has to change once released.
type upgrade func(record object) error

type object map[string]any

// at returns the object under a name. If there is none, changes to the result are lost.
func (o object) at(name string) object {
	if inner, ok := o[name].(map[string]any); ok {
		return inner
	}
	return object{}
}

// list returns the objects in the array under a name.
func (o object) list(name string) []object {
	entries, _ := o[name].([]any)
	var objects []object
	for _, entry := range entries {
		if fields, ok := entry.(map[string]any); ok {
			objects = append(objects, fields)
		}
	}
	return objects
}

// number returns 0 for a missing one.
func (o object) number(name string) int64 {
	written, _ := o[name].(json.Number)
	value, _ := written.Int64()
	return value
}

func upgraded(data []byte, steps []upgrade) ([]byte, error) {
	if len(steps) == 0 {
		return data, nil
	}
	var record object
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber() // ids do not fit a float
	if err := decoder.Decode(&record); err != nil {
		return nil, err
	}
	for _, step := range steps {
		if err := step(record); err != nil {
			return nil, err
		}
	}
	return json.Marshal(record)
}

// onlyNewFields is the step to a format that has more, which an older release would drop.
func onlyNewFields(object) error { return nil }

func (*Game) upgrades() []upgrade { return []upgrade{gameTo2, gameTo3} }

func (*Group) upgrades() []upgrade { return []upgrade{onlyNewFields, onlyNewFields} }

func (*Person) upgrades() []upgrade { return []upgrade{personTo2, onlyNewFields} }

func (*Standing) upgrades() []upgrade { return []upgrade{onlyNewFields, onlyNewFields} }

func (*Waiting) upgrades() []upgrade { return []upgrade{waitingTo2} }

// An Aside of format 1 had a field more, which is passed over.
func (*Aside) upgrades() []upgrade { return []upgrade{onlyNewFields} }

// gameTo3 need not delete a retired field: reading passes over a name that no type has.
func gameTo3(record object) error {
	stored := record.at("table")
	if stored["group"] == nil {
		stored["kind"] = "solo"
	}
	if recap := stored.at("recap"); recap["new_leader"] != nil {
		recap["new_leaders"] = []any{recap["new_leader"]}
	}
	clockTo3(stored)
	lobbyTo3(stored)
	invitationsTo3(record.at("delivery"))
	return nil
}
