package leaks

import (
	"slices"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

// An operator may act in any account, so the cluster's credentials prove neither that its resource is gone nor whose it is.
func TestWhatAnOperatorLeftStaysOpen(t *testing.T) {
	const (
		database = "arn:aws:rds:us-east-1:111122223333:db:orders"
		bucket   = "arn:aws:s3:::uploads"
		managed  = "{finalizers: [finalizer.managedresource.crossplane.io], "
	)
	for name, test := range map[string]struct {
		object, id string
		swept      bool
	}{
		"ACK's database":      {object: "DBInstance.rds.services.k8s.aws n/d {status: {ackResourceMetadata: {arn: '" + database + "'}}}", id: database},
		"ACK's instance":      {object: "Instance.ec2.services.k8s.aws n/i {status: {instanceID: " + instance + "}}", id: instance},
		"Crossplane's bucket": {object: "Bucket.s3.aws.upbound.io b " + managed + "status: {atProvider: {arn: '" + bucket + "'}}}", id: bucket},
		"a cluster's machine": {object: "AWSMachine n/m {spec: {instanceID: " + instance + "}}", id: instance, swept: true},
	} {
		for state, ids := range map[string][]string{"listed": {test.id}, "unlisted": nil} {
			t.Run(name+" "+state, func(t *testing.T) {
				objects := graphtest.Objects(t, test.object)
				guarded := waitgraph.Unrooted(graphtest.Live(objects), graphtest.Rules(t)).Guards(objects[0], objects[0].Finalizers[0])
				if len(guarded.Resources) != 1 {
					t.Fatalf("it guards %v", guarded.Resources)
				}
				r := gone()
				r.Status.State, r.Status.Resources[0].CloudResource = v1alpha1.StateStuck, guarded.Resources[0]
				s := newScene(t, r, account(ids...))
				if _, err := s.sweep(Options{IncludeData: true}, yes); err != nil {
					t.Fatal(err)
				}
				if open := slices.Contains(leaks(s.stored()), test.id); open == test.swept || (len(s.deleted()) > 0) != (test.swept && ids != nil) {
					t.Errorf("it is an open leak: %t; the sweep deleted %v", open, s.deleted())
				}
			})
		}
	}
}
