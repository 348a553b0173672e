package e2e_test

import (
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/internal/workload/remote"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

var (
	podKind    = kind("", "Pod")
	volumeKind = kind("", "PersistentVolume")
	budgetKind = kind("policy", "PodDisruptionBudget")
	blocker    = fixture.Ref{Kind: admissionGroup.WithKind("ValidatingWebhookConfiguration"), Name: remote.BlockerName}
)

// tenant is a workload cluster. The test plays its cloud controllers.
type tenant struct {
	*fixture.Env
	t *testing.T
}

// borrow waits for a free workload cluster, and empties it of what the last borrower left.
func borrow(t *testing.T) *tenant {
	t.Helper()
	w := &tenant{Env: <-guests, t: t}
	t.Cleanup(func() { guests <- w.Env })
	for _, kind := range []schema.GroupVersionKind{blocker.Kind, budgetKind, podKind, kinds.Service, kinds.Claim, volumeKind, kinds.Node} {
		for _, o := range w.List(t, kind, "") {
			if kind == kinds.Service && o.GetName() == "kubernetes" {
				continue
			}
			w.remove(o)
		}
	}
	return w
}

// remove makes an object go at once, whether or not a controller gets there first.
func (w *tenant) remove(o *standin.Object) {
	w.t.Helper()
	fixture.Must(w.t, client.IgnoreNotFound(w.Client.Delete(w.t.Context(), o, client.GracePeriodSeconds(0))))
	fixture.Must(w.t, client.IgnoreNotFound(w.Client.Patch(w.t.Context(), o, noFinalizers)))
	w.WaitGone(w.t, fixture.RefOf(o))
}

var noFinalizers = client.RawPatch("application/merge-patch+json", []byte(`{"metadata": {"finalizers": null}}`))

// add tries again while the API server still knows of a blocker that has been deleted.
func (w *tenant) add(o fixture.Object) (ref fixture.Ref) {
	w.t.Helper()
	fixture.Eventually(w.t, func() error { return fixture.Try(func(t fixture.T) { ref = w.Create(t, o) }) })
	return ref
}

// service makes a LoadBalancer Service that goes only when released.
func (w *tenant) service(address string) fixture.Ref {
	w.t.Helper()
	return w.add(fixture.Object{
		Kind: kinds.Service, Namespace: "default", Name: env.Name("web"), Finalizers: []string{kinds.LoadBalancerFinalizer},
		Spec:   fixture.M{"type": "LoadBalancer", "allocateLoadBalancerNodePorts": false, "ports": []fixture.M{{"port": 80}}},
		Status: fixture.M{"loadBalancer": fixture.M{"ingress": []fixture.M{{"ip": address}}}},
	})
}

// release waits for a Service's delete, and lets it go.
func (w *tenant) release(service fixture.Ref) {
	w.t.Helper()
	w.WaitDeleting(w.t, service)
	w.RemoveFinalizer(w.t, service, kinds.LoadBalancerFinalizer)
}

// disk makes a volume and its claim.
func (w *tenant) disk(id, reclaim string) (volume, claim fixture.Ref) {
	w.t.Helper()
	name, modes, size := env.Name("data"), []string{"ReadWriteOnce"}, fixture.M{"storage": "1Gi"}
	claim = w.add(fixture.Object{
		Kind: kinds.Claim, Namespace: "default", Name: name, Spec: fixture.M{"accessModes": modes, "resources": fixture.M{"requests": size}, "volumeName": name},
	})
	return w.add(fixture.Object{
		Kind: volumeKind, Name: name, Annotations: map[string]string{"pv.kubernetes.io/provisioned-by": "disk.csi.azure.com"},
		Spec: fixture.M{
			"accessModes": modes, "capacity": size, "persistentVolumeReclaimPolicy": reclaim,
			"claimRef": fixture.M{"namespace": "default", "name": name, "uid": claim.UID},
			"csi":      fixture.M{"driver": "disk.csi.azure.com", "volumeHandle": id},
		},
	}), claim
}

func (w *tenant) wantLive(refs ...fixture.Ref) {
	w.t.Helper()
	for _, ref := range refs {
		if standin.Deleting(w.Get(w.t, ref)) {
			w.t.Errorf("%s is being deleted", ref)
		}
	}
}
