package e2e_test

import (
	"encoding/base64"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
)

// The gaps of a limited user name every kind that is served, so no other test may install one between two answers.
func TestSnapshotGivesTheLiveAnswer(t *testing.T) {
	c := stopped(t, refused(2))
	live := env.Plain(t, fixture.Spec{Machines: 1, Static: true})
	env.Create(t, fixture.Object{Kind: kinds.ConfigMap, Namespace: c.CAPINamespace, Name: "settings", Fields: fixture.M{"data": fixture.M{"password": fixture.SecretValue}}})
	limited, err := env.User(t.Context(), env.Name("reader"), rbacv1.PolicyRule{
		APIGroups: []string{kinds.Cluster.Group, kinds.HostedCluster.Group}, Resources: []string{"*"}, Verbs: []string{"list"},
	})
	fixture.Must(t, err)
	for name, test := range map[string]struct {
		kubeconfig string
		target     fixture.Ref
	}{
		"stuck":     {env.Kubeconfig, c.Target},
		"live":      {env.Kubeconfig, live.Target},
		"namespace": {env.Kubeconfig, c.ControlPlaneNamespace},
		"with gaps": {limited.Kubeconfig, c.Target},
	} {
		t.Run(name, func(t *testing.T) {
			user := product.New(t, test.kubeconfig)
			run(t, user, on("snapshot", test.target, "-o", "capture.json")...).Expect(0, "-f capture.json")
			capture := read(t, user, "capture.json")
			assertLacks(t, capture, fixture.SecretValue, base64.StdEncoding.EncodeToString([]byte(fixture.SecretValue)))

			var want, got fixture.M
			user.Run(on("explain", test.target, "-o", "json")...).Expect(0).JSON(&want)
			now, _ := want["observedAt"].(string)
			support := product.New(t, "").WithStdin(capture)
			support.Run("explain", "-o", "json", "-f", "-", "--now", now).Expect(0).JSON(&got)
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("(-live +capture):\n%s", diff)
			}
			var wantPlan, gotPlan v1alpha1.Plan
			dryRun := on("finish", test.target, "--dry-run", "--force", "--destroy-cloud-resources=false", "-o", "json")
			user.Run(dryRun...).JSON(&wantPlan)
			support.Run(append(dryRun, "-f", "-")...).JSON(&gotPlan)
			// Only a live run tries the workload cluster, and notes how that went.
			notes := cmpopts.IgnoreFields(v1alpha1.TargetPlan{}, "Notes")
			if diff := cmp.Diff(wantPlan.Targets, gotPlan.Targets, notes); diff != "" || len(gotPlan.Targets) != 1 {
				t.Errorf("the plan (-live +capture):\n%s", diff)
			}
			if out := run(t, support, on("explain", test.target, "-f", "-")...).Expect(0); out.Stderr != "" {
				t.Errorf("a capture states its time, but got %s", out.Stderr)
			}
		})
	}
}
