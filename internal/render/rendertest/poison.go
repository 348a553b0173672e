package rendertest

import (
	"reflect"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Hostile tries to act in a terminal, a browser, a spreadsheet and Mermaid at once.
// In a browser it would set window.pwned or fetch /pwned.
const Hostile = "=1+1\x1b[2J\x1b]0;x\a\u009b31m\u202e\u2066\u2028\U000e0041\x7f\x9b\x00\r\nFORGED\t" +
	`"]-->x;=2;'><img src=/pwned onerror="window.pwned=1"></title></svg></script><script>window.pwned=1</script>` +
	"%%{init:{}}%%`$(id)`"

// Poison puts Hostile before every string that v points to, fields added later
// included. It spares states, outcomes, outlooks and event types, which choose what is printed.
func Poison[T any](v *T) {
	poison(reflect.ValueOf(v))
}

func poison(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		poison(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			poison(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Type().Field(i).IsExported() {
				poison(v.Field(i))
			}
		}
	case reflect.String:
		switch v.Interface().(type) {
		case v1alpha1.State, v1alpha1.Outcome, v1alpha1.Outlook, v1alpha1.EventType:
		default:
			v.SetString(Hostile + v.String())
		}
	default:
	}
}
