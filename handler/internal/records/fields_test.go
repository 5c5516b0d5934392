package records

import (
	"encoding"
	"maps"
	"reflect"
	"slices"

	"finaltouch/handler/internal/table"
)

// unfilled returns the stored fields, as "table.Seat.Misses", that are empty in all of some records.
func unfilled(records ...Record) []string {
	filled := map[string]bool{}
	var walk func(reflect.Value)
	walk = func(v reflect.Value) {
		if v.Type().Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
			return
		}
		switch v.Kind() {
		case reflect.Pointer:
			if !v.IsNil() {
				walk(v.Elem())
			}
		case reflect.Slice, reflect.Array, reflect.Map:
			for _, element := range v.Seq2() {
				walk(element)
			}
		case reflect.Struct:
			for field, value := range v.Fields() {
				if name := v.Type().String() + "." + field.Name; (field.IsExported() || field.Anonymous) && (field.Tag.Get("json") != "-" || v.Type() == reflect.TypeFor[table.Facts]()) {
					filled[name] = filled[name] || !value.IsZero()
					walk(value)
				}
			}
		default:
		}
	}
	for _, r := range records {
		walk(reflect.ValueOf(r))
	}
	maps.DeleteFunc(filled, func(_ string, isFilled bool) bool { return isFilled })
	return slices.Sorted(maps.Keys(filled))
}
