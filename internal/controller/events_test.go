package controller

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientrecord "k8s.io/client-go/tools/record"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

func TestARecordsTurningPointsAreReportedOnce(t *testing.T) {
	type conditions = []metav1.Condition
	is := func(conditionType string, status metav1.ConditionStatus, reason string) metav1.Condition {
		return metav1.Condition{Type: conditionType, Status: status, Reason: reason, Message: "m"}
	}
	stuck, finished := is(v1alpha1.ConditionStuck, "True", "Paused"), is(v1alpha1.ConditionFinished, "True", "Gone")
	timedOut := is(v1alpha1.ConditionCloudResourcesDestroyed, "False", v1alpha1.ReasonCleanupTimedOut)
	for name, test := range map[string]struct {
		before, after conditions
		labels        map[string]string
		want          []string
	}{
		"stuck":              {after: conditions{stuck}, want: []string{"Warning Stuck Paused: m"}},
		"still stuck":        {before: conditions{stuck}, after: conditions{stuck}},
		"another shard's":    {after: conditions{stuck}, labels: otherShard},
		"clean-up timed out": {after: conditions{timedOut}, want: []string{"Warning CleanupTimedOut m"}},
		"clean-up goes on":   {after: conditions{is(timedOut.Type, "False", v1alpha1.ReasonRemainingCloudResources)}},
		"gone":               {after: conditions{finished}, want: []string{"Normal Finished gone, and no leak is known"}},
		"gone with leaks":    {after: conditions{finished, is(v1alpha1.ConditionClean, "False", "Leaks")}, want: []string{"Warning Finished gone; m"}},
	} {
		before, after := record.New(hosted("larch").Ref()), record.New(hosted("larch").Ref())
		before.Status.Conditions, after.Status.Conditions, after.Spec.TargetLabels = test.before, test.after, test.labels
		namespace, recorder := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "clusters"}}, clientrecord.NewFakeRecorder(9)
		e := &events{subjects: seeing(holding(namespace).Build()), life: t.Context(), recorder: recorder}
		e.recordChanged(before, after)
		var got []string
		for len(recorder.Events) > 0 {
			got = append(got, <-recorder.Events)
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}
