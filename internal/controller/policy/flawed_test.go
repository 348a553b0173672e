package policy

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
)

func TestAPolicyThatIsNotUnderstoodAllowsNothing(t *testing.T) {
	const allows = `"mode":"Enforce","retention":"1h","guestInventory":true,"pruneNodes":true`
	for name, c := range map[string]struct {
		spec, status string
		flawed       bool
	}{
		"sound":                    {},
		"a later status field":     {status: `"later":1`},
		"a later spec field":       {spec: `,"onlyAtNight":true`, flawed: true},
		"a budget that overflows":  {spec: `,"maxClustersPerHour":3000000000`, flawed: true},
		"a damaged place's expiry": {status: `"reservations":[{"cluster":"1","until":"2026-01-01t00:00:00z"}]`, flawed: true},
	} {
		var list v1alpha1.TeardownPolicyList
		text := fmt.Sprintf(`{"items":[{"metadata":{"name":"all"},"spec":{%s}},
			{"metadata":{"name":"odd"},"spec":{%[1]s%s,"selector":{"matchLabels":{"team":"a"}}},"status":{%s}}]}`, allows, c.spec, c.status)
		if err := json.Unmarshal([]byte(text), &list); err != nil {
			t.Fatalf("%s: one policy failed its list: %v", name, err)
		}
		e := Resolve(list.Items, Subject{Labels: map[string]string{"team": "a"}})
		refused := e.Refusal != nil && e.Refusal.Reason == v1alpha1.HeldPolicyInvalid
		if refused != c.flawed || (e.Retention == nil) != c.flawed || e.GuestInventory == c.flawed || e.PruneNodes == c.flawed {
			t.Errorf("%s: its own cluster gets %+v", name, e)
		}
		if e := Resolve(list.Items, Subject{}); e.Refusal != nil || e.Retention == nil {
			t.Errorf("%s: another cluster gets %+v", name, e)
		}
	}
}
