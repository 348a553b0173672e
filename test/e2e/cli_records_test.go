package e2e_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
)

var (
	recordKind = v1alpha1.GroupVersion.WithKind("TeardownRecord")
	recordCRD  = fixture.Ref{Kind: kind("apiextensions.k8s.io", "CustomResourceDefinition"), Name: "teardownrecords.teardown.dev"}
)

// The shared server refuses the CRD, so a borrowed one plays the management cluster.
func TestRecordsMoveToTheCluster(t *testing.T) {
	t.Parallel()
	server := borrow(t).Env
	removeCRD := func() {
		server.Delete(t, recordCRD)
		server.WaitGone(t, recordCRD)
	}
	t.Cleanup(removeCRD)
	settings := func(name string, finalizers ...string) fixture.Ref {
		return server.Create(t, fixture.Object{Kind: kinds.ConfigMap, Namespace: "default", Name: name, Finalizers: finalizers})
	}
	force := func(name string, flags ...string) []string {
		return on("destroy", settings(name, "example.com/hold"), append(flags, "--force", "--grace-period=0", "--settle=0s")...)
	}
	kept := func(want ...string) {
		t.Helper()
		var got []string
		for _, o := range server.List(t, recordKind, "") {
			name, _, _ := unstructured.NestedString(o.Object, "spec", "target", "name")
			got = append(got, name)
		}
		slices.Sort(got)
		equal(t, "the cluster's records", got, want)
	}
	const onlyHere = "only on this machine"
	laptop := product.New(t, server.Kubeconfig)

	// None of these may create the CRD.
	assertLacks(t, laptop.Run(on("destroy", settings("healthy"), "--yes")...).Expect(0).Stderr, onlyHere)
	laptop.Run(force("previewed", "--dry-run")...).Expect(0, "create the TeardownRecord CRD")
	laptop.Run(force("local", "--yes", "--local")...).Expect(0, onlyHere)
	assertLacks(t, laptop.Run(force("planned", "--dry-run", "--local", "--save-plan=plan.json")...).Expect(0).Stdout, "CRD")
	laptop.Run("destroy", "--plan=plan.json", "--yes", "--local=false").Expect(0, onlyHere, "whose plan shows it")
	laptop.Run("leaks").Expect(0, "3 records: 3 in "+filepath.Join(laptop.StateDir, "teardown", "records"))
	if server.Find(t, recordCRD) != nil {
		t.Fatal("the CRD was created")
	}

	var runs []*product.Run
	for i := range 2 {
		runs = append(runs, product.New(t, server.Kubeconfig).Start(force(fmt.Sprint("runner-", i), "--yes")...))
	}
	for _, run := range runs {
		assertLacks(t, run.Wait().Expect(0, "teardownrecord/").Stderr, onlyHere)
	}
	laptop.Run("leaks", "--local").Expect(0)
	laptop.Run(force("previewed-again", "--dry-run")...).Expect(0)
	kept("runner-0", "runner-1")
	laptop.Run("leaks").Expect(0, "5 records", "2 in the cluster at "+server.Config.Host)
	kept("healthy", "local", "planned", "runner-0", "runner-1")

	// As the controller does after their retention.
	for _, o := range server.List(t, recordKind, "") {
		server.Delete(t, fixture.RefOf(o))
	}
	laptop.Run("leaks").Expect(0)
	kept()

	// The CRD is replaced by an earlier release's, which lacks a field. The files keep everything until it is upgraded.
	current := server.Get(t, recordCRD).Object["spec"]
	removeCRD()
	crds, err := controlplane.ReadCRDs("config/crd/teardown.dev_teardownrecords.yaml")
	fixture.Must(t, err)
	delete(crds[0].Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["status"].Properties, "updatedAt")
	fixture.Must(t, server.InstallCRDs(t.Context(), crds...))
	laptop.Run(force("newer", "--yes")...).Expect(0, onlyHere, "the CRD is older")
	kept()
	server.Edit(t, recordCRD, func(o *standin.Object) { o.Object["spec"] = current })
	fixture.Eventually(t, func() error {
		if out := laptop.Run(on("finish", fixture.Ref{Kind: kinds.ConfigMap, Name: "newer"}, "--yes")...); strings.Contains(out.Stderr, onlyHere) {
			return errors.New(out.Stderr)
		}
		return nil
	})
	kept("healthy", "local", "newer", "planned")
}

func TestAMissingRecordFolderIsAnError(t *testing.T) {
	t.Parallel()
	user := product.New(t, "")
	for _, command := range [][]string{{"leaks"}, {"leaks", "verify"}, {"leaks", "sweep", "--yes"}, {"leaks", "dismiss", "x", "--reason=r"}} {
		user.Run(append(command, "--local", "--record-dir=missing")...).Expect(1, "missing does not exist")
	}
	user.Run("leaks", "--local", "--record-dir=.", "--fail-on-leaks").Expect(0, "No open leaks", "0 records: 0 in .")
}
