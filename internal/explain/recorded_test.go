package explain

import (
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

func TestAddRecorded(t *testing.T) {
	const cleanup, yes, no = v1alpha1.ConditionCloudResourcesDestroyed, metav1.ConditionTrue, metav1.ConditionFalse
	for name, c := range map[string]struct {
		conditionType string
		status        metav1.ConditionStatus
		live, taken   bool
	}{
		"known only to the record":  {conditionType: cleanup, status: no, taken: true},
		"the cluster knows better":  {conditionType: cleanup, status: no, live: true},
		"the record's is final":     {conditionType: cleanup, status: yes, live: true, taken: true},
		"a summary of the record":   {conditionType: v1alpha1.ConditionStuck, status: yes},
		"a policy stopped a change": {conditionType: v1alpha1.ConditionHeld, status: yes, taken: true},
		"a policy stopped none":     {conditionType: v1alpha1.ConditionHeld, status: no},
	} {
		var d v1alpha1.Deletion
		if c.live {
			d.Conditions = []metav1.Condition{{Type: c.conditionType, Status: no, Message: "live"}}
		}
		r := &record.Record{}
		r.Status.Conditions = []metav1.Condition{{Type: c.conditionType, Status: c.status, Message: "recorded"}}
		AddRecorded(&d, r)
		if got := meta.FindStatusCondition(d.Conditions, c.conditionType); (got != nil && got.Message == "recorded") != c.taken {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
