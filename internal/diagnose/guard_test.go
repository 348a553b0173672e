package diagnose_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

func TestARefusalByTheGuard(t *testing.T) {
	const (
		policy  = "teardown-guard-credentials-openstackcluster.infrastructure.cluster.x-k8s.io"
		refusal = "403 Forbidden: secrets login is forbidden: ValidatingAdmissionPolicy '" + policy + "' with binding '" + policy + "' denied request: " +
			"OpenStackCluster t/c uses this Secret. To delete it anyway, first run: kubectl annotate secrets login -n t teardown.dev/allow-delete=true"
		condition = `Widget.example.test t/w {age: 1h, finalizers: [example.test/f], ` +
			`status: {conditions: [{type: Ready, status: 'False', reason: DeleteFailed, message: %q, lastTransitionTime: '@1m'}]}}`
		secret, user = "\nSecret t/login", "\nOpenStackCluster t/c"
		allow        = "kubectl annotate secret/login -n t teardown.dev/allow-delete=true --overwrite"
		resend       = "kubectl delete secret/login -n t"
	)
	said := fmt.Sprintf(condition, refusal)
	for name, c := range map[string]struct {
		objects          string
		cause            v1alpha1.Cause
		summary, command string
		likely           bool
	}{
		"for a live user":     {said + secret + user, v1alpha1.CauseInUse, "refuses to delete Secret t/login for the sake of OpenStackCluster t/c", allow, false},
		"for one that goes":   {said + secret + user + " {age: 1m}", v1alpha1.CauseInUse, "refuses", "teardown explain openstackcluster", false},
		"for one that went":   {said + secret + "\nOpenStackCluster t/another", v1alpha1.CauseInUse, "no longer holds", resend, false},
		"overridden since":    {said + user + secret + " {annotations: {teardown.dev/allow-delete: 'true'}}", v1alpha1.CauseInUse, "no longer holds", resend, false},
		"of what is not here": {said + user + "\nSecret t/another", v1alpha1.CauseInUse, "another cluster", "kubectl describe", true},
		"cut short":           {fmt.Sprintf(condition, refusal[:len(refusal)-60]) + secret + user, v1alpha1.CauseInUse, "what OpenStackCluster t/c uses", "", false},
		"after one that is past": {
			fmt.Sprintf(condition, strings.ReplaceAll(refusal, "login", "old")+"; "+refusal) + secret + user, v1alpha1.CauseInUse, "Secret t/login", allow, false,
		},
		"someone else's policy": {
			fmt.Sprintf(condition, strings.ReplaceAll(refusal, policy, "company")) + secret + user, v1alpha1.CauseWebhookBlocked, "An admission check", "kubectl get", false,
		},
	} {
		objects := graphtest.Objects(t, c.objects)
		g := waitgraph.Build(graphtest.Live(objects), graphtest.Rules(t), objects[0])
		d := diagnose.Explain(g, diagnose.Options{Now: graphtest.Now, StuckAfter: time.Minute})
		if len(d.Blockers) != 1 {
			t.Errorf("%s: the blockers are %+v", name, d.Blockers)
		} else if b := d.Blockers[0]; b.Cause != c.cause || !strings.Contains(b.Summary, c.summary) || !strings.HasPrefix(b.Remedy.Command, c.command) || b.Likely != c.likely {
			t.Errorf("%s: got %s (likely: %t), %q, %q", name, b.Cause, b.Likely, b.Summary, b.Remedy.Command)
		}
	}
}
