// Package e2e_test runs the built binary against a management cluster with Cluster API's
// real controllers, two workload clusters and the Azure stand-in. A file's prefix is its subject:
//
//	cause_     each hang, produced for real, named by explain and ended
//	fix_       fix, and finish after it
//	finish_    finish and destroy: grounds, force, selectors
//	workload_  clean-up and Nodes in the workload cluster
//	cloud_     --infra, Gone and leaks
//	cli_       plans, prompts, progress, scan and the kubectl plugin
//
// The management cluster has the guard, so each deletion here also shows that the guard lets it finish.
// All tests share the servers, each in namespaces of its own. One that changes
// or counts something cluster-wide leaves out t.Parallel, and so runs alone.
package e2e_test

import (
	"context"
	"fmt"
	"os"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/standin"
)

var (
	env *fixture.Env
	// guests are lent out one test at a time, since clean-up acts on a whole cluster.
	guests = make(chan *fixture.Env, 2)
)

func TestMain(m *testing.M) {
	fixture.SideBySide(12)
	os.Exit(runWithServers(m))
}

func runWithServers(m *testing.M) int {
	ctx := context.Background()
	servers := make([]*fixture.Env, cap(guests)+1)
	var group errgroup.Group
	group.Go(func() (err error) {
		options := fixture.Options{EraseClusters: true, RecordsInFiles: true, Guard: true, ControlPlane: controlplane.Options{Audit: true}}
		if env, err = fixture.Start(ctx, options); err != nil {
			return err
		}
		servers[cap(guests)] = env
		return fixture.Try(refuseLabelledDeletes)
	})
	for i := range cap(guests) {
		group.Go(func() (err error) {
			if servers[i], err = fixture.StartGuest(ctx); err == nil {
				guests <- servers[i]
			}
			return err
		})
	}
	err := group.Wait()
	for _, server := range servers {
		if server != nil {
			defer server.Stop()
		}
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return m.Run()
}

// A target with one of these labels cannot be deleted, or only in a dry run.
var (
	neverDeleted   = map[string]string{refuseLabel: "always"}
	onlyInADryRun  = map[string]string{refuseLabel: "for-real"}
	admissionGroup = kind("admissionregistration.k8s.io", "").GroupVersion()
)

const refuseLabel = "example.com/refuse-delete"

func refuseLabelledDeletes(t fixture.T) {
	env.Create(t, fixture.Object{Kind: admissionGroup.WithKind("ValidatingAdmissionPolicy"), Name: "refuse-delete", Spec: fixture.M{
		"matchConstraints": fixture.M{
			"objectSelector": fixture.M{"matchExpressions": []fixture.M{{"key": refuseLabel, "operator": "Exists"}}},
			"resourceRules": []fixture.M{{
				"apiGroups": []string{"*"}, "apiVersions": []string{"*"}, "operations": []string{"DELETE"}, "resources": []string{"clusters", "hostedclusters"},
			}},
		},
		"validations": []fixture.M{{
			"expression": "request.dryRun && oldObject.metadata.labels['" + refuseLabel + "'] == 'for-real'", "message": "this cluster is protected",
		}},
	}})
	env.Create(t, fixture.Object{
		Kind: admissionGroup.WithKind("ValidatingAdmissionPolicyBinding"), Name: "refuse-delete",
		Spec: fixture.M{"policyName": "refuse-delete", "validationActions": []string{"Deny"}},
	})
}

func allowDelete(t *testing.T, c *fixture.Cluster) {
	t.Helper()
	env.Edit(t, c.Target, func(o *standin.Object) { o.SetLabels(nil) })
}
