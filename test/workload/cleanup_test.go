package workload_test

import (
	"context"
	"errors"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/internal/workload/remote"
	"github.com/teardown/teardown/test/kinds"
)

const (
	destroyed = v1alpha1.ReasonCloudResourcesDestroyed
	skipped   = v1alpha1.ReasonCleanupSkipped
	timedOut  = v1alpha1.ReasonCleanupTimedOut
)

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

// furnish gives the workload cluster one of everything, each beside a twin that must stay.
func (w *world) furnish() {
	w.service("web")
	w.in.create(kinds.Service, "app/internal", "spec: {ports: [{port: 80}]}")
	const served = "%s spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}, status: {loadBalancer: {ingress: [{hostname: %s}]}}"
	w.in.create(workload.IngressKind, "app/own", served, "metadata: {finalizers: [ingress.k8s.aws/resources]},", "own.lb.example.com")
	w.in.create(workload.IngressKind, "app/proxied", served, "", "web.lb.example.com")
	w.in.create(gateway, "app/own", "metadata: {finalizers: [gateway.k8s.aws/nlb]}, status: {addresses: [{value: gateway.lb.example.com}]}")
	w.disk("data", "Delete")
	w.disk("kept", "Retain")
	w.in.create(pod, "app/stateless", "spec: {%s, nodeName: node}", containers)
	w.in.create(registry, "cluster", "spec: {managementState: Managed}, status: {storage: {managementState: Managed, s3: {bucket: images}}}")
	w.in.create(ingress, "openshift-ingress-operator/default", "metadata: {finalizers: [example.com/ingress]}")
	w.in.create(pod, "openshift-ingress/router", "spec: {%s, nodeName: node, terminationGracePeriodSeconds: 3600}", containers)
	w.in.create(volumeSnapshot, "app/nightly", "spec: {}, status: {boundVolumeSnapshotContentName: nightly}")
	w.in.create(snapshotContent, "nightly", "spec: {driver: ebs.csi.aws.com, deletionPolicy: Delete}, status: {snapshotHandle: snap-nightly}")
	w.in.create(volumeSnapshot, "app/yearly", "spec: {}, status: {boundVolumeSnapshotContentName: yearly}")
	w.in.create(snapshotContent, "yearly", "spec: {driver: ebs.csi.aws.com, deletionPolicy: Retain}, status: {snapshotHandle: snap-yearly}")
}

// operate stands in for the workload cluster's cloud controller, CSI driver and operators.
func (w *world) operate() {
	in := w.in
	for kind, name := range map[schema.GroupVersionKind]string{kinds.Service: "app/web", workload.IngressKind: "app/own", gateway: "app/own"} {
		if in.state(kind, name) == "deleting" {
			in.release(kind, name)
		}
	}
	if in.state(kinds.Claim, "app/data") == "gone" && in.state(volume, "data") == "live" {
		in.setStatus(volume, "data", "{phase: Released}")
		in.delete(volume, "data")
	}
	if in.state(volumeSnapshot, "app/nightly") == "gone" && in.state(snapshotContent, "nightly") == "live" {
		in.delete(snapshotContent, "nightly")
	}
	if in.get(registry, "cluster").Text("spec.managementState") == "Removed" {
		in.setStatus(registry, "cluster", "{storage: null}")
	}
	if in.state(ingress, "openshift-ingress-operator/default") == "deleting" {
		switch in.state(pod, "openshift-ingress/router") {
		case "live":
			in.delete(pod, "openshift-ingress/router")
		case "gone":
			in.release(ingress, "openshift-ingress-operator/default")
		}
	}
}

func TestCleanupRemovesEverythingThatItShould(t *testing.T) {
	t.Parallel()
	w := hosted(t).alone()
	w.furnish()
	w.in.create(policy, "deny-removed-managementstate", "spec: {validations: [{expression: \"object.spec.managementState != 'Removed'\"}], "+
		"matchConstraints: {resourceRules: [{apiGroups: [%s], apiVersions: [v1], resources: [configs], operations: [UPDATE]}]}}", registry.Group)
	w.in.create(binding, "deny-removed-managementstate-binding", "spec: {policyName: deny-removed-managementstate, validationActions: [Deny]}")
	eventually(t, "the registry is guarded", func() bool {
		removed := client.RawPatch(types.MergePatchType, w.in.json("spec: {managementState: Removed}"))
		return w.in.Client.Patch(t.Context(), named(registry, "cluster"), removed, client.DryRunAll) != nil
	})

	r := w.record()
	reading, err := r.client.Read(t.Context(), v1alpha1.ProviderAWS, workload.Inventory{})
	w.in.must(err)
	before := reading.Inventory
	same(t, []string{
		"Bucket images Unknown", "LoadBalancer web.lb.example.com Unknown", "Volume vol-data Unknown", "Volume vol-kept Retained",
		"Snapshot snap-nightly Unknown", "Snapshot snap-yearly Retained",
		"LoadBalancer own.lb.example.com Unknown", "LoadBalancer gateway.lb.example.com Unknown",
	}, resources(before))

	r.always = w.operate
	r.onSave = func(s workload.State) error {
		if r.saves == 0 {
			same(t, before, s.Inventory)
			w.in.want("live", kinds.Service, "app/web")
			w.in.want("gone", webhook, remote.BlockerName)
		}
		return nil
	}
	r.ends(destroyed)
	r.lastLine("workload cluster clean-up finished")
	same(t, []string{
		"Bucket images Absent", "LoadBalancer web.lb.example.com Absent", "Volume vol-data Absent", "Volume vol-kept Retained",
		"Snapshot snap-nightly Absent", "Snapshot snap-yearly Retained",
		"LoadBalancer own.lb.example.com Absent", "LoadBalancer gateway.lb.example.com Absent",
	}, resources(r.state.Inventory))
	w.in.want("gone", pod, "app/data", "openshift-ingress/router")
	w.in.want("gone", ingress, "openshift-ingress-operator/default")
	w.in.want("live", pod, "app/stateless")
	w.in.want("live", kinds.Service, "app/internal")
	w.in.want("live", workload.IngressKind, "app/proxied")
	w.in.want("live", volume, "kept")
	w.in.want("live", snapshotContent, "yearly")
	w.in.want("live", volumeSnapshot, "app/yearly")
	w.in.want("live", kinds.Claim, "app/kept")
	w.in.want("live", pod, "app/kept")
	w.mgmt.want("live", kinds.HostedCluster, w.namespace+"/larch")
}

func TestWhatChangedSinceItWasJudgedStays(t *testing.T) {
	t.Parallel()
	w := plain(t).alone()
	w.disk("data", "Delete")
	w.service("web")
	w.in.create(registry, "cluster", "spec: {managementState: Managed}, status: {storage: {managementState: Managed, s3: {bucket: images}}}")
	r := w.record()
	change := sync.OnceFunc(func() {
		w.in.patch(volume, "data", "spec: {persistentVolumeReclaimPolicy: Retain}")
		w.in.patch(registry, "cluster", "spec: {storage: {managementState: Unmanaged}}")
		w.in.release(kinds.Service, "app/web")
		w.in.delete(kinds.Service, "app/web")
		w.in.create(kinds.Service, "app/web", "spec: {ports: [{port: 80}]}")
	})
	r.confirm = func(context.Context) error {
		change()
		return nil
	}
	r.ends(destroyed)
	same(t, []string{"Bucket images Retained", "LoadBalancer web.lb.example.com Absent", "Volume vol-data Retained"}, resources(r.state.Inventory))
	same(t, "Managed", w.in.get(registry, "cluster").Text("spec.managementState"))
	w.in.want("live", kinds.Claim, "app/data")
	w.in.want("live", pod, "app/data")
	w.in.want("live", kinds.Service, "app/web")
}

func TestCleanupDoesNotStart(t *testing.T) {
	t.Parallel()
	w := plain(t).alone()
	w.service("web")
	for text, arrange := range map[string]func(*world){
		"is paused":                     func(w *world) { w.mgmt.patch(kinds.Cluster, w.namespace+"/larch", "spec: {paused: true}") },
		"the management cluster itself": func(w *world) { w.reach(management.Kubeconfig) },
		"would fail":                    func(w *world) { w.access.Management = w.kube(w.user(management, []string{"get", "list"}, "*").Config) },
	} {
		refused := plain(t)
		arrange(refused)
		r := refused.record()
		wantError[*workload.RefusedError](t, r.run(), text)
		same(t, 0, r.saves)
	}

	ended := w.record()
	ended.state = workload.Skip(workload.State{}, "no Secret", ended.now)
	ended.ends(skipped)
	same(t, 0, ended.saves)

	unrecorded := w.record()
	unrecorded.onSave = func(workload.State) error { return errors.New("disk full") }
	wantError[error](t, unrecorded.run(), "disk full")

	w.in.want("live", kinds.Service, "app/web")
	w.in.want("gone", webhook, remote.BlockerName)
	w.mgmt.want("gone", webhook, remote.BlockerName)
}

func TestNothingGoesUnrecordedOrUnconfirmed(t *testing.T) {
	t.Parallel()
	w := plain(t).alone()
	r := w.record()
	r.onSave = func(s workload.State) error {
		if len(s.Inventory.Resources) > 0 {
			return errors.New("disk full")
		}
		if r.saves == 0 {
			w.service("late")
		}
		return nil
	}
	wantError[error](t, r.run(), "disk full")

	r.onSave, r.confirm = nil, func(context.Context) error { return errors.New("the wish could not be read") }
	r.whenRemaining(func() { r.tick = 5 * time.Minute })
	r.ends(timedOut, "could not be read")
	r.lastLine("workload cluster clean-up timed out")
	w.in.want("live", kinds.Service, "app/late")
}

func TestClaimsStayWhileVolumesCannotBeRead(t *testing.T) {
	t.Parallel()
	w := plain(t).alone()
	w.disk("data", "Delete")
	w.reach(w.user(tenant, []string{"*"}, "namespaces", "services", "pods", "persistentvolumeclaims", "deployments", "configs",
		"ingresscontrollers", "ingresses", "gateways", "volumesnapshots", "volumesnapshotcontents", "validatingwebhookconfigurations").Kubeconfig)
	r := w.record()
	r.ends(skipped, "listing PersistentVolumes", "forbidden")
	same(t, 1, len(r.state.Inventory.Gaps))
	w.in.want("live", kinds.Claim, "app/data")
	w.in.want("live", pod, "app/data")
}

func TestAClusterThatDiesMidway(t *testing.T) {
	t.Parallel()
	w := plain(t).alone()
	w.service("web")
	address, err := url.Parse(tenant.Config.Host)
	w.in.must(err)
	proxy := httputil.NewSingleHostReverseProxy(address)
	proxy.Transport, err = rest.TransportFor(tenant.Config)
	w.in.must(err)
	front := httptest.NewServer(proxy)
	defer front.Close()
	w.secret(w.namespace+"/larch-kubeconfig", "value", w.in.json(
		"current-context: c, contexts: [{name: c, context: {cluster: c}}], clusters: [{name: c, cluster: {server: '"+front.URL+"'}}]"))

	r := w.record()
	r.whenRemaining(func() {
		front.Close()
		r.tick = 15 * time.Second
	})
	r.ends(skipped, "unreachable", "last status: Remaining resources: loadbalancers (1)")
	r.lastLine("workload cluster clean-up was skipped")
	same(t, []string{"LoadBalancer web.lb.example.com Unknown leak"}, resources(r.state.Inventory))
}
